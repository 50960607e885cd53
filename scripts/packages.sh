#!/usr/bin/env bash
# Installs whichever Debian packages of the named groups are missing: scripts/packages.sh build [test lint bench train]
set -euo pipefail

declare -A groups=(
    [build]="g++ make cmake pkg-config python3-glad libegl-dev libegl-mesa0 libgl1 libgl1-mesa-dri libglfw3-dev
             libimgui-dev fonts-dejavu-core fonts-font-awesome libavcodec-dev libavdevice-dev libswresample-dev libavformat-dev
             libavutil-dev libswscale-dev libstb-dev libtinyxml2-dev libhwy-dev libcli11-dev nlohmann-json3-dev
             libfmt-dev libutfcpp-dev libexif-dev libcsv-dev libb64-dev libturbojpeg0-dev libheif-dev libtiff-dev
             liblcms2-dev zlib1g-dev"
    [test]="libgtest-dev libgmock-dev librapidcheck-dev libopencv-core-dev python3-pytest python3-numpy python3-pil
            ffmpeg imagemagick xvfb xdotool parallel man-db dpkg-dev file libavif-bin libheif-examples
            libimage-exiftool-perl python3-pytest-xdist python3-pytest-timeout"
    [lint]="git ninja-build clang clang-format clang-tidy libclang-rt-dev mypy"
    [bench]="libopencv-imgproc-dev libopencv-objdetect-dev opencv-data libdlib-dev liblapack-dev libblas-dev time"
    [train]="python3-torch python3-opencv libopenblas0-openmp"
)

missing=()
for group in "$@"; do
    for package in ${groups[$group]:?there is no such group}; do
        dpkg-query -W -f='${Status}\n' "$package" 2>/dev/null | grep -q 'ok installed' || missing+=("$package")
    done
done
((${#missing[@]})) || exit 0

as_root=()
((EUID == 0)) || as_root=(sudo)
echo "Installing ${missing[*]}" >&2
"${as_root[@]}" apt-get update -q
# Slim container images leave documentation out, and that is where Debian keeps Dear ImGui's back ends.
"${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -q -y --no-install-recommends \
    -o 'Dpkg::Options::=--path-include=/usr/share/doc/libimgui-dev/*' "${missing[@]}"
