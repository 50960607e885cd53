#!/usr/bin/env bash
# Installs what is missing, and builds the program, the library and the Python package in build/.
# Arguments go to CMake.
set -euo pipefail
cd "$(dirname "$0")/.."

scripts/packages.sh build
# Make would leave cores idle while it finishes each library. A folder that exists keeps its own generator.
command -v ninja >/dev/null && export CMAKE_GENERATOR=Ninja
scripts/progress.sh Configuring cmake -B build -DCMAKE_UNITY_BUILD=ON "$@"
scripts/progress.sh Compiling cmake --build build --parallel "$(nproc)"
