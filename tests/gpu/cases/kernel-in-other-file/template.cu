template <class T> __global__ void fill(T *value) {
    *value = 21;
}

template __global__ void fill<int>(int *);
