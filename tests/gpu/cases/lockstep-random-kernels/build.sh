#!/bin/sh
set -e
cd "$(dirname "$0")"
./generate.py 200 1 >plain.cu
./generate.py 200 1 launching >launching.cu
jobs=
for arch in sm_35 native; do
  nvcc -O2 -arch=$arch plain.cu -o plain-$arch &
  jobs="$jobs $!"
  nvcc -O2 -arch=$arch -rdc=true launching.cu -o relocatable-$arch &
  jobs="$jobs $!"
  { nvcc -O2 -arch=$arch -c launching.cu -o $arch.o && g++ $arch.o -lcudart -o sealed-$arch; } &
  jobs="$jobs $!"
done
for job in $jobs; do wait "$job"; done
cat >app <<'END'
#!/bin/sh
for program in plain-* relocatable-* sealed-*; do
  said=$("./$program") || { echo "$program: $said"; exit 1; }
done
echo PASS
END
chmod +x app
