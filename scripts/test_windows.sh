#!/usr/bin/env bash
# Builds for Windows, and tests what is in the zip under Wine. With a command, it runs that under the same Wine instead.
set -euo pipefail
cd "$(dirname "$0")/.."
build=$PWD/build-windows

scripts/packages.sh build test train wine
if (($# == 0)); then
    scripts/build.sh
    scripts/build_windows.sh
    scripts/progress.sh "Compiling the tests" cmake --build "$build" --target rankface_tests c_interface_test
fi

# The folder's name is one that no old code page can spell.
unpacked="$build/unpacked/Ünal 写真"
rm -rf "$build/unpacked" && mkdir -p "$unpacked"
/usr/bin/python3 -m zipfile -e "$build/rankface-windows.zip" "$unpacked"

coproc Xvfb -displayfd 1 -screen 0 1280x800x24 -nolisten tcp -noreset 2>/dev/null
xvfb=$COPROC_PID
read -r display <&"${COPROC[0]}"
export DISPLAY=:$display WINE_DISPLAY=:$display WINE_UNPACKED=$unpacked/rankface WINEPREFIX=$build/wine WINEDEBUG=-all
export LC_ALL=C.UTF-8 MESA_GLES_VERSION_OVERRIDE=3.1 RANKFACE_PROGRAM=$PWD/tests/windows/rankface
trap 'wineserver --kill; kill "$xvfb"' EXIT
mkdir -p "$WINEPREFIX" && wineserver --persistent
# Wine's helpers stay, and must not start from a test, whose pipes they would hold open.
wine wineboot >/dev/null 2>&1
wine cmd /c 'start /min notepad' >/dev/null 2>&1 </dev/null

if (($#)); then
    "$@"
    exit
fi
wine "$build/rankface_tests.exe" --gtest_brief=1
wine "$build/c_interface_test.exe" assets/astronaut.jpg
mapfile -t left_out < <(sed -n 's|^test_|--deselect=tests/system/&|p' tests/windows/left_out.txt)
/usr/bin/python3 -m pytest -q -rs --numprocesses 2 --timeout 600 "${left_out[@]}" \
    --override-ini python_files='test_*.py on_windows.py' tests/system
