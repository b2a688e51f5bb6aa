#!/usr/bin/env bats
# Format 2 of rules, and the migration from format 1.
load helpers

setup() {
  isolate
  use_fake_toolkit 13.0 75 90
  write_kernel
}

@test "a rule acts when its common conditions and one alternative hold" {
  cat >.nvcc-shim.yaml <<'END'
format: 2
rules:
  - id: site
    reason: ours
    when:
      facts: compile
      unless: {option: [-G, "-DNO_*"]}
      any:
        - option: -site-level VALUE
        - {uses: site_call (, facts: old-code}
    do: {add: -DSITE, add-first: -Isite}
END
  equals "$(arguments_for -site-level 3 -arch=sm_90 -c a.cu)" "-Isite -site-level 3 -arch=sm_90 -c a.cu -DSITE"
  equals "$(rules_for -site-level 3 --device-debug -arch=sm_90 -c a.cu)" ""
  equals "$(rules_for -site-level 3 -DNO_SITE -arch=sm_90 -c a.cu)" ""
  equals "$(rules_for -site-level 3 a.o)" ""
  echo 'void f() { site_call(); }' >b.cu
  equals "$(rules_for -arch=sm_90 -c b.cu)" ""
  equals "$(NVCC_SHIM_WRITTEN_FOR=8.0 rules_for -arch=sm_90 -c b.cu)" site
  equals "$(NVCC_SHIM_DISABLE=site NVCC_SHIM_WRITTEN_FOR=8.0 rules_for -site-level 3 -arch=sm_90 -c b.cu)" ""
  equals "$("$SHIM" rules | grep -c '^site ')" 1
}

@test "a rule of the user's takes the place of every alternative of a built-in one" {
  contains "$(arguments_for -arch=sm_35 -Xcompiler -fPIC -c a.cu)" hidden-visibility=false
  echo 'rules: [{id: kernel-visibility, reason: ours, when: {option: -lineinfo}, do: {drop: matched}}]' >.nvcc-shim.yaml
  lacks "$(arguments_for -arch=sm_35 -Xcompiler -fPIC -c a.cu)" hidden-visibility=false
}

@test "only a name that a release dropped dates the code" {
  echo 'rules: [{id: site, reason: ours, when: {option: -site}, do: {drop: matched}}]' >.nvcc-shim.yaml
  equals "$(explained '.["written-for"]' -site -c a.cu)" null
  echo 'rules: [{id: site, reason: ours, dropped: 9.0, when: {option: -site}, do: {drop: matched}}]' >.nvcc-shim.yaml
  equals "$(explained '.["written-for"]' -site -c a.cu)" "a CUDA before 9.0, by the rule site"
}

@test "a rule that contradicts itself is refused, with its line" {
  while IFS='|' read -r keys complaint; do
    printf 'format: 2\nrules:\n  - {id: site, reason: ours, %s}\n' "$keys" >.nvcc-shim.yaml
    run -1 "$SHIM" explain -- -c a.cu
    contains "$output" ".nvcc-shim.yaml:3: "
    contains "$output" "$complaint"
  done <<'END'
when: {option: -x}, do: {drop: matched, replace: y}|both drops its option and changes it
when: {option: -x}, do: {drop: matched, rename: -y}|both drops its option and changes it
do: {drop: -g, add: -g}|both drops and adds
do: {refuse: stop, add: -g}|both stops the build
do: {add: -g, try: -G}|both 'add' and 'try'
do: {drop: matched}|add 'option'
do: {drop: true}|write matched, or an option
when: {option: -x, unless: {option: -x}}|its 'unless' forbids
when: {facts: [linux, windows]}|both systems
when: {facts: sunny}|'sunny' is not a fact
since: 9.0, dropped: 10.0|both 'since' and 'dropped'
kind: meaning|add 'since'
do: {add: -I$FOUND}|add 'search'
do: {hint: ask}|add 'error'
do: {rewrite: {a: b}}|add 'tools: cmake'
when: {tools: [cmake, gcc]}|split it
when: {any: [{toolkits: all}]}|unknown key 'toolkits'
incidental: true|unknown key 'incidental'
END
}

@test "a later format is refused, wherever the file names it" {
  printf 'rules: [{id: site, reason: ours, perhaps: 1}]\nformat: 3\n' >.nvcc-shim.yaml
  run -1 "$SHIM" explain -- -c a.cu
  contains "$output" ":2: this nvcc-shim reads formats up to 2"
}

@test "the keys of format 1 that have gone keep their meaning" {
  mkdir -p inc/site2 && echo '#define SITE 2' >inc/site.h
  cat >.nvcc-shim.yaml <<'END'
format: 1
rules:
  - {id: one, reason: ours, toolkits: all, incidental: true, language: c++, header-has: "site.h: SITE 2",
     header-lacks: new.h, without-value: "-DNO*", first: true, add: -DONE, include-first: /ours, include-within: [site2, gone]}
  - {id: two, reason: ours, toolkits: all, option: -site, drop: true, replace: unused, old-code: true}
END
  equals "$(arguments_for -Iinc -arch=sm_75 -c a.cu)" "-DONE -I/ours -Iinc -arch=sm_75 -c a.cu -isystem=inc/site2"
  equals "$(rules_for -Iinc -DNO_SITE -arch=sm_90 -c a.cu)" ""
  equals "$(rules_for -Iinc -arch=sm_90 -c c.c)" ""
  rmdir inc/site2
  equals "$(arguments_for -Iinc -arch=sm_90 -c a.cu)" "-DONE -I/ours -Iinc -arch=sm_90 -c a.cu"
  touch inc/new.h
  equals "$(rules_for -Iinc -arch=sm_90 -c a.cu)" ""
  contains "$(rules_for -site -c a.cu)" lockstep-default-arch
}

@test "the id of a rule that has become part of another switches off that part alone" {
  echo '__global__ void unused() {}' >b.cu
  export NVCC_SHIM_DISABLE=kernel-visibility-old,symbol-names-host
  lacks "$(rules_for -arch=sm_35 -Xcompiler -fPIC -c a.cu)" kernel-visibility
  contains "$(rules_for -arch=sm_35 -shared b.cu)" kernel-visibility
  echo 'void f() { cudaMemcpyToSymbol("table", 0, 1); }' >c.cpp
  contains "$(rules_for -x cu -c c.cpp)" symbol-names
  lacks "$(rules_for g++ -I/opt/cuda/include -c c.cpp)" symbol-names
  contains "$(NVCC_SHIM_DISABLE='' rules_for g++ -I/opt/cuda/include -c c.cpp)" symbol-names
}
