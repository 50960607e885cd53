#!/usr/bin/env bash
# Builds the libFuzzer harnesses under ASan and UBSan, and runs each for SECONDS (default: 60).
set -euo pipefail
cd "$(dirname "$0")/.."

scripts/packages.sh build lint
cmake --preset fuzz
export ASAN_OPTIONS=intercept_tls_get_addr=0  # CONTRIBUTING.md says why.
for harness in tests/fuzz/*.cpp; do
    name=$(basename "$harness" .cpp)
    cmake --build build-fuzz --target "fuzz_$name"
    mkdir -p "build-fuzz/corpus/$name"
    "build-fuzz/fuzz_$name" -max_total_time="${1:-60}" -max_len=4096 -artifact_prefix=build-fuzz/ -verbosity=0 \
        -print_final_stats=1 "build-fuzz/corpus/$name" "tests/fuzz/seeds/$name"
done
