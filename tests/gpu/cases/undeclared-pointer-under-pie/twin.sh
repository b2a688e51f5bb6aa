#!/bin/sh
# The function is declared.
set -e
sed -E 's/^int main/float *new_row(int count);\n&/' main.c >twin.c
gcc -O2 -c twin.c
