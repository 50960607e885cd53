#!/usr/bin/env bash
# Retrains what is in classifiers/. DATA holds faces.tar.gz and backgrounds.tar.gz; docs/model-card.md says what they are.
set -euo pipefail
usage() { echo "usage: $0 DATA face|proposals|final|verifier [OUTPUT_FOLDER]" >&2; exit 2; }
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
proposals)
    train -o "$out/face-proposals.xml" --name "rankface face proposals" --window 16x16 --stages 128 \
        --blocks 1x1,2x1,1x2,2x2,3x3,4x2,2x4 --miss-rate 0.12 --rotation 12 --blur 0.35 --occlusion 0.25 \
        --positives 200000 --levels 3 ;;
final)
    train -o "$out/final-classifier.xml" --name "final classifier" --stages 160 --blocks 1x1,2x2,2x4,4x2 \
        --miss-rate 0.2 --blur 0 --occlusion 0 --precision 16 --stride 1 ;;
verifier)
    "$root/scripts/packages.sh" test train
    "$root/build/rankface" mine --classifier "$root/classifiers/face-proposals.xml" --backgrounds "$work/backgrounds" \
        -o "$work/negatives.npy"
    # Without these, the allocator hands each batch's memory back to the system and asks for it again.
    MALLOC_TRIM_THRESHOLD_=4000000000 MALLOC_MMAP_THRESHOLD_=1000000000 /usr/bin/python3 \
        "$root/detector/verifier/train_verifier.py" --faces "$work/faces" --negatives "$work/negatives.npy" \
        -o "$out/face-verifier.bin" ;;
*) usage ;;
esac
