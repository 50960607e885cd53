#!/usr/bin/env bash
# Cross-compiles for ARM64 in build-arm64/, runs the library's CPU tests under qemu, and checks that NEON finds the
# very faces that this machine finds. Usage: scripts/test_arm64.sh [PHOTO_OR_FOLDER...]
set -euo pipefail
checkout=$(cd "$(dirname "$0")/.." && pwd)
build=$checkout/build-arm64
sysroot=$build/sysroot

"$checkout/scripts/packages.sh" systems
"$checkout/scripts/build.sh"
if [[ ! -e $sysroot.done ]]; then
    rm -rf "$sysroot" && mkdir -p "$sysroot"
    libraries=(libstdc++-12-dev libegl-dev libstb-dev libtinyxml2-dev libhwy-dev libcli11-dev nlohmann-json3-dev
        libfmt-dev libxxhash-dev libutfcpp-dev libexif-dev libcsv-dev libb64-dev libjpeg-dev libheif-dev libtiff-dev
        liblcms2-dev zlib1g-dev libgtest-dev libgmock-dev)
    "$checkout/scripts/progress.sh" "Fetching the ARM64 libraries" \
        mmdebstrap --variant=extract --architectures=arm64 --include="${libraries[*]}" bookworm "$sysroot"
    # An absolute link would lead to this machine's own libraries.
    find "$sysroot" -type l -lname '/*' -exec sh -c 'ln -sfn "$0$(readlink "$1")" "$1"' "$sysroot" {} \;
    touch "$sysroot.done"
fi
"$checkout/scripts/progress.sh" Configuring cmake -S "$checkout" --preset arm64
"$checkout/scripts/progress.sh" "Compiling for ARM64" cmake --build "$build" \
    --target c_interface_test rankface_program rankface_tests
(cd "$checkout" && ctest --preset arm64 --parallel "$(nproc)")

for search in --preset=fast --preset=balanced --preset=thorough --angles=all --no-verify; do
    detect=(detect --backend cpu "$search" sample:photo "$@")
    "$checkout/build/rankface" "${detect[@]}" >"$build/native.jsonl"
    qemu-aarch64 -L "$sysroot" "$build/rankface" "${detect[@]}" | cmp - "$build/native.jsonl"
    echo "$search: the same $(grep -o '"id"' "$build/native.jsonl" | wc -l) faces"
done
