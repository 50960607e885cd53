#!/usr/bin/env bash
# Trains the built-in model's verifier anew, into WORK/model. docs/training.md explains the steps and the two folders of input.
# Run the same command again to go on after a stop. --trial takes a few steps of each part, to try the recipe.
set -euo pipefail
trial=
[[ ${1:-} == --trial ]] && trial=yes && shift
(($# == 3)) || { echo "usage: $0 [--trial] PHOTOS LABELS WORK" >&2; exit 2; }
root=$(cd "$(dirname "$0")/.." && pwd)
photos=$(realpath "$1")
labels=$(realpath "$2")
mkdir -p "$3"
cd "$3"
[[ -d model ]] || cp -r "$root/classifiers" model

# Without these, the allocator hands each batch's memory back to the system and asks for it again.
export MALLOC_TRIM_THRESHOLD_=4000000000 MALLOC_MMAP_THRESHOLD_=1000000000
seed=0
# A step has its own seed, and is passed over if it has been done.
step() {
    local name=$1
    shift
    seed=$((seed + 1))
    [[ -e $name.done ]] && return
    echo "== $name" >&2
    "$@"
    touch "$name.done"
}
amount() { if [[ $trial ]]; then echo "$2"; else echo "$1"; fi; }
networks() { "${PYTHON:-/usr/bin/python3}" "$root/tools/training/networks" --store store --model model/model.json --seed $seed "$@"; }
mine() { step "$1" networks mine --program "$root/build/rankface" -o "$1.npy" "${@:2}"; }
# fit NAME DESIGN STEPS FIRST_RATE LAST_RATE [OPTION...]; the result becomes the model's network.
fit() {
    step "$1" networks fit "$2" --steps "$(amount "$3" 2)" --rates "$4" "$5" -o "$1.net" "${@:6}"
    cp "$1.net" "model/$2.net"
}

step prepare networks prepare --photos "$photos" --labels "$labels"
step export networks export --crops "$(amount 80000 20)" -o export
# The crops are 1.8 face boxes wide, and the zoom takes a window of 1.25 boxes out of them.
step cascade "$root/build/rankface" train --faces export/faces --backgrounds export/backgrounds --force \
    -o model/face-proposals.xml --name "rankface face proposals" --stages "$(amount 256 3)" \
    --positives "$(amount 200000 800)" --window 18x18 --face-box 0.1,0.1,0.8,0.8 --zoom 0.615,0.785 --align 2 \
    --blocks 1x1,2x1,1x2,2x2,4x2,2x4,4x4 --shift 0.9 --rotation 5 --blur 0 --occlusion 0 --miss-rate 0.07 --levels 3 --threshold 0

mine random
fit proposer-1 proposer 2000 1 0.5 --negatives random.npy
fit screen-1 screen 2000 1 0.5 --negatives random.npy
fit landmarks landmarks 14000 1 0

# Each network learns from the mistakes of the steps before it, and then from its own.
mine proposed-1 --preset thorough --after proposals --threshold=-2 --photos 12000
fit proposer-2 proposer 8000 1 0.6 --from proposer-1.net --negatives random.npy proposed-1.npy
mine cascaded --preset balanced --after proposals --threshold=-100
fit screen-2 screen 8000 1 0.3 --from screen-1.net --negatives cascaded.npy
mine screened --preset balanced --after screen --threshold=-2.5 --photos 24000
fit refiner-1 refiner 10000 1 0.9 --negatives screened.npy proposed-1.npy
mine refined-1 --preset thorough --threshold=-1.5 --photos 18000
fit refiner-2 refiner 5000 0.9 0.8 --from refiner-1.net --negatives refined-1.npy
fit screen-3 screen 16000 0.8 0.1 --from screen-2.net --negatives screened.npy refined-1.npy
mine proposed-2 --preset thorough --after proposals --threshold=-1 --photos 16000
fit proposer-3 proposer 8000 0.6 0 --from proposer-2.net --negatives proposed-2.npy random.npy
mine refined-2 --preset thorough --threshold=-2
fit refiner-3 refiner 8000 0.8 0.5 --from refiner-2.net --negatives refined-1.npy refined-2.npy
fit screen-4 screen 9000 0.4 0 --from screen-3.net --negatives screened.npy refined-1.npy
mine refined-3 --preset thorough --threshold=-2 --min-size 14 --photos 6000
mine refined-4 --preset fast --threshold=-2.5 --min-size 16 --photos 16000
fit refiner-4 refiner 11000 0.5 0 --from refiner-3.net --negatives refined-{1,2,3,4}.npy
echo "The model is in $PWD/model. Choose its presets and thresholds on $PWD/export/set-aside." >&2
