#!/usr/bin/env python3
"""Generates current programs that look old. Through the shim, each must give plain nvcc's device code and messages.

Needs CUDA 13, objcopy, and the shim in $SHIM. Reports in TAP. With one seed, a program's number always means the same.
"""

from __future__ import annotations

import argparse
import os
import random
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

sys.dont_write_bytecode = True
from traits import TRAITS, Trait  # noqa: E402

REPO = Path(__file__).resolve().parents[2]
SHIM = Path(os.environ.get("SHIM", REPO / "build/nvcc-shim")).resolve()
TRAITS_IN_EACH = 4
OBJECTS = ["-c", "-dc"]
ANY_PHASE = ["-ptx", "-cubin", *OBJECTS]
NEWER_BODIES = [
    "",
    "#if __CUDA_ARCH__ >= 750\nv += 123456;\n#endif",
    "#if __CUDA_ARCH__ >= 750\nv += 123456;\n#else\nv -= 1;\n#endif",
]


class Target(NamedTuple):
    """A way to name a target, and the phases whose result then runs on a 9.0 GPU."""

    phases: list[str]
    flags: str = ""
    appended: str = ""  # NVCC_APPEND_FLAGS
    in_file: str = ""  # the contents of the file `options`


TARGETS = [
    Target(["-ptx", *OBJECTS]),
    Target(["-ptx", *OBJECTS]),  # twice, since the shim has the most freedom here
    Target(ANY_PHASE, "-arch=sm_90"),
    Target(["-ptx", *OBJECTS], "-arch sm_80"),
    Target(["-ptx", *OBJECTS], "-arch=compute_75"),
    Target(ANY_PHASE, "--gpu-architecture=sm_90a"),
    Target(["-cubin", *OBJECTS], "-arch=compute_80 -code=sm_90"),
    Target(["-cubin", *OBJECTS], "-gencode arch=compute_90,code=sm_90"),
    Target(OBJECTS, "-gencode=arch=compute_75,code=sm_75 -gencode=arch=compute_86,code=compute_86"),
    Target(OBJECTS, "--generate-code=arch=compute_90,code=[compute_90,sm_90]"),
    Target(ANY_PHASE, "--options-file options", in_file="-arch=sm_90"),
    Target(ANY_PHASE, appended="-arch=sm_90"),
]
# This one compiles six times, so it is rare.
EVERY_MAJOR, EVERY_MAJOR_PERIOD = Target(["-c"], "-arch=all-major"), 50


@dataclass
class Program:
    number: int
    files: dict[str, str]
    phase: str
    target: Target
    under_run: bool

    def arguments(self) -> list[str]:
        return [*self.target.flags.split(), self.phase, "main.cu", "-o", "result"]


def hands(chance: random.Random) -> Iterator[list[Trait]]:
    """Deals from shuffled decks, so that the first few programs have every trait between them."""
    deck: list[Trait] = []
    while True:
        hand: dict[str, Trait] = {}
        deck += chance.sample(TRAITS, len(TRAITS)) if len(deck) < len(TRAITS) else []
        for trait in list(deck):
            if len(hand) < TRAITS_IN_EACH and trait.group not in hand:
                hand[trait.group] = trait
                deck.remove(trait)
        yield list(hand.values())


def sources(traits: list[Trait], chance: random.Random) -> dict[str, str]:
    declarations = "".join(f"{trait.declarations}\n" for trait in traits)
    device = "".join(f"{{\n{trait.device}\n}}\n" for trait in traits if trait.device)
    host = "".join(f"{{\n{trait.host}\n}}\n" for trait in traits if trait.host)
    start = chance.choice([declarations, '#include "parts.h"\n', '#define PARTS "parts.h"\n#include PARTS\n'])
    return {
        "parts.h": f"#pragma once\n{declarations}",
        "main.cu": f"{start}__global__ void work(int *out) {{\nint v = out[threadIdx.x];\n{device}"
        f"{chance.choice(NEWER_BODIES)}\nout[threadIdx.x] = v;\n}}\n"
        f"int launch(int *out, int n) {{\nwork<<<1, 32>>>(out);\n{host}return n;\n}}\n",
    }


def generate(seed: int, count: int) -> Iterator[Program]:
    chance = random.Random(seed)
    targets: list[Target] = []
    for number, traits in zip(range(1, count + 1), hands(chance)):
        targets = targets or chance.sample(TARGETS, len(TARGETS))
        target = targets.pop() if number % EVERY_MAJOR_PERIOD else EVERY_MAJOR
        files = sources(traits, chance) | {"options": target.in_file}
        yield Program(number, files, chance.choice(target.phases), target, under_run=chance.random() < 0.3)


class Result(NamedTuple):
    status: int
    messages: str
    code: bytes


def compile_with(nvcc: list[str], program: Program, folder: Path, variables: dict[str, str]) -> Result:
    result = folder / "result"
    result.unlink(missing_ok=True)
    done = subprocess.run(
        [*nvcc, *program.arguments()],
        cwd=folder,
        env=variables | ({"NVCC_APPEND_FLAGS": program.target.appended} if program.target.appended else {}),
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
    )
    if done.returncode == 0 and program.phase in OBJECTS:
        subprocess.run(["objcopy", "-O", "binary", "-j", ".nv_fatbin", "-j", "__nv_relfatbin", result], check=True)
    return Result(done.returncode, done.stdout, result.read_bytes() if done.returncode == 0 else b"")


def fault_of(program: Program, scratch: Path, shadow: str, variables: dict[str, str]) -> str | None:
    folder = scratch / str(program.number)
    folder.mkdir(parents=True, exist_ok=True)
    for name, text in program.files.items():
        (folder / name).write_text(text)
    plain = compile_with([f"{variables['NVCC_SHIM_TOOLKIT']}/bin/nvcc"], program, folder, variables)
    if not plain.code:
        return f"plain nvcc does not build it\n{plain.messages}"
    nvcc = [str(SHIM), "run", "--", "nvcc"] if program.under_run else [f"{shadow}/bin/nvcc"]
    shim = compile_with(nvcc, program, folder, variables)
    if shim.status:
        return f"status {shim.status}\n{shim.messages}"
    if shim.code != plain.code:
        return f"the device code differs\n{shim.messages}"
    # Warnings name headers by their folder, which is the shadow's.
    if "nvcc-shim:" in shim.messages or shim.messages.count("\n") != plain.messages.count("\n"):
        return f"the messages differ\n{shim.messages}"
    return None


def find_toolkit() -> Path | None:
    named = os.environ.get("NVCC_SHIM_TOOLKIT")
    others = sorted(Path(os.environ.get("TEST_TOOLKITS", REPO / "build/toolkits")).glob("*"))
    for root in [Path(named)] if named else [Path("/usr/local/cuda"), *others]:
        nvcc = root / "bin/nvcc"
        if nvcc.exists() and "release 13" in subprocess.check_output([nvcc, "--version"], text=True):
            return root.absolute()
    return None


def check(options: argparse.Namespace, toolkit: Path, scratch: Path) -> int:
    variables = {name: value for name, value in os.environ.items() if not name.startswith("NVCC_")}
    variables |= {f"XDG_{kind}_HOME": str(scratch / kind.lower()) for kind in ("DATA", "CACHE", "CONFIG")}
    variables |= {"NVCC_SHIM_TOOLKIT": str(toolkit), "NVCC_SHIM_GPUS": "9.0", "NVCC_SHIM_DRIVER": "13.0"}
    shadow = subprocess.check_output([SHIM, "root"], env=variables, cwd=scratch, text=True).strip()
    programs = list(generate(options.seed, max(options.only or [options.count])))
    programs = [program for program in programs if not options.only or program.number in options.only]
    print(f"1..{len(programs)}")
    failed = False
    with ThreadPoolExecutor(options.jobs) as pool:
        faults = pool.map(lambda program: fault_of(program, options.keep or scratch, shadow, variables), programs)
        for index, (program, fault) in enumerate(zip(programs, faults), 1):
            title = f"{index} lookalike {program.number}: {' '.join(program.arguments())}"
            print(f"not ok {title}" if fault else f"ok {title}", *(fault or "").splitlines(), sep="\n# ", flush=True)
            failed |= bool(fault)
    return int(failed)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--count", type=int, default=12, help="how many programs (12)")
    parser.add_argument("--seed", type=int, default=2026)
    parser.add_argument("--jobs", type=int, default=1)
    parser.add_argument("--only", type=int, nargs="+", metavar="NUMBER", help="just these programs")
    parser.add_argument("--keep", type=Path, metavar="FOLDER", help="leave the sources here")
    options = parser.parse_args()
    toolkit = find_toolkit()
    if not toolkit:
        print("1..1\nok 1 lookalikes # skip needs CUDA 13")
        return 0
    with tempfile.TemporaryDirectory() as scratch:
        return check(options, toolkit, Path(scratch))


if __name__ == "__main__":
    sys.exit(main())
