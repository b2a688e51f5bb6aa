#!/usr/bin/env bash
# Builds the GPU cases and the texture suite through the shim, and runs them.
#
# usage: run.sh [--build DIR | --run DIR] [CASE...]
# With --build and --run, one machine builds into DIR and another, with the GPU, runs what is there.
# A case is a folder of cases/ whose build.sh makes an ./app that prints PASS, or fails as its `refusal` file says.
# With a `complaint` file, the program may fail if it prints a line that matches.
# Its twin.sh, if it has one, compiles current code that looks the same, which must come out unchanged.
# One that lacks something prints SKIP: and the reason, and exits with 77.
set -u
here=$(cd "$(dirname "$0")" && pwd)
shim=${SHIM:-$here/../../build/nvcc-shim}
builds=true runs=true
case ${1-} in
--build) runs=false work=$2 && shift 2 ;;
--run) builds=false work=$2 && shift 2 ;;
*) work=$(mktemp -d) && trap 'rm -rf "$work"' EXIT ;;
esac
if $runs && [[ ! -e /dev/nvidiactl ]]; then
  echo "0 passed, 0 failed, $(find "$here/cases" -name build.sh | wc -l) skipped: there is no GPU here"
  exit 0
fi
mkdir -p "$work" && work=$(cd "$work" && pwd)
if $builds; then
  cp -r "$here/cases/." "$work"
  real=$("$shim" explain --json -- --version | sed 's/.*"nvcc":"\([^"]*\)".*/\1/')
  plain=(env -i "PATH=${real%/*}:$PATH" "CUDA_HOME=${real%/bin/*}" "CPATH=${CPATH-}" "PYTHON=${PYTHON-}")
  settings=$("$shim" env) || exit
  eval "$settings"
fi
if (($# == 0)); then
  for folder in "$work"/*/; do
    [[ -f $folder/build.sh && ($builds == true || -f $folder/log) ]] && set -- "$@" "$(basename "$folder")"
  done
  if $builds || [[ -d $work/textures ]]; then set -- textures "$@"; fi
fi

judge_textures() {
  local suite=$here/textures/compare.sh log=$work/textures.log
  { ! $builds || "$suite" build "$work/textures"; } >"$log" 2>&1 &&
    { ! $runs || "$suite" check "$work/textures"; } >>"$log" 2>&1 || return
  if grep -q '^SKIP' "$log"; then echo "skipped: no CUDA 11.8 to compare with"; else echo ok; fi
}

# Runs the twin in the working folder with the words in front, and prints the device code of its objects.
twin_code() {
  local object
  rm -f ./*.o && "$@" sh twin.sh >>twin.log 2>&1 || return
  for object in *.o; do
    objcopy -O binary -j .nv_fatbin -j __nv_relfatbin "$object" code && cksum <code || return
  done
}

twin_is_unchanged() (
  cd "$1" && rm -f twin.calls &&
    given=$(twin_code "${plain[@]}") && through=$(NVCC_SHIM_LOG=$PWD/twin.calls twin_code "$shim" run --) &&
    [[ $given == "$through" && -s twin.calls ]] && ! grep -vF '"edits":[],"warnings":[],"refusal":null' twin.calls >>twin.log
)

judge() {
  local folder=$work/$1 status=0
  if [[ $1 == textures ]]; then
    judge_textures || echo "FAILED: $(tail -n1 "$work/textures.log")"
    return
  fi
  if $builds; then "$shim" run -- sh "$folder/build.sh" >"$folder/log" 2>&1 || status=$?; fi
  if ((status == 77)); then
    echo "skipped: $(sed -n 's/^SKIP: //p' "$folder/log")"
  elif $builds && [[ -f $folder/twin.sh ]] && ! twin_is_unchanged "$folder"; then
    echo "FAILED: its twin does not come out unchanged"
  elif [[ -f $folder/refusal ]]; then
    [[ ! -f $folder/app ]] && grep -Eqf "$folder/refusal" "$folder/log" && echo "ok (refused)" || echo "FAILED: not refused"
  elif ((status)) || [[ ! -x $folder/app ]]; then
    echo "FAILED to build: $(grep -Em1 'error|fatal|cannot|undefined' "$folder/log")"
  elif $runs && [[ -f $folder/complaint ]]; then
    (cd "$folder" && timeout 60 ./app >output 2>&1)
    grep -Eqf "$folder/complaint" "$folder/output" || grep -q PASS "$folder/output" && echo ok || echo "FAILED: no complaint"
  elif ! $runs || { (cd "$folder" && timeout 60 ./app >output 2>&1) && grep -q PASS "$folder/output"; }; then
    echo ok
  else
    echo "FAILED to run: $(head -n1 "$folder/output")"
  fi
}

: >"$work/results"
for name in "$@"; do
  (($(jobs -rp | wc -l) < $(nproc))) || wait -n
  echo "$name $(judge "$name")" >>"$work/results" &
done
wait
sort "$work/results"
passed=$(grep -c '^[^ ]* ok' "$work/results") skipped=$(grep -c '^[^ ]* skipped' "$work/results")
echo "$passed passed, $(($# - passed - skipped)) failed, $skipped skipped"
((passed + skipped == $#))
