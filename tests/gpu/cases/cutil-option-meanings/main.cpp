#include <cutil.h>
#include <stdio.h>

int main() {
    const char *argv[] = {"app", "-n=4", "-N=500"};
    int dimensions = 0, points = 0;
    cutGetCmdLineArgumenti(3, argv, "n", &dimensions);
    cutGetCmdLineArgumenti(3, argv, "N", &points);
    // Stands for a variable with no initial value, which programs then test against NULL.
    char leftover, *output = &leftover;
    cutGetCmdLineArgumentstr(3, argv, "output", &output);
    bool ok = dimensions == 4 && points == 500 && !output;
    printf(ok ? "PASS\n" : "FAIL: n=%d N=%d, output is %s\n", dimensions, points, output ? "set" : "null");
    return !ok;
}
