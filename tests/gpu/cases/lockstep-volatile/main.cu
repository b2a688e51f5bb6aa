#include "volatile_sum.h"

int main() {
    return check_sums(0);
}
