#!/bin/sh
# Runs the programs of `cargo xtask gpu-bundle`. The linked ones need CUDA 13 on the system loader's path.
cd "$(dirname "$0")" || exit 1
failures=0

run() {
    echo "== $*"
    "$@" || {
        echo "FAILED: $*"
        failures=$((failures + 1))
    }
}

run ./doctor
for program in ./check-*; do
    run "$program"
done
run env EXPECTED_CUDA_MAJOR=13 ./tests --ignored --quiet
run ./benchmark
echo "$failures failed"
[ "$failures" -eq 0 ]
