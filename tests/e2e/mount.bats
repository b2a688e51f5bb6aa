#!/usr/bin/env bats
# `nvcc-shim run --mount`: the shadow at a missing toolkit's path. Whatever deletes here has a mock toolkit behind it.
# Makefile and script text is written in single quotes.
# shellcheck disable=SC2016
load helpers

MISSING=/usr/local/cuda-8.0

setup() {
  [[ ! -e $MISSING ]] || skip "needs a machine without $MISSING"
  isolate
  export XDG_DATA_HOME=$BATS_TEST_TMPDIR/data
  use_two_fake_toolkits
  mkdir -p "$REAL_ROOT/lib64/stubs"
  echo 'int one(void) { return 1; }' | gcc -shared -x c - -o "$REAL_ROOT/lib64/libone.so"
  "$SHIM" root >/dev/null
}

state_of_toolkit() {
  find "$REAL_ROOT" "$SHADOW" -printf '%p %y %m %s %T@\n' | sort
}

# Runs the advice in the last line of $output.
follow_advice() {
  contains "${lines[-1]}" "nvcc-shim run --mount -- "
  PATH=${SHIM%/*}:$PATH bash -c "${lines[-1]}"
}

@test "a missing toolkit shows to tests, compilers and a fresh environment, and nothing else does" {
  printf '#include "%s/include/cuda_runtime.h"\nint one(void);\nint main(void) { return !one(); }\n' "$MISSING" >a.c
  cat >build.sh <<'END'
set -e
test -d $1
ls $1/bin | grep -qx nvcc
(cd $1/lib64 && test -f libone.so)
env -i /bin/sh -c "cat $1/version.txt"
cp -a $1/lib64/libone.so copy.so
gcc a.c -L$1/lib64 -Wl,-rpath,$1/lib64 -lone -o app
test ! -e "$PWD/cuda" -a ! -e $1-notes -a ! -e /usr/include/cuda-absent -a -d /opt/apps/cuda/7.5/include
END
  run -0 "$SHIM" run --mount -- sh build.sh "$MISSING"
  contains "$output" "CUDA Version 13.0"
  [[ ! -L copy.so ]]
  equals "$(run_path app)" "$REAL_ROOT/lib64"
  ./app
}

@test "a project's own missing folders stay missing, whatever their names" {
  local before
  before=$(state_of_toolkit)
  printf 'OUT = $(CURDIR)/build/cuda\n$(OUT)/stamp: | $(OUT) ; echo >$@\n$(OUT): ; mkdir -p $@\nclean: ; rm -rf $(OUT)/lib64/\n' >Makefile
  "$SHIM" run --mount -- make clean
  "$SHIM" run --mount -- make
  [[ -f build/cuda/stamp ]]
  "$SHIM" run --mount -- sh -c 'for out; do test ! -e $out && rm -rf $out && mkdir -p $out/lib64 || exit; done' sh \
    "$PWD/out/cuda-13.0" "$BATS_TEST_TMPDIR/beside/cuda/13.0"
  equals "$(state_of_toolkit)" "$before"
}

@test "nothing is created, changed or deleted through the path: by name, after cd, or by a folder's descriptor" {
  local before action
  before=$(state_of_toolkit)
  while read -r action; do
    run ! "$SHIM" run --mount -- sh -c "$action" sh "$MISSING"
    equals "$action: $(state_of_toolkit)" "$action: $before"
    [[ ! -e $MISSING ]]
  done <<'END'
rm -r $1/lib64/
rm -r $1
rm $1/lib64/*.so
find $1/ -delete
find $1/lib64 -type l -execdir truncate -s0 {} +
echo >$1/lib64/libone.so
mkdir -p $1/new/folder
chmod -R a= $1/lib64
cd $1/lib64 && rm libone.so
cd $1/lib64 && echo >libone.so
cd $1/lib64 && touch libone.so
cd $1/lib64 && chmod 0 libone.so
cd $1/lib64 && mv libone.so moved.so
cd $1/lib64 && ln -s libone.so link.so
cd $1/lib64 && rmdir stubs
cd $1/include && sed -i 1d cuda_runtime.h
cd $1 && mkdir new
cd $1 && rm -r "$(pwd -P)/lib64"
rm "$(realpath $1/lib64/libone.so)"
python3 -c 'import os, sys; os.unlink("libone.so", dir_fd=os.open(sys.argv[1], os.O_RDONLY))' $1/lib64
python3 -c 'import os, sys; os.open("libone.so", os.O_TRUNC, dir_fd=os.open(sys.argv[1], os.O_RDONLY))' $1/lib64
END
}

@test "a build that fails after it has looked for a missing toolkit ends with the command that works" {
  write_kernel
  printf 'all: %s/include/cuda_runtime.h ; @echo built\n' "$MISSING" >needs.mk
  printf 'ifeq ($(wildcard %s),)\n$(error no toolkit)\nendif\nall: ; @echo built\n' "$MISSING" >tests.mk
  echo "test -d $MISSING/lib64 || exit 2; echo built" >'my build.sh'
  local build
  for build in "make -f needs.mk" "make -f tests.mk" "sh 'my build.sh'" "bash 'my build.sh'"; do
    eval "run -2 '$SHIM' run -- $build"
    equals "$(follow_advice)" built
  done
}

@test "--mount is advised for a build that went on without its toolkit, and for no other that passes" {
  echo 'int value;' >a.c
  write_kernel
  run -0 "$SHIM" run -- sh -c "test -d $MISSING || gcc -c a.c"
  contains "$output" "looked for $MISSING"
  run -0 "$SHIM" run -- sh -c "test -d $MISSING || nvcc -c a.cu; gcc -c a.c"
  equals "$output" ""
  PATH=$MISSING/bin:$PATH run -1 "$SHIM" run -- sh -c 'cat a.c; exit 1'
  lacks "$output" --mount
}

@test "an installed toolkit gets its version.txt, but not another toolkit's" {
  run -1 "$SHIM" run -- cat "$REAL_ROOT/version.txt"
  equals "$(follow_advice)" "CUDA Version 13.0.0"
  run -1 "$SHIM" run -- cat "$OTHER_ROOT/version.txt"
  lacks "$output" --mount
  run -1 "$SHIM" run --mount -- cat "$OTHER_ROOT/version.txt"
}
