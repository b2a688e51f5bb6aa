texture<float, 1> ramp;

__device__ float sample_ramp(float x) {
    return tex1D(ramp, x);
}
