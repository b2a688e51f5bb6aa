/* Any relocatable device code for an old target. */
__global__ void clear(int *values) {
    values[threadIdx.x] = 0;
}
void clear_all(int *values) {
    clear<<<1, 32>>>(values);
}
