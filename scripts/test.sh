#!/usr/bin/env bash
# Installs what is missing, builds everything, and runs the tests of the libraries and then those of the program.
# With --all, it also runs the second tier, which measures accuracy, tries the training, and has the slowest tests.
set -euo pipefail
cd "$(dirname "$0")/.."

# These library tests belong to the second tier, since a software renderer takes long to compile their shaders.
slow='OnRandomClassifiers|BitForBit/[12]|^Validation\.(AChanged|Probes|Networks)|AnyOneDispatch|HoweverManyRounds.*/2'
case ${1:-} in
"") library_tier=(--exclude-regex "$slow") program_tier=(-m "not second_tier") ;;
--all) library_tier=() program_tier=() ;;
*) echo "Usage: scripts/test.sh [--all]" >&2 && exit 2 ;;
esac

scripts/packages.sh build test train
scripts/build.sh -DRANKFACE_BUILD_TESTS=ON
ctest --preset release --parallel "$(nproc)" "${library_tier[@]}"
# Debian's Python, which has the packages, may not be the first on PATH.
/usr/bin/python3 -m pytest -q -rs --numprocesses 2 --timeout 400 "${program_tier[@]}" tests/system
