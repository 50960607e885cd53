#!/usr/bin/env bash
# Cross-builds build-windows/rankface-windows.zip and the wheel beside it, on Debian 12.
set -euo pipefail
cd "$(dirname "$0")/.."

scripts/packages.sh build mingw windows
packaging/libraries.sh windows build-windows/libraries
scripts/progress.sh Configuring cmake --preset windows
scripts/progress.sh "Compiling for Windows" cmake --build build-windows \
    --target rankface_program rankface_launcher rankface rankface_python

cd build-windows
rm -rf zip rankface-windows.zip rankface-*.whl
cmake --install . --component zip --strip --prefix zip/rankface >/dev/null
(cd zip && zip -qr ../rankface-windows.zip rankface)
wheel=$(PYTHONPATH=../packaging /usr/bin/python3 -c \
    'import wheel_backend; print(wheel_backend.build_wheel(".", {"build-dir": ".", "platform": "win_amd64"}))' | tail -n 1)
echo "Made build-windows/rankface-windows.zip and build-windows/$wheel"
