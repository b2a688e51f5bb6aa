#include <stdlib.h>

float *new_row(int count) {
    return calloc(count, sizeof(float));
}
