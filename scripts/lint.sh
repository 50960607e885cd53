#!/usr/bin/env bash
# Formatting, layering, clang-tidy, ruff and mypy, over all code.
set -euo pipefail
cd "$(dirname "$0")/.."

scripts/packages.sh build test lint bench
git ls-files -z '*.cpp' '*.hpp' '*.c' '*.h' | xargs -0 clang-format --dry-run --Werror
/usr/bin/python3 scripts/check_layers.py

# Debian 12 has no ruff.
PATH=$PATH:$PWD/build-ruff/bin
if ! command -v ruff >/dev/null; then
    command -v micromamba >/dev/null || { echo "Install ruff, or micromamba to fetch it with." >&2; exit 1; }
    micromamba create -q -y -p "$PWD/build-ruff" -c conda-forge ruff
fi
ruff check .
ruff format --check .
/usr/bin/python3 -m mypy

# clang-tidy spends its time on headers, so it takes each library as one unity file.
cmake -B build-lint -G Ninja -DCMAKE_CXX_COMPILER=clang++ -DCMAKE_UNITY_BUILD=ON -DCMAKE_UNITY_BUILD_BATCH_SIZE=0 \
    -DCMAKE_BUILD_TYPE=Lint -DRANKFACE_BUILD_TESTS=ON -DRANKFACE_BUILD_BENCHMARKS=ON >/dev/null
sed -n 's/^ *"file": "\(.*\)",\?$/\1/p' build-lint/compile_commands.json |
    grep -Ev '/build-lint/embedded/|rankface_glad|/glad/|imgui_impl' |
    xargs -d '\n' -P "$(nproc)" -n 1 clang-tidy -p build-lint --quiet 2> >(grep -v 'warnings\? generated' >&2)
