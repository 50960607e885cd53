#!/usr/bin/env bash
# Builds a wheel in build-wheel/ that carries the program and its libraries. Run it on Debian 12. The wheel then installs
# without a compiler on any Linux whose C library is at least as new.
set -euo pipefail
cd "$(dirname "$0")/.."

scripts/packages.sh build wheel
scripts/build.sh
packaging/libraries.sh linux build-wheel/libraries

glibc=$(getconf GNU_LIBC_VERSION)
settings="{'build-dir': 'build', 'libraries': 'build-wheel/libraries', 'platform': 'manylinux_${glibc#* }_$(uname -m)'}"
rm -f build-wheel/*.whl
wheel=$(PYTHONPATH=packaging /usr/bin/python3 -B -c \
    "import wheel_backend; print(wheel_backend.build_wheel('build-wheel', $settings))" | tail -n 1)
echo "Made build-wheel/$wheel"
