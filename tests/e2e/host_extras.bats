#!/usr/bin/env bats
# Current code that looks like what rules/host/host-extras.yaml repairs.

load helpers

setup() {
  isolate
  use_toolkit 13
}

@test "a real literal suffix keeps today's dialect, and a misspelt one keeps its error" {
  printf 'int operator""_n(const char *, unsigned long);\nint n = "a"_n;\n' >a.cpp
  run -0 nvcc -c a.cpp
  equals "$output" ""
  echo 'auto m = "a"_m;' >>a.cpp
  run ! "$REAL_NVCC" -c a.cpp
  local plain=$output
  run ! nvcc -c a.cpp
  equals "$output" "$plain"
}

@test "a source with its own __libc_dlsym is left as it is" {
  echo 'void *__libc_dlsym(void *map, const char *name) { return map; } void *f(void) { return __libc_dlsym(0, ""); }' >a.c
  equals "$(rules_for -c a.c)" ""
}
