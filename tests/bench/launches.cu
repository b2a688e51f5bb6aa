// Times the launch of an empty kernel, in microseconds. Built as old code it has the shim's watch for failed launches.
#include <chrono>
#include <stdio.h>

enum { LAUNCHES = 1000, ROUNDS = 200 };

__global__ void nothing() {}

int main() {
    double best = 1e9;
    for (int round = 0; round < ROUNDS; round++) {
        cudaDeviceSynchronize();
        auto start = std::chrono::steady_clock::now();
        for (int i = 0; i < LAUNCHES; i++)
            nothing<<<1, 1>>>();
        double time = std::chrono::duration<double, std::micro>(std::chrono::steady_clock::now() - start).count();
        best = time < best ? time : best;
    }
    printf("%.3f\n", best / LAUNCHES);
    return cudaGetLastError() != cudaSuccess;
}
