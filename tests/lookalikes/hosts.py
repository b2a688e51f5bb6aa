#!/usr/bin/env python3
"""Generates current C and C++ files that look old, every other one with a mistake. Under `run`, each must give the plain
compiler's object, or its errors and status.

Needs gcc, g++, a CUDA toolkit, and the shim in $SHIM. Reports in TAP.
"""

from __future__ import annotations

import argparse
import os
import random
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import NamedTuple

sys.dont_write_bytecode = True
from compare import SHIM, find_toolkit  # noqa: E402


class Language(NamedTuple):
    compiler: str
    file: str
    dialects: list[str]
    start: str
    traits: list[str]
    mistakes: list[str]


C = Language(
    "gcc",
    "main.c",
    ["-std=c2x", "-std=gnu2x"],
    "#include <stdio.h>\n#include <stdlib.h>\n",
    [
        "inline int square(int x) { return x * x; }\nextern int square(int x);",
        "int major(int version) { return version / 100; }",
        "int counter;\nint count(void) { return ++counter; }",
        "struct device { int clockRate; };\nint rate(struct device *d) { return d->clockRate; }",
        "void *new_row(int n);\nfloat *row(void) { return (float *)new_row(4); }",
        "enum side { LEFT, RIGHT };\nint sign(enum side s) { switch (s) { case LEFT: return -1; case RIGHT: return 1; } }",
        'const char *advice = "error: xlocale.h: No such file or directory";',
    ],
    [
        "int typo(void) { return no_such_name; }",
        "int minor_version(void) { return minor + 1; }",
        "int twice; int twice = 1; int twice = 2;",
        "void few(int a, int b); void call(void) { few(1); }",
        '#include "no_such_header.h"',
        "int unended(void) { return 1 }",
    ],
)
CXX = Language(
    "g++",
    "main.cpp",
    ["-std=c++20", "-std=gnu++20"],
    "#include <cstdio>\n#include <utility>\n",
    [
        "namespace own { struct byte { int bits; }; int data(byte b) { return b.bits; } }",
        "struct Node { Node *next; int size() const { return next ? 1 + next->size() : 1; } };\nint n = Node{}.size();",
        "enum Side { LEFT, RIGHT };\nint sign(Side s) { switch (s) { case LEFT: return -1; case RIGHT: return 1; } }",
        "namespace cuda { inline int answer() { return 42; } }\nint answer = cuda::answer();",
        "int cudaThreadSynchronize() { return 0; }\nint waited = cudaThreadSynchronize();",
        "template <class T> struct texture { T texel; };\ntexture<float> brick;",
        "bool is_set(int *p) { return p != nullptr && *p > 0; }",
    ],
    [
        "int typo() { return no_such_name; }",
        "bool positive(int *p) { return p > 0; }",
        "char narrowed[] = {1000};",
        "int *dangling() { return &int(1); }",
        "void old_promise() throw(int);",
        "std::pair<int, int> edge(int a, int b) { return std::make_pair<int, int>(a, b); }",
        "bool is_first(char *name) { return name == 'a'; }",
    ],
)


def compile_with(prefix: list[str], words: list[str], folder: Path, variables: dict[str, str]) -> tuple[int, str, bytes]:
    result = folder / "result.o"
    result.unlink(missing_ok=True)
    done = subprocess.run([*prefix, *words], cwd=folder, env=variables, capture_output=True, text=True)
    own = "nvcc-shim: the build failed, and no rule mends the compiler's error\n"
    return done.returncode, done.stderr.replace(own, ""), result.read_bytes() if result.exists() else b""


def fault_of(chance: random.Random, has_mistake: bool, folder: Path, variables: dict[str, str]) -> str | None:
    language = chance.choice([C, CXX])
    parts = chance.sample(language.traits, 3) + ([chance.choice(language.mistakes)] if has_mistake else [])
    chance.shuffle(parts)
    text = language.start + "\n".join(parts) + "\n"
    (folder / language.file).write_text(text)
    flags = [chance.choice(language.dialects), chance.choice(["-O0", "-O2"]), *chance.sample(["-Wall", "-g", "-fPIC"], 2)]
    words = [language.compiler, *flags, "-c", language.file, "-o", "result.o"]
    plain = compile_with([], words, folder, variables)
    if bool(plain[0]) != has_mistake:
        return f"the plain compiler ends with status {plain[0]}\n{text}{plain[1]}"
    shim = compile_with([str(SHIM), "run", "--"], words, folder, variables)
    return None if shim == plain else f"{' '.join(words)} differs under run\n{text}{shim[1]}"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--count", type=int, default=200)
    parser.add_argument("--seed", type=int, default=2026)
    options = parser.parse_args()
    toolkit = find_toolkit()
    if not toolkit:
        print("1..1\nok 1 host lookalikes # skip needs CUDA 13")
        return 0
    chance = random.Random(options.seed)
    with tempfile.TemporaryDirectory() as scratch:
        variables = {name: value for name, value in os.environ.items() if not name.startswith("NVCC_")}
        variables |= {f"XDG_{kind}_HOME": f"{scratch}/{kind.lower()}" for kind in ("DATA", "CACHE", "CONFIG")}
        variables |= {"NVCC_SHIM_TOOLKIT": str(toolkit), "NVCC_SHIM_GPUS": "9.0"}
        faults = [fault_of(chance, number % 2 == 1, Path(scratch), variables) for number in range(options.count)]
    lines = [line for fault in [fault for fault in faults if fault][:5] for line in fault.splitlines()]
    print("1..1")
    print(f"{'not ok' if lines else 'ok'} 1 each of {options.count} host lookalikes comes out as it does plainly", *lines, sep="\n# ")
    return int(bool(lines))


if __name__ == "__main__":
    sys.exit(main())
