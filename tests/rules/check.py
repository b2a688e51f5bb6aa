#!/usr/bin/env python3
"""Runs the examples of the rule table and reports in TAP. README.md gives their form.

usage: check.py [--other=TOOL] [--kind=KIND,...] [--toolkit=VERSION] [FILE.ini | RULE-ID]... | check.py --missing [FILE.ini]...
"""

from __future__ import annotations

import configparser
import fnmatch
import functools
import json
import os
import re
import shlex
import shutil
import subprocess
import sys
import tempfile
from dataclasses import dataclass
from pathlib import Path
from typing import Any

REPO = Path(__file__).resolve().parents[2]
SHIM = Path(os.environ.get("SHIM", REPO / "build/nvcc-shim")).resolve()
TOOLKITS = Path(os.environ.get("TEST_TOOLKITS", REPO / "build/toolkits")).absolute()
COMMANDS = {
    "explain": '"$SHIM" explain --json -- {}',
    "nvcc": "nvcc {}",
    "run": 'CPATH=$SHADOW/include "$SHIM" run -- {}',
    "shell": "{}",
}
KINDS = [*COMMANDS, "test", "impossible"]
KEYS = {*KINDS, "succeeds", "shows", "hides", "before", "toolkit", "gpus", "driver", "with", "environment", "needs"}
KEYS |= {"twin", "mistake", "not-with"}
SUCCESS = {"with": (True, False), "without": (False, True), "both": (True, True), "neither": (False, False)}
CRASHES = {126, 127, 132, 134, 135, 136, 139}
KERNEL = "__global__ void kernel(int *v) { v[threadIdx.x] = 1; }\nint main() { kernel<<<1, 1>>>(0); }\n"


class Failure(Exception):
    pass


class Skip(Exception):
    pass


@dataclass
class Example:
    title: str
    keys: dict[str, str]

    @property
    def rules(self) -> list[str]:
        return self.title.partition(":")[0].split()


@dataclass
class Outcome:
    status: int
    output: str
    calls: list[dict[str, Any]]

    def names(self, rule: str) -> bool:
        edited = any(edit["rule"] == rule for call in self.calls for edit in call["edits"])
        return edited or f"[{rule}]" in self.effects() or f" {rule} (" in self.output

    def effects(self) -> str:
        lines = [self.output]
        for call in self.calls:
            lines += [" ".join(call["arguments"]), *call["environment"], *call["warnings"], call["refusal"] or ""]
        return "\n".join(lines)


def require(holds: object, complaint: str, outcome: Outcome | None = None) -> None:
    if not holds:
        raise Failure(f"{complaint}\nstatus {outcome.status}\n{outcome.effects()}" if outcome else complaint)


def read_examples(files: list[Path]) -> list[Example]:
    examples = []
    for file in files:
        parser = configparser.ConfigParser(delimiters=["="], comment_prefixes=[";"], interpolation=None)
        parser.optionxform = str  # type: ignore
        parser.read_string(file.read_text(encoding="utf-8-sig"), str(file))
        examples += [Example(title, {k: v.strip() for k, v in parser[title].items()}) for title in parser.sections()]
    return examples


@functools.lru_cache(maxsize=None)
def real_toolkit(version: str) -> Path | None:
    for root in [Path("/usr/local/cuda"), *sorted(TOOLKITS.glob("*"))]:
        nvcc = root / "bin/nvcc"
        if nvcc.exists() and f"release {version}" in subprocess.check_output([nvcc, "--version"], text=True):
            return root
    return None


def toolkit_for(description: str, scratch: Path) -> Path:
    if not description.startswith("fake "):
        real = real_toolkit(description)
        if not real:
            raise Skip(f"needs CUDA {description}")
        return real
    root = scratch / description.replace(" ", "-")
    if not root.exists():
        (root / "bin").mkdir(parents=True)
        (root / "include").mkdir()
        shutil.copy(REPO / "tests/e2e/fakes/nvcc", root / "bin")
        (root / "bin/nvcc.profile").write_text("TOP = $(_HERE_)/..\n")
        (root / "include/cuda_runtime.h").touch()
        (root / "description").write_text(description.partition(" ")[2] + "\n")
    return root


def isolated(scratch: Path) -> dict[str, str]:
    variables = {name: value for name, value in os.environ.items() if not name.startswith("NVCC_") or name == "NVCC_CCBIN"}
    return variables | {f"XDG_{kind}_HOME": str(scratch / kind.lower()) for kind in ("DATA", "CACHE", "CONFIG")}


def environment_for(example: Example, disabled: list[str], scratch: Path) -> dict[str, str]:
    root = toolkit_for(example.keys.get("toolkit", "13"), scratch)
    variables = isolated(scratch) | {
        "SHIM": str(SHIM),
        "REPO": str(REPO),
        "TOOLKITS": str(TOOLKITS),
        "REAL_ROOT": str(root),
        "NVCC_SHIM_TOOLKIT": str(root),
        "NVCC_SHIM_GPUS": example.keys.get("gpus", "9.0"),
        "NVCC_SHIM_DRIVER": example.keys.get("driver", "13.0"),
        "NVCC_SHIM_WITH": example.keys.get("with", ""),
    }
    for word in shlex.split(example.keys.get("environment", "")):
        name, _, variables[name] = word.partition("=")
    variables["NVCC_SHIM_DISABLE"] = ",".join(disabled + variables.get("NVCC_SHIM_DISABLE", "").split())
    made = subprocess.run([SHIM, "root"], env=variables, cwd=scratch, capture_output=True, text=True)
    require(made.returncode == 0, f"nvcc-shim root ended with status {made.returncode}\n{made.stderr}")
    shadow = made.stdout.strip()
    return variables | {"SHADOW": shadow, "PATH": f"{shadow}/bin:{SHIM.parent}:{variables['PATH']}"}


def has_header(name: str) -> bool:
    """Headers under /usr/local do not count, since they may be another toolkit's."""
    if not name.endswith((".h", ".hpp")):
        return False
    listing = subprocess.run(["g++", "-M", "-MG", "-xc++", "-"], input=f"#include <{name}>\n", text=True, capture_output=True)
    found = [path for path in listing.stdout.split() if path.startswith("/") and path.endswith(f"/{name}")]
    return bool(found) and not found[0].startswith("/usr/local/")


def check_needs(example: Example, scratch: Path) -> None:
    root = toolkit_for(example.keys.get("toolkit", "13"), scratch)
    folders = [root / "include", *root.glob("targets/*/include")]
    for need in example.keys.get("needs", "").split():
        need = need.replace("$TOOLKITS", str(TOOLKITS))
        if not shutil.which(need) and not any((folder / need).exists() for folder in folders) and not has_header(need):
            raise Skip(f"needs {need}")


def bash(script: str, folder: Path, variables: dict[str, str]) -> Outcome:
    done = subprocess.run(
        ["bash", "-ec", script],
        cwd=folder,
        env=variables,
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        timeout=600,
    )
    outcome = Outcome(done.returncode, done.stdout.decode(errors="replace"), [])
    require(outcome.status >= 0 and outcome.status not in CRASHES, f"a crash in: {script}", outcome)
    return outcome


def attempt(example: Example, kind: str, disabled: list[str], scratch: Path) -> Outcome:
    variables = environment_for(example, disabled, scratch)
    work, log = scratch / "work", scratch / "log"
    shutil.rmtree(work, ignore_errors=True)
    for key, text in {"file a.cu": KERNEL, **example.keys}.items():
        if key.startswith("file "):
            path = work / key.partition(" ")[2]
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(text + "\n", encoding="utf-8")
    prepared = bash(example.keys.get("before", ""), work, variables)
    require(prepared.status == 0, "'before' failed", prepared)
    log.write_text("")
    command = example.keys[kind] if kind == "shell" else example.keys[kind].replace("\n", " ")
    outcome = bash(COMMANDS[kind].format(command), work, variables | {"NVCC_SHIM_LOG": str(log)})
    records = log.read_text(errors="replace").splitlines()
    if kind == "explain":
        outcome.output, _, record = outcome.output.rstrip().rpartition("\n")
        require(record.startswith("{"), f"no explanation: {record}", outcome)
        records = [record]
    outcome.calls = [json.loads(record.replace(variables["SHADOW"], "$SHADOW")) for record in records]
    # The rule's id is in any notice, and the shadow's path may depend on it; neither is an effect.
    outcome.output = re.sub(r"(?m)^nvcc-shim: repaired .*\n?", "", outcome.output)
    outcome.output = outcome.output.replace(variables["SHADOW"], "$SHADOW")
    return outcome


def check_pointer(example: Example) -> None:
    file, _, name = example.keys["test"].partition(": ")
    path = REPO / file
    require(path.exists(), f"there is no {file}")
    if path.is_dir():
        text = "".join(part.read_text() for part in path.iterdir() if part.is_file())
    else:
        found = re.search(rf'^@test "{re.escape(name)}" {{$.*?^}}$', path.read_text(), re.M | re.S)
        text = found[0] if found else ""
        require(text, f'{file} has no test "{name}"')
        helpers = re.findall(r"^((\w+)\(\) {$.*?^}$)", path.read_text(), re.M | re.S)
        text += "".join(f"\n{body}" for body, helper in helpers if helper in text)
    for word in [*example.rules, "NVCC_SHIM_DISABLE"]:
        require(re.search(rf"(?<![\w-]){re.escape(word)}(?![\w-])", text), f"that test does not name {word}")


def check_idle(example: Example, off: Outcome, kind: str) -> None:
    for rule in example.rules:
        require(not off.names(rule), f"{rule} acts although it is disabled", off)
    for call in off.calls if kind in ("explain", "nvcc") else []:
        untouched = call["arguments"] == call["given"] and not call["warnings"] and not call["refusal"]
        require(call["edits"] or untouched, "with the rule disabled, the shim acts in no rule's name", off)


def check_opposites(example: Example, scratch: Path) -> None:
    for key in ("twin", "mistake"):
        if key not in example.keys:
            continue
        script = f'CPATH=$SHADOW/include "$SHIM" run -- bash -ec {shlex.quote(example.keys[key])}'
        outcome = attempt(Example(example.title, example.keys | {"shell": script}), "shell", [], scratch)
        require((outcome.status == 0) == (key == "twin"), f"the {key} ends with the wrong status", outcome)
        for rule in example.rules if key == "twin" else []:
            require(not outcome.names(rule), f"{rule} acts on its twin", outcome)


def check_with_other_tool(example: Example, scratch: Path, tool: str) -> None:
    """For another tool than the example was written for, which may have no need of the rule."""
    kinds = [kind for kind in COMMANDS if kind in example.keys]
    if not kinds:
        raise Skip("it has no command of its own")
    unfit, _, why = example.keys.get("not-with", "").partition(": ")
    if any(fnmatch.fnmatch(tool, pattern) for pattern in unfit.split()):
        raise Skip(why)
    check_needs(example, scratch)
    outcome = attempt(example, kinds[0], [], scratch)
    if example.keys.get("succeeds", "with") in ("with", "both"):
        require(outcome.status == 0, "with the rule, it fails", outcome)
    if example.keys.get("succeeds") == "without" and not tool[0].isdigit():
        require(outcome.status != 0, "it is not refused", outcome)
    for text in example.keys.get("shows", "").splitlines() if outcome.status else []:
        require(text in outcome.effects(), f"it fails, and nothing shows: {text}", outcome)


def check(example: Example, scratch: Path) -> None:
    unknown = [key for key in example.keys if key not in KEYS and not key.startswith("file ")]
    require(not unknown, f"unknown keys: {unknown}")
    kinds = [key for key in KINDS if key in example.keys]
    require(len(kinds) == 1, f"give one of {KINDS}")
    kind = kinds[0]
    if kind == "impossible":
        raise Skip(example.keys[kind])
    if kind == "test":
        check_pointer(example)
        return
    succeeds = example.keys.get("succeeds", "both" if kind == "explain" else "with")
    require(succeeds in SUCCESS, f"'succeeds' is one of {list(SUCCESS)}")
    check_needs(example, scratch)
    shows, hides = (example.keys.get(key, "").splitlines() for key in ("shows", "hides"))

    on = attempt(example, kind, [], scratch)
    require((on.status == 0) == SUCCESS[succeeds][0], "with the rule, the status is not as 'succeeds' says", on)
    for text in shows:
        require(text in on.effects(), f"with the rule, nothing shows: {text}", on)
    off = attempt(example, kind, example.rules, scratch)
    require((off.status == 0) == SUCCESS[succeeds][1], "without the rule, the status is not as 'succeeds' says", off)
    for text in shows:
        require(text not in off.effects(), f"without the rule, this still shows: {text}", off)
    for text in hides:
        require(text not in on.effects(), f"with the rule, this still shows: {text}", on)
        require(text in off.effects(), f"without the rule, nothing shows: {text}", off)
    check_idle(example, off, kind)
    check_opposites(example, scratch)

    evident = shows or hides or succeeds in ("with", "without")
    for rule in example.rules if len(example.rules) > 1 or not evident else []:
        require(on.names(rule), f"there is no sign of {rule}", on)
    require(evident or on.effects() != off.effects(), "the rule is named, but changes nothing", on)


def report_missing(examples: list[Example], scratch: Path) -> int:
    listing = subprocess.check_output([SHIM, "rules"], env=isolated(scratch), cwd=scratch, text=True)
    rules = {line.split()[0] for line in listing.splitlines()}
    for file in REPO.glob("rules/*/*.yaml"):
        signs = re.search(r"^signs:$.*?^\S", file.read_text(), re.M | re.S)
        rules |= set(re.findall(r"- id: (\S+)", signs[0] if signs else ""))
    shown = {rule for example in examples for rule in example.rules}
    for rule in sorted(rules ^ shown):
        print(f"{rule} has no example" if rule in rules else f"{rule} has an example, but is no rule")
    return int(rules != shown)


def report(examples: list[Example], scratch: Path, tool: str | None) -> int:
    failed = not examples
    print(f"1..{len(examples)}")
    for number, example in enumerate(examples, 1):
        try:
            if tool:
                check_with_other_tool(example, scratch, tool)
            else:
                check(example, scratch)
            print(f"ok {number} rule {example.title}", flush=True)
        except Skip as reason:
            print(f"ok {number} rule {example.title} # skip {reason}")
        except (Failure, subprocess.TimeoutExpired) as failure:
            failed = True
            print(f"not ok {number} rule {example.title}", *str(failure).splitlines()[:40], sep="\n# ", flush=True)
    return int(failed)


def main(arguments: list[str]) -> int:
    files = [Path(argument) for argument in arguments if argument.endswith(".ini")]
    options = dict(argument.partition("=")[::2] for argument in arguments if argument.startswith("--"))
    wanted = {argument for argument in arguments if not argument.endswith(".ini") and not argument.startswith("--")}
    examples = read_examples(files or sorted(REPO.glob("rules/*/*.ini")))
    with tempfile.TemporaryDirectory() as scratch:
        if "--missing" in options:
            return report_missing(examples, Path(scratch))
        examples = [example for example in examples if not wanted or wanted & set(example.rules)]
        if "--kind" in options:
            examples = [example for example in examples if {*options["--kind"].split(",")} & {*example.keys}]
        if "--toolkit" in options:
            examples = [example for example in examples if "toolkit" not in example.keys]
            examples = [Example(example.title, example.keys | {"toolkit": options["--toolkit"]}) for example in examples]
        return report(examples, Path(scratch), options.get("--other"))


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
