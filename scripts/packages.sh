#!/usr/bin/env bash
# Installs whichever Debian packages of the named groups are missing: scripts/packages.sh GROUP...
set -euo pipefail

declare -A groups=(
    [build]="g++ make ninja-build cmake pkg-config python3-glad libegl-dev libegl-mesa0 libgl1 libgl1-mesa-dri libglfw3-dev
             libimgui-dev fonts-dejavu-core fonts-font-awesome libavcodec-dev libavdevice-dev libswresample-dev libavformat-dev
             libavutil-dev libswscale-dev libstb-dev libtinyxml2-dev libhwy-dev libcli11-dev nlohmann-json3-dev
             libfmt-dev libutfcpp-dev libexif-dev libcsv-dev libb64-dev libjpeg-dev libheif-dev libtiff-dev
             liblcms2-dev libopenal-dev libxxhash-dev zlib1g-dev ca-certificates"
    [test]="libgtest-dev libgmock-dev libopencv-core-dev python3-pytest python3-numpy python3-pil
            ffmpeg imagemagick xvfb xdotool parallel man-db dpkg-dev file libavif-bin libheif-examples
            libimage-exiftool-perl python3-pytest-xdist python3-pytest-timeout python3-venv mypy git openssl"
    [drivers]="glslang-tools libvulkan1 mesa-vulkan-drivers vulkan-validationlayers"
    [lint]="clang clang-format clang-tidy libclang-rt-dev"
    [bench]="libopencv-imgproc-dev libopencv-objdetect-dev opencv-data libdlib-dev liblapack-dev libblas-dev
             libturbojpeg0-dev time"
    [train]="python3-torch python3-opencv libopenblas0-openmp"
    [mingw]="g++-mingw-w64-x86-64-posix"
    [windows]="nasm meson autoconf automake libtool autopoint dpkg-dev zip"
    [wheel]="nasm patchelf dpkg-dev libx264-dev libx265-dev libdav1d-dev libopus-dev libvpx-dev libwebp-dev
             libmp3lame-dev libvorbis-dev libtheora-dev libjxl-dev libgnutls28-dev libsrt-gnutls-dev libasound2-dev"
    [roots]="mmdebstrap"
    [wine]="wine wine64 wine64-preloader"
    [systems]="git debootstrap mmdebstrap g++-aarch64-linux-gnu qemu-user"
)

if ! command -v apt-get >/dev/null; then
    echo "This system has no apt, so nothing is installed. These are Debian's names for what is needed:" >&2
    for group in "$@"; do xargs <<<"${groups[$group]:?there is no such group}"; done | fold -s -w 100 >&2
    exit 0
fi

missing=()
for group in "$@"; do
    for package in ${groups[$group]:?there is no such group}; do
        dpkg-query -W -f='${Status}\n' "$package" 2>/dev/null | grep -q 'ok installed' || missing+=("$package")
    done
done
((${#missing[@]})) || exit 0

as_root=()
((EUID == 0)) || { echo "To be installed with sudo: ${missing[*]}" >&2 && sudo -v && as_root=(sudo); } || exit 1
# Newer systems pack libheif's codecs apart. On older ones these patterns match nothing.
[[ ${missing[*]} == *libheif-dev* ]] && missing+=('?exact-name(libheif-plugin-'{libde265,dav1d,aomenc,x265}')')
progress=$(dirname "$0")/progress.sh
"$progress" "Reading the package lists" "${as_root[@]}" apt-get update -q
# Slim container images leave documentation out, and that is where Debian keeps Dear ImGui's back ends.
"$progress" "Installing ${#missing[@]} packages" "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
    apt-get install -q -y --no-install-recommends -o APT::Status-Fd=1 \
    -o 'Dpkg::Options::=--path-include=/usr/share/doc/libimgui-dev/*' "${missing[@]}"
