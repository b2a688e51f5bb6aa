// The least that any wrapper can cost.
#include <unistd.h>

#ifndef TARGET
#define TARGET "/usr/local/cuda/bin/nvcc"
#endif

int main(int argc, char **argv) {
    (void)argc;
    argv[0] = TARGET;
    return execv(TARGET, argv);
}
