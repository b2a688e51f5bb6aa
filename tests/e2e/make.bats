#!/usr/bin/env bats
# `nvcc-shim run -- make`: make sees its own variables and paths, and the compilers that it starts are repaired.
# Makefile text is written in single quotes.
# shellcheck disable=SC2016
load helpers

setup() {
  isolate
  use_two_fake_toolkits
  write_kernel
}

# Writes the lines after $2 to the makefile $1, with a rule that prints the text $2.
makefile() {
  mkdir -p "$(dirname "$1")"
  printf '%s\n' "${@:3}" "all: ; @echo $2" >"$1"
}

shim_make() {
  NVCC_SHIM_QUIET=1 "$SHIM" run -- make -s "$@" || spoil "status $? from: make $*"
}

same_as_plain() {
  equals "$(shim_make "$@")" "$(must make -s "$@")"
}

@test "a makefile that calls a missing toolkit's nvcc builds, and the summary names the repairs" {
  printf 'CUDA_DIR := /nonexistent/cuda\nall: ; $(CUDA_DIR)/bin/nvcc -arch=sm_20 -c a.cu\n' >Makefile
  run ! make
  run -0 "$SHIM" run -- make
  contains "$output" "makefile-toolkit (1)"
  contains "$output" "arch-too-old (1)"
}

@test "each way of naming nvcc is repaired, and an installed toolkit stays the one that compiles" {
  local target lines
  while read -r target lines; do
    printf '%b\n' "$lines" 'all: ; $(NVCC) -arch=sm_20 -c a.cu' >Makefile
    shim_make
    contains "$lines $(cat received)" "$target"
    rm received
  done <<END
compute_75 NVCC = $REAL_NVCC
compute_50 NVCC = $OTHER_ROOT/bin/nvcc
compute_50 CUDA_PATH ?= $OTHER_ROOT\nNVCC = "\$(CUDA_PATH)"/bin/nvcc
compute_50 all: NVCC = cd . && $OTHER_ROOT/bin/nvcc
compute_50 NVCC = env -i $OTHER_ROOT/bin/nvcc
compute_75 NVCC := \$(shell echo /usr/local/cuda-7.5)/bin/nvcc
compute_75 NVCC := \$(CUDA_HOME)/bin/nvcc
compute_75 export PATH := /nonexistent/bin:\$(PATH)\nNVCC = nvcc
compute_50 export PATH := /nonexistent/bin:$OTHER_ROOT/bin:\$(PATH)\nNVCC = nvcc
END
}

@test "the toolkit setting outranks a makefile's, and with the rule off the makefile gets the nvcc that it names" {
  echo "all: ; $OTHER_ROOT/bin/nvcc -arch=sm_20 -c a.cu" >Makefile
  NVCC_SHIM_TOOLKIT=$REAL_ROOT shim_make
  contains "$(cat received)" compute_75
  NVCC_SHIM_DISABLE=makefile-toolkit shim_make
  contains "$(cat received)" sm_20
  echo "all: ; /usr/local/cuda-7.5/bin/nvcc -c a.cu" >Makefile
  NVCC_SHIM_DISABLE=makefile-toolkit run -2 "$SHIM" run -- make
}

@test "no variable changes, so a path can be taken apart and a recipe can add to one" {
  makefile Makefile '$(notdir $(CUDA_DIR)) $(NVCC) $(MAKEFILE_LIST) $(MAKEFLAGS) $(MAKE) $(CC) $$CUDA_DIR' \
    "CUDA_DIR = $REAL_ROOT" 'NVCC = /usr/local/cuda-7.5/bin/nvcc' 'double: add all' 'add: ; $(eval NVCC += -DREAL=double)'
  same_as_plain double
  same_as_plain double CUDA_DIR="$OTHER_ROOT"
  CC=$(command -v gcc) same_as_plain -e
  contains "$(shim_make -f - <Makefile)" "fake-13.0 /usr/local/cuda-7.5/bin/nvcc -DREAL=double"
}

@test "make is told the truth about missing toolkits" {
  makefile Makefile '[$(firstword $(wildcard /usr/local/cuda-7.5 $(OTHER)))] [$(wildcard /usr/local/cuda-7.5/bin/nvcc)]' \
    "OTHER = $OTHER_ROOT" 'RELEASE := $(shell /usr/local/cuda-7.5/bin/nvcc --version)'
  equals "$(shim_make)" "[$OTHER_ROOT] []"
}

@test "no makefile is read twice, also when the build fails" {
  echo 'WORK := $(shell echo read >>work)' >site.mk
  echo 'all: ; @false' >Makefile
  MAKEFILES=site.mk run -2 "$SHIM" run -- make
  echo '$(error not today)' >Makefile
  MAKEFILES=site.mk run -2 "$SHIM" run -- make
  equals "$(xargs <work)" "read read"
}

@test "the variables that run supplies defeat no ?= or ifndef, in a sub-make either, and recipes get them" {
  makefile sub/Makefile '$(CUDA_PATH) $(LIBS)' 'ifndef CUDA_PATH' 'CUDA_PATH = own' 'LIBS = -lcudart' 'endif'
  makefile Makefile '$(CUDA_HOME); $(MAKE) -C sub; cd sub && make' 'CUDA_HOME ?= mine'
  same_as_plain
  CUDA_PATH=$OTHER_ROOT run -0 shim_make
  equals "${lines[1]}" "$OTHER_SHADOW"
  makefile Makefile '$$CUDA_ROOT $$CUDA_HOME' 'export CUDA_HOME ?= mine'
  equals "$(shim_make)" "$SHADOW mine"
}

@test "a sub-make gets what its parent exports, even if that is the shadow" {
  makefile sub/Makefile '$(CUDA_HOME)' 'CUDA_HOME ?= lost'
  makefile Makefile '-n; $(MAKE) -C sub' 'export CUDA_HOME := $(patsubst %/bin/nvcc,%,$(shell command -v nvcc))'
  equals "$(shim_make)" "$SHADOW"
}

@test "a makefile that insists on CUDA_HOME gets it" {
  makefile Makefile '$(CUDA_HOME) $(CUDA_PATH)' 'CUDA_PATH ?= own' 'ifndef CUDA_HOME' '$(error set CUDA_HOME)' 'endif'
  equals "$(shim_make)" "$SHADOW own"
  equals "$("$SHIM" run -- sh -c 'make -s')" "$SHADOW own"
}

@test "a home and a TMPDIR with a space and an accent work in an unquoted recipe" {
  mkdir -p "josé m/tmp"
  printf 'all: ; /usr/local/cuda-7.5/bin/nvcc -arch=sm_20 -c a.cu && $$CUDA_HOME/bin/nvcc --version\n' >Makefile
  TMPDIR="$PWD/josé m/tmp" XDG_DATA_HOME="$PWD/josé m/data" run -0 shim_make
  lacks "$output" LD_PRELOAD
  contains "$(cat received)" compute_75
}

@test "the SDK's common.mk is supplied only where it is missing, and only to the SDK's projects" {
  mkdir -p C/src/project && cd C/src/project
  printf 'EXECUTABLE := app\nCUFILES_sm_11 := k.cu\nCCFILES := gold.cpp\ninclude ../../common/common.mk\nrun: ; false\n' >Makefile
  touch k.cu gold.cpp
  run -0 shim_make -n dbg=1
  contains "$output" "$SHADOW/bin/nvcc -arch=sm_20"
  contains "$output" "-o ../../bin/linux/debug/app obj/debug/k.cu.o obj/debug/gold.cpp.o"
  echo 'all: ; $(MAKE) -C src/project' >../../Makefile
  contains "$("$SHIM" run -- sh -c 'cd ../.. && make -n' 2>&1)" "-o ../../bin/linux/release/app"
  makefile other.mk built 'include ../../common/common.mk'
  run -2 "$SHIM" run -- make -f other.mk
  lacks "$output" built
  makefile elsewhere/common/common.mk found
  mkdir -p elsewhere/a/b
  equals "$(shim_make -I elsewhere/a/b)" found
  makefile ../../common/common.mk own
  equals "$(shim_make)" own
}
