#!/usr/bin/env bash
# Makes rankface-gpu-check.tar.gz, with which anyone who has a graphics card can validate and time rankface on it.
# It needs only the system's EGL and a C library as new as this machine's. Usage: scripts/make_bundle.sh [PROGRAM]
set -euo pipefail
root=$(cd "$(dirname "$0")/.." && pwd)
program=${1:-$root/build/rankface}
if (($# == 0)); then
    "$root/scripts/build.sh"
fi

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
bundle=$work/rankface-gpu-check
mkdir -p "$bundle/lib"
strip -o "$bundle/rankface" "$program"
cp -r "$root/packaging/check_gpu.sh" "$root/docs/credits.md" "$(dirname "$program")"/notices/* "$bundle"
mkdir -p "$bundle/licences"
cp -L /usr/share/common-licenses/{Apache-2.0,GPL-2,GPL-3,LGPL-2,LGPL-2.1} "$bundle/licences"

# The driver is loaded into the same process, and needs the system's own copies of the libraries that are left out.
libraries=$(ldd "$program" | awk '$3 ~ /^\// && $1 !~ /^lib(c|m|z|gcc_s|stdc\+\+)\.so/ {print $3}')
for library in $libraries; do
    cp -L "$library" "$bundle/lib"
    package=$(dpkg-query --search "*/$(basename "$library")" | cut -d: -f1 | head -n 1)
    {
        dpkg-query --show --showformat '${source:Package} ${source:Version}, from Debian\n\n' "$package"
        cat "/usr/share/doc/$package/copyright"
    } >"$bundle/licences/$package.txt"
done
tar -czf rankface-gpu-check.tar.gz -C "$work" rankface-gpu-check
echo "Wrote $PWD/rankface-gpu-check.tar.gz ($(du -h rankface-gpu-check.tar.gz | cut -f1)). Unpack it, and run check_gpu.sh."
