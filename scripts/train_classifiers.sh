#!/usr/bin/env bash
# Retrains a cascade that runs alone: face.xml or final-classifier.xml. train_model.sh trains the rest of the model.
# DATA holds faces.tar.gz and backgrounds.tar.gz; docs/model-card.md says what they are.
set -euo pipefail
usage() { echo "usage: $0 DATA face|final [OUTPUT_FOLDER]" >&2; exit 2; }
(($# >= 2)) || usage
root=$(cd "$(dirname "$0")/.." && pwd)
out=${3:-$root/classifiers}
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
for set in faces backgrounds; do tar -xzf "$1/$set.tar.gz" -C "$work"; done

train() { "$root/build/rankface" train --faces "$work/faces" --backgrounds "$work/backgrounds" --force "$@"; }

case $2 in
face)
    train -o "$out/face.xml" --name "rankface faces" --stages 1000 --blocks 1x1,2x1,1x2,2x2,4x2,2x4,4x4 \
        --miss-rate 0.05 --blur 0.2 --occlusion 0 --levels 8 --threshold 8.5 ;;
final)
    train -o "$out/final-classifier.xml" --name "final classifier" --stages 160 --blocks 1x1,2x2,2x4,4x2 \
        --miss-rate 0.2 --blur 0 --occlusion 0 --precision 16 --stride 1 ;;
*) usage ;;
esac
