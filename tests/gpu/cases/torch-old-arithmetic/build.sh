#!/bin/sh
set -e
cd "$(dirname "$0")"
# shellcheck source=tests/gpu/cases/torch_extension.sh
. ../torch_extension.sh
build_extension peaks peaks.cpp <<'END'
import sys
import torch
import peaks

square = torch.tensor([[1.0, 2.0], [3.0, 4.0]])
checks = [
    ("division", lambda: peaks.rows_of(torch.tensor([7, 9]), 4).tolist(), [1, 2]),
    ("clone", lambda: peaks.second_value(square.t()), 3.0),
    ("comparison", lambda: peaks.first_is_positive(square), 1),
    ("mask", lambda: peaks.hide(square, square > 2).tolist(), [[1, 2], [0, 0]]),
]
wrong = []
for name, call, want in checks:
    try:
        got = call()
    except RuntimeError as error:
        got = str(error)[:60]
    if got != want:
        wrong.append(f"{name} gave {got}, not {want}")
print("FAIL: " + "; ".join(wrong) if wrong else "PASS")
sys.exit(bool(wrong))
END
