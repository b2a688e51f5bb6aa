// Built twice, so that two libraries have a reference of one name.
texture<int> table;

static __global__ void fetch(int *out) {
    *out = tex1Dfetch(table, 0);
}

static int *memory;

extern "C" int plugin_bind() {
    const int first = FIRST;
    cudaMalloc(&memory, 2 * sizeof(int));
    cudaMemcpy(memory, &first, sizeof first, cudaMemcpyHostToDevice);
    return cudaBindTexture(NULL, table, memory, sizeof first);
}

extern "C" int plugin_fetch() {
    int value = 0;
    fetch<<<1, 1>>>(memory + 1);
    cudaMemcpy(&value, memory + 1, sizeof value, cudaMemcpyDeviceToHost);
    return value;
}
