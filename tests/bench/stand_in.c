// An nvcc that does nothing, so that only what stands in front of it is measured. Queries go to the real one.
#include <unistd.h>

#ifndef TARGET
#define TARGET "/usr/local/cuda/bin/nvcc"
#endif

int main(int argc, char **argv) {
    if (argc != 2)
        return 0;
    argv[0] = TARGET;
    return execv(TARGET, argv);
}
