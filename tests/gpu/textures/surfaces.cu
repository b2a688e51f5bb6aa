// Every surface shape, with each size of value, each form of the call and the boundary modes that do not trap.
#include "suite.h"

enum { Side = 16 };

struct __align__(4) Pair { // CUDA 11.8 faults with -G on a value that is aligned to less than its size
    short low, high;
};

#define X ((int)(threadIdx.x % Side * sizeof(T)))
#define Y (int)(threadIdx.x / Side)

// Threads that share a place write the same value, which comes from the place's own earlier contents.
#define SHAPE(shape, ...)                                                                                              \
    surface<void, cudaSurfaceType##shape> target##shape;                                                               \
    template <class T> __global__ void read##shape(T *out) {                                                           \
        const int far = 5 * (int)sizeof(T);                                                                            \
        out += 4 * threadIdx.x;                                                                                        \
        surf##shape##read(&out[0], target##shape, __VA_ARGS__);                                                        \
        out[1] = surf##shape##read<T>(target##shape, far + __VA_ARGS__, cudaBoundaryModeClamp);                        \
        surf##shape##read(&out[2], target##shape, far + __VA_ARGS__, (int)sizeof(T), cudaBoundaryModeZero);            \
    }                                                                                                                  \
    template <class T> __global__ void write##shape(const T *in) {                                                     \
        const int far = 9 * (int)sizeof(T);                                                                            \
        surf##shape##write(in[100 + threadIdx.x % Side], target##shape, __VA_ARGS__);                                  \
        __syncthreads();                                                                                               \
        surf##shape##write(in[threadIdx.x % Side], target##shape, far + __VA_ARGS__, (int)sizeof(T),                   \
                           cudaBoundaryModeZero);                                                                      \
    }

SHAPE(1D, X)
SHAPE(1DLayered, X, Y % 3)
SHAPE(2D, X, Y)
SHAPE(2DLayered, X, Y, Y % 3)
SHAPE(3D, X, Y, Y % 5)
SHAPE(Cubemap, X, Y, Y % 6)
SHAPE(CubemapLayered, X, Y, Y % 12)

template <class T, int type>
static void test_shape(const char *label, surface<void, type> &target, void (*read)(T *), void (*write)(const T *),
                       cudaChannelFormatDesc desc, cudaExtent extent, unsigned flags) {
    cudaArray_t array = noisy_array(desc, extent, flags | cudaArraySurfaceLoadStore);
    STATUS(flags ? cudaBindSurfaceToArray(target, array) : cudaBindSurfaceToArray(target, array, desc));
    read<<<1, Threads>>>((T *)results());
    report(label, (int)sizeof(T));
    write<<<1, Threads>>>((const T *)noise());
    read<<<1, Threads>>>((T *)results());
    report(label, -(int)sizeof(T));
}

#define TEST(shape, height, depth, flags)                                                                              \
    test_shape<T>("surface " #shape, target##shape, read##shape<T>, write##shape<T>, cudaCreateChannelDesc<Stored>(),  \
                  make_cudaExtent(Side, height, depth), flags)

template <class T, class Stored> static void test_type() {
    TEST(1D, 0, 0, 0);
    TEST(1DLayered, 0, 3, cudaArrayLayered);
    TEST(2D, Side, 0, 0);
    TEST(2DLayered, Side, 3, cudaArrayLayered);
    TEST(3D, Side, 5, 0);
    TEST(Cubemap, Side, 6, cudaArrayCubemap);
    TEST(CubemapLayered, Side, 12, cudaArrayCubemap | cudaArrayLayered);
}

void test_surfaces() {
    test_type<char, char>();
    test_type<uchar2, uchar2>();
    test_type<float, float>();
    test_type<uchar4, uchar4>();
    test_type<Pair, short2>();
    test_type<double, int2>();
    test_type<ushort4, ushort4>();
    test_type<float4, float4>();
}
