#include <cstdio>
#include <ctime>
#include <sys/wait.h>
#include <thrust/device_vector.h>
#include <thrust/equal.h>
#include <thrust/iterator/counting_iterator.h>
#include <thrust/sort.h>
#include <unistd.h>

enum { PROCESSES = 4, SECONDS = 5, THREADS = 256, COUNT = 1 << 20, CLOCK_READS = 3000 };
typedef unsigned long long Key;

// Slow, so that the sort is queued while it runs. An odd factor permutes the numbers below a power of two.
__global__ void scatter(Key *keys, Key factor, Key first) {
    for (int i = 0; i < CLOCK_READS; i++)
        (void)clock64();
    Key i = blockIdx.x * THREADS + threadIdx.x;
    keys[i] = first + i * factor % COUNT;
}

// A comparator of the program's own selects the merge sort.
struct Before {
    __device__ bool operator()(Key a, Key b) const {
        return a < b;
    }
};

static bool sorts_are_right() {
    thrust::device_vector<Key> keys(COUNT);
    time_t deadline = time(NULL) + SECONDS;
    for (Key round = 0; time(NULL) < deadline; round++) {
        scatter<<<COUNT / THREADS, THREADS>>>(keys.data().get(), (2 * round + 1) * 2654435761U, round * COUNT);
        thrust::sort(keys.begin(), keys.end(), Before());
        if (!thrust::equal(keys.begin(), keys.end(), thrust::counting_iterator<Key>(round * COUNT))) {
            printf("sort %llu is wrong\n", round);
            return false;
        }
    }
    return true;
}

// The race needs processes that share the GPU, and is sensitive to the sizes above.
int main() {
    int right = 0, status;
    for (int i = 0; i < PROCESSES; i++)
        if (fork() == 0)
            return !sorts_are_right();
    while (wait(&status) > 0)
        right += status == 0;
    printf("%s: %d of %d processes sorted rightly\n", right == PROCESSES ? "PASS" : "FAIL", right, PROCESSES);
    return right != PROCESSES;
}
