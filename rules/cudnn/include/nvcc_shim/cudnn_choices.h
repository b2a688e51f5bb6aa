/* Remembers which algorithm suited a convolution. cuDNN 7 chose in microseconds, so Caffe asks before every forward
 * pass of every layer; ranking the algorithms now takes milliseconds. */
#ifndef NVCC_SHIM_CUDNN_CHOICES_H
#define NVCC_SHIM_CUDNN_CHOICES_H
#ifdef __GNUC__
#pragma GCC system_header
#define NVCC_SHIM_PER_THREAD __thread
#else
#define NVCC_SHIM_PER_THREAD __declspec(thread)
#endif

/* Questions are told apart by their FNV-1a hash alone. A remembered answer is checked before use, so a clash is safe.
 */
NVCC_SHIM_LIBRARY_HELPER uint32_t nvcc_shim_cudnn_mix(uint32_t hash, const void *data, size_t size) {
    size_t i;
    for (i = 0; i < size; i++)
        hash = (hash ^ ((const unsigned char *)data)[i]) * 16777619U;
    return hash;
}

NVCC_SHIM_LIBRARY_HELPER uint32_t nvcc_shim_cudnn_mix_tensor(uint32_t hash, cudnnTensorDescriptor_t tensor) {
    struct {
        cudnnDataType_t type;
        int rank, sizes[CUDNN_DIM_MAX], strides[CUDNN_DIM_MAX];
    } facts = {CUDNN_DATA_FLOAT, 0, {0}, {0}};
    cudnnGetTensorNdDescriptor(tensor, CUDNN_DIM_MAX, &facts.type, &facts.rank, facts.sizes, facts.strides);
    return nvcc_shim_cudnn_mix(hash, &facts, sizeof facts);
}

NVCC_SHIM_LIBRARY_HELPER uint32_t nvcc_shim_cudnn_mix_filter(uint32_t hash, cudnnFilterDescriptor_t filter) {
    struct {
        cudnnDataType_t type;
        cudnnTensorFormat_t format;
        int rank, sizes[CUDNN_DIM_MAX];
    } facts = {CUDNN_DATA_FLOAT, CUDNN_TENSOR_NCHW, 0, {0}};
    cudnnGetFilterNdDescriptor(filter, CUDNN_DIM_MAX, &facts.type, &facts.format, &facts.rank, facts.sizes);
    return nvcc_shim_cudnn_mix(hash, &facts, sizeof facts);
}

NVCC_SHIM_LIBRARY_HELPER uint32_t nvcc_shim_cudnn_mix_convolution(uint32_t hash,
                                                                  cudnnConvolutionDescriptor_t convolution) {
    struct {
        cudnnDataType_t type;
        cudnnConvolutionMode_t mode;
        cudnnMathType_t math;
        int groups, rank, pad[CUDNN_DIM_MAX], stride[CUDNN_DIM_MAX], dilation[CUDNN_DIM_MAX];
    } facts = {CUDNN_DATA_FLOAT, CUDNN_CONVOLUTION, CUDNN_DEFAULT_MATH, 0, 0, {0}, {0}, {0}};
    cudnnGetConvolutionNdDescriptor(convolution, CUDNN_DIM_MAX - 2, &facts.rank, facts.pad, facts.stride,
                                    facts.dilation, &facts.mode, &facts.type);
    cudnnGetConvolutionMathType(convolution, &facts.math);
    cudnnGetConvolutionGroupCount(convolution, &facts.groups);
    return nvcc_shim_cudnn_mix(hash, &facts, sizeof facts);
}

typedef struct {
    uint32_t question;
    int algorithm_plus_one; /* 0 until there is an answer */
} nvcc_shim_cudnn_choice;

/* This thread's entry for a question. When the slots near its own are taken, the last of them is reused. */
NVCC_SHIM_LIBRARY_HELPER nvcc_shim_cudnn_choice *nvcc_shim_cudnn_recall(uint32_t question) {
    enum { slots = 1024, neighbours = 7 };
    static NVCC_SHIM_PER_THREAD nvcc_shim_cudnn_choice choices[slots + neighbours];
    nvcc_shim_cudnn_choice *choice = &choices[question % slots];
    const nvcc_shim_cudnn_choice *last = choice + neighbours;
    while (choice < last && choice->algorithm_plus_one && choice->question != question)
        choice++;
    if (choice->question != question) {
        choice->question = question;
        choice->algorithm_plus_one = 0;
    }
    return choice;
}

#endif
