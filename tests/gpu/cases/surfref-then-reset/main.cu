// Writes an array through a surface and reads it through a texture. Like many old programs, it frees the array or
// resets the device while both are still bound.
#include <stdio.h>

surface<void, 2> canvas;
texture<int, 2> picture;

__global__ void paint(int colour) {
    surf2Dwrite(colour, canvas, 3 * sizeof(int), 2);
}

__global__ void look(int *colour) {
    *colour = tex2D(picture, 3, 2);
}

static bool round_trip(int colour) {
    int *seen;
    cudaArray *array;
    cudaMallocHost(&seen, sizeof(int));
    cudaMallocArray(&array, &picture.channelDesc, 4, 4, cudaArraySurfaceLoadStore);
    cudaBindSurfaceToArray(canvas, array);
    cudaBindTextureToArray(picture, array);
    paint<<<1, 1>>>(colour);
    look<<<1, 1>>>(seen);
    const bool ok = cudaDeviceSynchronize() == cudaSuccess && *seen == colour;
    if (colour % 3)
        cudaFreeArray(array);
    if (colour % 2)
        cudaDeviceReset();
    return ok && cudaGetLastError() == cudaSuccess;
}

int main() {
    int colour = 1;
    while (colour <= 6 && round_trip(colour))
        colour++;
    puts(colour > 6 ? "PASS" : "FAIL");
    return colour <= 6;
}
