// Nothing here shows that the kernel reads a texture.
__device__ float sample_ramp(float x);

__global__ void sample(float *out) {
    *out = sample_ramp(1.0f);
}
