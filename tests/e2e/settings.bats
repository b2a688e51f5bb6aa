#!/usr/bin/env bats
# Settings files and users' rules.

load helpers

setup() {
  isolate
  use_fake_toolkit 12.4 50 52 75 80 86 90
  unset NVCC_SHIM_GPUS
  write_kernel
  mkdir -p "$XDG_CONFIG_HOME/nvcc-shim/rules.d"
}

@test "the environment beats the project, which beats the user" {
  echo 'gpus: 7.5' >"$XDG_CONFIG_HOME/nvcc-shim/config.yaml"
  contains "$(arguments_for -arch= -c a.cu)" sm_75
  echo 'NVCC_SHIM_GPUS: [8.0]' >.nvcc-shim.yaml
  mkdir below && cd below
  contains "$(arguments_for -arch= -c a.cu)" sm_80
  contains "$(NVCC_SHIM_GPUS=8.6 arguments_for -arch= -c a.cu)" sm_86
}

@test "a user's rule applies, and can replace a built-in one" {
  cat >"$XDG_CONFIG_HOME/nvcc-shim/rules.d/site.yaml" <<'Y'
rules:
  - {id: site-flag, reason: ours, toolkits: ">=12.0 <13.0", option: -site, drop: true}
  - {id: later-flag, reason: ours, toolkits: ">12.4", option: -later, drop: true}
  - {id: bare-optimize, reason: ours, toolkits: all, option: -O, value: "", replace: "1"}
Y
  equals "$(NVCC_SHIM_GPUS=none arguments_for -site -later -O -c a.cu)" "-later -O1 -c a.cu"
  contains "$("$SHIM" rules)" site-flag
}

@test "a user's header rule gets a shadow of its own" {
  mkdir include && echo '// ours' >include/old.h
  echo 'rules: [{id: old-h, reason: ours, toolkits: all, headers: [{file: old.h, provide: old.h}]}]' >.nvcc-shim.yaml
  root=$("$SHIM" root)
  cmp include/old.h "$root/include/old.h"
  [[ $root != "$SHADOW" && ! -e $SHADOW/include/old.h ]]
}

@test "a broken file gives one line with its place and the remedy" {
  while IFS='|' read -r text wanted; do
    printf '%b\n' "$text" >.nvcc-shim.yaml
    run -1 nvcc -c a.cu
    equals "${#lines[@]}" 1
    contains "$output" "$PWD/.nvcc-shim.yaml:$wanted"
  done <<'C'
quiet: true\ngpu: 9.0|2: unknown key 'gpu'; use one of
\n\ngpus: fast|3: 'fast' is not a value for 'gpus'; write
quiet: true\n\tlog: x|2: found
rules:\n  - id: x|2: a rule needs
rules:\n  - {id: x, reason: y, toolkits: new}|2: 'new' is no range
format: 3|1: this nvcc-shim reads formats up to 2
C
}
