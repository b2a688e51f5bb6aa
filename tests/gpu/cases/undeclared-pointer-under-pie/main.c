#include <stdio.h>

/* new_row has no declaration, so its result is cut to an int. Without PIE a small block's address fitted. */
int main(void) {
    float *row = (float *)new_row(16); // NOLINT(performance-no-int-to-ptr): this is the old fault
    row[3] = 2;
    puts(row[3] + row[4] == 2 ? "PASS" : "FAIL");
    return 0;
}
