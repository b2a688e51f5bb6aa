#!/usr/bin/env bats
# What release 0.1.0 offered is still there. The lists in released/ may grow, and never shrink.
load helpers

RELEASED=$BATS_TEST_DIRNAME/released

setup() {
  isolate
  use_fake_toolkit 13.0 75 90
  write_kernel
}

# Every line of the list $1 is among the lines of $2.
keeps() {
  [[ -s $RELEASED/$1 ]]
  equals "lost: $(grep -vxFf <(echo "$2") "$RELEASED/$1" | xargs)" "lost: "
}

# The path of each value in the JSON on stdin, with and without its type.
fields() {
  # shellcheck disable=SC2016 # for jq
  must jq -r 'paths as $path | ($path | map(if type == "number" then "[]" else "." + . end) | join("")) as $name
    | $name, "\($name) \(getpath($path) | type)"'
}

@test "the subcommands and flags" {
  while read -ra words; do
    run -0 "$SHIM" "${words[@]}" </dev/null
  done <"$RELEASED/commands"
  contains "$(must "$SHIM" run --help)" --mount
}

@test "the settings, as variables and as keys" {
  unset NVCC_SHIM_GPUS NVCC_SHIM_DRIVER NVCC_SHIM_TOOLKIT
  while read -r key variable value; do
    value=${value/ROOT/$REAL_ROOT}
    filter=".settings[\"$key\"] | \"\(.value) \(.source)\""
    equals "$(survives env "$variable=$value" "$SHIM" doctor --json | jq -r "$filter")" "$value $variable"
    for name in "$key" "$variable"; do
      echo "$name: $value" >.nvcc-shim.yaml
      contains "$(survives "$SHIM" doctor --json | jq -r "$filter")" "$value $PWD/.nvcc-shim.yaml"
    done
    rm .nvcc-shim.yaml
  done <"$RELEASED/settings"
}

@test "the rule ids and the packs" {
  run -0 env NVCC_SHIM_DISABLE="$(xargs <"$RELEASED/rule-ids") no-such-rule" "$SHIM" explain -- -c a.cu
  equals "$(grep -o "there is no rule '[^']*'" <<<"$output")" "there is no rule 'no-such-rule'"
  run -0 "$SHIM" rules
  keeps packs "$(grep -o -e '--with [a-z0-9-]*' <<<"$output" | cut -d' ' -f2)"
}

@test "the variables that env sets" {
  keeps variables "$(must "$SHIM" env | sed -n 's/^export \([A-Z_]*\)=.*/\1/p')"
}

@test "the JSON fields of explain and of the log" {
  keeps call-fields "$(explained . -O -c a.cu | fields)"
  NVCC_SHIM_LOG=log nvcc -O -c a.cu
  keeps call-fields "$(fields <log)"
}

@test "the JSON fields of doctor" {
  use_toolkit 13
  keeps doctor-fields "$(NVCC_SHIM_DISABLE=no-such-rule survives "$SHIM" doctor --json | fields)"
  "$REAL_NVCC" -fatbin a.cu
  keeps doctor-binary-fields "$(survives "$SHIM" doctor --json -- a.fatbin missing | fields)"
}

@test "the headers, which sources include and dependency files name" {
  use_toolkit 13.0
  keeps headers "$(find -L "$SHADOW/include" -type f -printf '%P\n')"
}
