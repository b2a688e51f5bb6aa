/* Any relocatable device code for 7.0 or later. */
__global__ void clear(int *values) {
    values[threadIdx.x] = 0;
}
