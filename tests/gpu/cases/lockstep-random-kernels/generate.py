#!/usr/bin/env python3
"""Prints a program whose kernels each take a random detour before a warp sum that relies on lockstep.

usage: generate.py COUNT SEED [launching]. With `launching`, the file also launches a kernel from the device.
"""
import random
import sys

LEAVES = [
    "w = (w * 7 + 3) % 1009;",
    "w = step(w, v & 7) + 1;",
    "w += atomicAdd(flag, 0);",
    "w += atomicMax(flag + 1, 0);",
    "w ^= *(volatile int *)flag;",
    "w += in[(w & 31) + 32 * blockIdx.x];",
]
TESTS = ["v & 1", "w % 3", "w > 500", "t < 11", "(t ^ w) & 4", "v > 6", "w % 13 == 0"]


def statement(dice: random.Random, depth: int, in_loop: bool) -> str:
    """Every loop has a bound, so that no kernel can spin."""
    kind = dice.choice(["leaf", "if", "else", "for", "while", "switch", "leave"]) if depth else "leaf"
    test, round_name = dice.choice(TESTS), f"round{depth}"
    loops = in_loop or kind in ("for", "while")
    body = " ".join(statement(dice, depth - 1, loops) for _ in range(dice.randint(1, 3))) if depth else ""
    if kind == "if":
        return f"if ({test}) {{ {body} }}"
    if kind == "else":
        return f"if ({test}) {{ {body} }} else {{ {statement(dice, depth - 1, in_loop)} }}"
    if kind == "for":
        return f"for (int {round_name} = 0; {round_name} < (v + t) % 5; {round_name}++) {{ {body} }}"
    if kind == "while":
        return f"for (int {round_name} = 0; ({test}) && {round_name} < 9; {round_name}++) {{ {body} }}"
    if kind == "switch":
        return f"switch (w & 3) {{ case 0: {{ {body} }} break; case 1: {dice.choice(LEAVES)} default: w++; }}"
    if kind == "leave" and in_loop:
        return f"if ({test}) {dice.choice(['break', 'continue'])};"
    return dice.choice(LEAVES)


def kernel(dice: random.Random, number: int) -> str:
    detour = "\n    ".join(statement(dice, 3, False) for _ in range(dice.randint(1, 3)))
    return f"""__global__ void sum{number}(const int *in, int *out, int *flag) {{
    __shared__ volatile int s[64];
    int t = threadIdx.x, v = in[blockIdx.x * 32 + t], w = v;
    s[t + 32] = 0;
    {detour}
    s[t] = v + (w == -1);
    s[t] += s[t + 16]; s[t] += s[t + 8]; s[t] += s[t + 4]; s[t] += s[t + 2]; s[t] += s[t + 1];
    if (t == 0) out[blockIdx.x] = s[0];
}}"""


def main() -> None:
    count, dice = int(sys.argv[1]), random.Random(int(sys.argv[2]))
    print('#include "check_kernels.h"')
    if "launching" in sys.argv:
        print("__global__ void child() {}\n__global__ void parent() { child<<<1, 1>>>(); }")
    print("\n".join(kernel(dice, number) for number in range(count)))
    names = ", ".join(f"sum{number}" for number in range(count))
    print(f"int main() {{ static const Kernel all[] = {{{names}}}; return check_kernels(all, {count}); }}")


main()
