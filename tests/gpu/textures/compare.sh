#!/bin/sh
# Builds the texture suite and benchmark with the nvcc on PATH and with CUDA 11.8, and compares what they print.
#
# usage: compare.sh build|check|benchmark DIR
#   ORACLE_TOOLKIT  the root of CUDA 11.8. Without it, the comparisons are skipped
#   ORACLE_CCBIN    a host compiler that it accepts (default g++-11)
#   TEXTURE_ARCH    the GPU's architecture, to build on another machine (default native)
set -eu
sources=$(cd "$(dirname "$0")" && pwd)
action=${1:?usage: compare.sh build|check|benchmark DIR}
mkdir -p "${2:?usage: compare.sh build|check|benchmark DIR}"
cd "$2"
arch=-arch=${TEXTURE_ARCH:-native}
variants="plain old relocatable"

shim() { nvcc "$@"; }
oracle() { "$ORACLE_TOOLKIT/bin/nvcc" -ccbin "${ORACLE_CCBIN:-g++-11}" -w "$@"; }

# build_suite COMPILER VARIANT FLAGS...
build_suite() {
    compiler=$1 program=$1-$2
    shift 2
    mkdir -p "$program.objects"
    for name in main fetches texel_types surfaces declarations other_file meaning errors; do
        "$compiler" "$@" -diag-suppress 20044 -c "$sources/$name.cu" -o "$program.objects/$name.o"
    done
    "$compiler" -c "$sources/from_c.c" -o "$program.objects/from_c.o"
    "$compiler" "$@" "$program.objects"/*.o -o "$program"
    rm -r "$program.objects"
}

build() {
    for each in shim ${ORACLE_TOOLKIT:+oracle}; do
        build_suite "$each" plain "$arch"
        build_suite "$each" old -arch=sm_50 -std=c++03 --default-stream per-thread
        build_suite "$each" relocatable "$arch" -rdc=true -G
        "$each" "$arch" -O2 "$sources/benchmark.cu" -o "$each-benchmark"
    done
}

check() {
    for variant in $variants; do
        timeout 60 "./shim-$variant" >"shim-$variant.txt"
        if [ ! -x "oracle-$variant" ]; then
            echo "SKIP textures, $variant: it ran, but there is no CUDA 11.8 to compare with; set ORACLE_TOOLKIT"
            continue
        fi
        timeout 60 "./oracle-$variant" >"oracle-$variant.txt"
        diff "oracle-$variant.txt" "shim-$variant.txt"
        echo "PASS textures, $variant: $(wc -l <"shim-$variant.txt") lines as with CUDA 11.8"
    done
}

benchmark() {
    ./shim-benchmark >timings.txt
    if [ -x oracle-benchmark ]; then
        ./oracle-benchmark | sed 's/^/old-/' >>timings.txt
    fi
    awk '
        function ratio(what, ours, theirs, limit) {
            printf "%s: %.2f us against %.2f us, %.2f times (limit %s)\n", what, ours, theirs, ours / theirs, limit
            if (ours > limit * theirs) slow = 1
        }
        { time[$1] = $2 }
        END {
            ratio("fetches, against a texture object", time["reference"], time["object"], 1.05)
            if ("old-bind+launch" in time)
                ratio("bind and launch, against CUDA 11.8", time["bind+launch"], time["old-bind+launch"], 2)
            else
                print "SKIP bind and launch (" time["bind+launch"] " us): no CUDA 11.8 to compare with"
            exit slow
        }' timings.txt
}

case $action in
build) build ;;
check) check ;;
benchmark) benchmark ;;
*) echo "compare.sh: unknown action: $action" >&2 && exit 2 ;;
esac
