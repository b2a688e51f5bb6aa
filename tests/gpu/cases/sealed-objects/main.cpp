#include <stdio.h>

int first();
int second();

int main() {
    int a = first(), b = second();
    bool ok = a == 32 && b == 64;
    printf("%s %d %d\n", ok ? "PASS" : "FAIL", a, b);
    return !ok;
}
