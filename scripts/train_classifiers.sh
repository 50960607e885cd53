#!/usr/bin/env bash
# Retrains a cascade that runs alone: face.xml or final-classifier.xml. train_model.sh trains the rest of the model.
# docs/model-card.md says what PHOTOS holds, and what the files faces.tar.gz and backgrounds.tar.gz in DATA are.
set -euo pipefail
usage() { echo "usage: $0 PHOTOS face [OUTPUT_FOLDER], or $0 DATA final [OUTPUT_FOLDER]" >&2; exit 2; }
(($# >= 2)) || usage
root=$(cd "$(dirname "$0")/.." && pwd)
out=${3:-$root/classifiers}
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
source "$root/scripts/train_settings.sh"

train() { "$root/build/rankface" train --force "$@"; }

case $2 in
face)
    "$python" "$root/tools/training/networks" tabulate --photos "$1" -o "$work"
    train --labels "$work/training.csv" --photos "$1" --ignore-below 22 -o "$out/face.xml" --name "rankface faces" \
        --window 28x28 --face-box 0.0714,0.0714,0.8572,0.8572 --align 2 --blocks 1x1,2x1,1x2,2x2,4x2,2x4,4x4 \
        --positives 500000 --negatives 120000 --zoom 0.78,0.92 --rotation 4 --blur 0.15 --occlusion 0 \
        --stages 2400 --miss-rate 0.05 --lift-shadows --levels 5 --threshold 7.7
    ;;
final)
    for set in faces backgrounds; do tar -xzf "$1/$set.tar.gz" -C "$work"; done
    train --faces "$work/faces" --backgrounds "$work/backgrounds" -o "$out/final-classifier.xml" \
        --name "final classifier" --stages 160 --blocks 1x1,2x2,2x4,4x2 --miss-rate 0.2 --blur 0 --occlusion 0 \
        --precision 16 --stride 1
    ;;
*) usage ;;
esac
