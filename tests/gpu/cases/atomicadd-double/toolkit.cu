// Has no atomicAdd of its own, and a target too low for the toolkit's.
static __global__ void add_quarters(double *sum) {
    atomicAdd(sum, 0.25);
}

void add_with_toolkit(double *sum) {
    add_quarters<<<4, 64>>>(sum);
}
