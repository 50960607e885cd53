#!/usr/bin/env bash
# Retrains classifiers/final-classifier.xml. DATA holds faces.tar.gz and backgrounds.tar.gz, which docs/credits.md describes.
set -euo pipefail
(($# >= 1)) || { echo "usage: $0 DATA [OUTPUT_FOLDER]" >&2; exit 2; }
root=$(cd "$(dirname "$0")/.." && pwd)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
for set in faces backgrounds; do tar -xzf "$1/$set.tar.gz" -C "$work"; done

"$root/build/rankface" train --faces "$work/faces" --backgrounds "$work/backgrounds" --force \
    -o "${2:-$root/classifiers}/final-classifier.xml" --name "final classifier" --stages 160 --blocks 1x1,2x2,2x4,4x2 \
    --miss-rate 0.2 --blur 0 --occlusion 0 --precision 16 --stride 1
