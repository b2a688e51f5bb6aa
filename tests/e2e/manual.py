#!/usr/bin/env python3
"""Runs the console examples of the manual, and compares what they print with what the pages show.

The examples of a page run in order, in one fresh copy of the demo project. In the output, ... stands for any text. A
YAML block whose first line is a comment with a file's name is written to that file.
"""

import doctest
import os
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

REPO = Path(__file__).resolve().parents[2]
BLOCK = re.compile(r"^```(console|yaml)\n(.*?)^```", re.MULTILINE | re.DOTALL)
EXAMPLE = re.compile(r"^\$ ([^\n]*)\n(.*?)(?=^\$ |\Z)", re.MULTILINE | re.DOTALL)
# The demo's makefile names this toolkit, and the pages show that path.
NVCC = Path("/usr/local/cuda/bin/nvcc")


def environment_in(home: Path) -> dict[str, str]:
    shim = Path(os.environ.get("SHIM", REPO / "build/nvcc-shim"))
    (home / "bin").mkdir()
    (home / "bin/nvcc-shim").symlink_to(shim.resolve())
    settings = home / ".config/nvcc-shim/config.yaml"
    settings.parent.mkdir(parents=True)
    settings.write_text("gpus: 9.0\ndriver: 13.0\n")
    return {"HOME": str(home), "PATH": f"{home}/bin:{NVCC.parent}:/usr/bin:/bin", "LC_ALL": "C"}


def first_difference(page: str, folder: Path, environment: dict[str, str]) -> str:
    for language, text in BLOCK.findall(page):
        if named := language == "yaml" and re.match(r"# (\S+\.yaml)\n", text):
            (folder / named[1]).write_text(text)
        for command, shown in EXAMPLE.findall(text):
            printed = subprocess.run(
                ["bash", "-c", command], cwd=folder, env=environment, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True
            ).stdout
            # A line of dots may also stand for no line at all.
            wanted = re.sub(r"^\.\.\.\n", "...", shown, flags=re.MULTILINE)
            if not doctest.OutputChecker().check_output(wanted, printed, doctest.ELLIPSIS):
                return f"$ {command}\nThe page shows:\n{shown}It prints:\n{printed}"
    return ""


def main() -> int:
    pages = [page for page in [REPO / "README.md", *sorted(REPO.glob("docs/*.md"))] if "```console" in page.read_text()]
    if not NVCC.exists() or "release 13.0" not in subprocess.check_output([NVCC, "--version"], text=True):
        print("1..1\nok 1 the manual's examples # skip needs CUDA 13.0 in /usr/local/cuda")
        return 0
    print(f"1..{len(pages)}")
    failures = 0
    with tempfile.TemporaryDirectory() as home:
        environment = environment_in(Path(home))
        for number, page in enumerate(pages, 1):
            folder = shutil.copytree(REPO / "tests/demo/project", Path(home) / page.stem)
            difference = first_difference(page.read_text(), folder, environment)
            failures += bool(difference)
            print(f"{'not ok' if difference else 'ok'} {number} the examples in {page.name} print what it shows")
            for line in difference.splitlines():
                print(f"# {line}")
    return 1 if failures else 0


if __name__ == "__main__":
    sys.exit(main())
