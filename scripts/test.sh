#!/usr/bin/env bash
# Installs what is missing, builds everything, and runs the tests of the libraries and then those of the program.
set -euo pipefail
cd "$(dirname "$0")/.."

scripts/packages.sh build test train
scripts/build.sh -DRANKFACE_BUILD_TESTS=ON
ctest --preset release --parallel "$(nproc)"
# Debian's Python, which has the packages, may not be the first on PATH.
/usr/bin/python3 -m pytest -q -rs --numprocesses 2 --timeout 400 tests/system
