#!/usr/bin/env bash
# Formatting, layering, clang-tidy, ruff and mypy, over all code.
set -euo pipefail
cd "$(dirname "$0")/.."

scripts/packages.sh build test lint bench mingw
git ls-files -z '*.cpp' '*.hpp' '*.c' '*.h' | xargs -0 clang-format --dry-run --Werror
/usr/bin/python3 scripts/check_layers.py
/usr/bin/python3 scripts/check_idioms.py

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

# The files for Windows need none of the libraries that are built for it, only headers that serve every system.
for_windows=(-std=c++20 -I. -Ibase/include -Idetector/include -Ifilters/include -Iimaging/include
    -isystem build-lint/gpu/glad/include -idirafter /usr/include -Wall -Wextra -Wpedantic -Wshadow -Wconversion
    -Wno-sign-conversion -Werror)
git ls-files '*_windows.cpp' | xargs -P "$(nproc)" -I {} x86_64-w64-mingw32-g++-posix "${for_windows[@]}" -c {} -o /dev/null
git ls-files '*_windows.cpp' | xargs -P "$(nproc)" -I {} clang-tidy --quiet {} -- "${for_windows[@]}" \
    --target=x86_64-w64-mingw32 -isystem/usr/lib/gcc/x86_64-w64-mingw32/12-posix/include/c++{,/x86_64-w64-mingw32} \
    2> >(grep -v 'warnings\? generated' >&2)
