#!/usr/bin/env bash
# Trains the networks with which the built-in model finds faces, from nothing, into WORK/model. docs/training.md explains.
# Run the same command again to go on after a stop. --trial takes a few steps of each part, to try the recipe.
set -euo pipefail
trial=
[[ ${1:-} == --trial ]] && trial=yes && shift
(($# == 2 || $# == 3)) || { echo "usage: $0 [--trial] PHOTOS WORK [LABELS]" >&2; exit 2; }
root=$(cd "$(dirname "$0")/.." && pwd)
photos=(--photos "$(realpath "$1")" --labels "$(realpath "${3:-$root/tools/training/labels}")")
mkdir -p "$2/model"
cd "$2"
cp "$root"/classifiers/{model.json,face.xml,face-proposals.xml,landmarks.net} model

source "$root/scripts/train_settings.sh"
amount() { if [[ $trial ]]; then echo "$2"; else echo "$1"; fi; }
# step NAME ARGUMENT...: its name is its seed, and it is passed over if it has been done.
step() {
    [[ -e $1.done ]] && return
    echo "== $1" >&2
    "$python" "$root/tools/training/networks" --store store --model model/model.json \
        --seed "$(cksum <<<"$1" | cut -d ' ' -f 1)" "${@:2}"
    touch "$1.done"
}
mine() { step "$1" mine --program "${RANKFACE:-$root/build/rankface}" -o "$1.npy" "${@:2}"; }
# fit NAME-LEG STEPS FIRST_RATE LAST_RATE [OPTION...]
fit() { step "$1" fit "${1%-*}" --steps "$(amount "$2" 2)" --rates "$3" "$4" -o "$1.net" "${precision[@]}" "${@:5}"; }
quantise() { step "$1-bytes" quantise "$1" "$2" --negatives refined.npy --batches "$(amount 24 1)" -o "model/$1.net"; }

step pyramid train pyramid.pt "${photos[@]}" "${precision[@]}" --minutes inf \
    --until "$(amount 105000 2)" --decay "$(amount 32000 1)"
step pyramid-bytes convert pyramid.pt "${photos[@]}" --mosaics "$(amount 128 4)" -o model/pyramid.net

step prepare prepare "${photos[@]}" --landmarks model/landmarks.net
mine plain
mine proposed --proposer pyramid --photos 14000
mine scanned --proposer cascade --photos 6000
mine turned --proposer pyramid --angles 60,180,-90 --photos 2000
negatives=(--negatives plain.npy proposed.npy scanned.npy turned.npy)
fit refiner-1 12000 1 0.5 "${negatives[@]}"

# The later steps of a preset see the boxes as the refiner has moved them.
mine refined --proposer pyramid --refiner refiner-1.net --threshold=-5.5
negatives+=(refined.npy)
fit refiner-2 36000 0.5 0 "${negatives[@]}" --from refiner-1.net
fit judge-1 36000 1 0 "${negatives[@]}"
quantise refiner refiner-2.net
quantise judge judge-1.net

echo "The model is in $PWD/model. Choose its presets and thresholds on the set-aside photos." >&2
