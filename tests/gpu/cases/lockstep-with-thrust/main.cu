#include <algorithm>
#include <thrust/device_ptr.h>
#include <thrust/sort.h>

#include "../lockstep-volatile/volatile_sum.h"

static void sort_both(int *results, int *wanted) {
    thrust::sort(thrust::device_pointer_cast(results), thrust::device_pointer_cast(results + BLOCKS));
    std::sort(wanted, wanted + BLOCKS);
}

int main() {
    return check_sums(sort_both);
}
