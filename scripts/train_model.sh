#!/usr/bin/env bash
# Trains the built-in model's networks, into WORK/model. docs/training.md explains the steps and the inputs.
# Run the same command again to go on after a stop. --trial takes a few steps of each part, to try the recipe.
set -euo pipefail
trial=
[[ ${1:-} == --trial ]] && trial=yes && shift
(($# == 5)) || { echo "usage: $0 [--trial] PHOTOS LABELS TEACHER START WORK" >&2; exit 2; }
root=$(cd "$(dirname "$0")/.." && pwd)
photos=$(realpath "$1")
labels=$(realpath "$2")
teacher=$(realpath "$3")
start=$(realpath "$4")
mkdir -p "$5"
cd "$5"

# Without these, the allocator hands each batch's memory back to the system and asks for it again.
export MALLOC_TRIM_THRESHOLD_=4000000000 MALLOC_MMAP_THRESHOLD_=1000000000
amount() { if [[ $trial ]]; then echo "$2"; else echo "$1"; fi; }
# step NAME ARGUMENT...: its name is its seed, and it is passed over if it has been done.
step() {
    [[ -e $1.done ]] && return
    echo "== $1" >&2
    "${PYTHON:-/usr/bin/python3}" "$root/tools/training/networks" --store store --model "$start/model.json" \
        --seed "$(cksum <<<"$1" | cut -d ' ' -f 1)" "${@:2}"
    touch "$1.done"
}
mine() { step "$1" mine --program "${RANKFACE:-$root/build/rankface}" -o "$1.npy" "${@:2}"; }
# fit NAME-LEG STEPS FIRST_RATE LAST_RATE [OPTION...]
fit() { step "$1" fit "${1%-*}" --steps "$(amount "$2" 2)" --rates "$3" "$4" -o "$1.net" "${@:5}"; }

# both FIRST SECOND: runs two functions at once, on a core each.
both() {
    "$1" &
    "$2"
    wait $!
}
proposed=(--proposer "$start/proposer.net" --least=-2.5 --threshold=-7)

first_mistakes() { mine refined-0 "${proposed[@]}" --judge "$start/refiner.net" --photos 30000; }
other_backgrounds() {
    mine plain
    mine screened --proposer cascade --judge "$start/screen.net" --threshold=-4 --photos 20000
    mine turned "${proposed[@]}" --threshold=-5 --judge "$start/refiner.net" --angles 60,180,-90 --photos 4000
}

# Each network learns from the mistakes of the steps before it, and then from its own.
refiner() {
    local others=(plain.npy turned.npy screened.npy)
    fit refiner-1 7000 1 0.9 --from "$start/refiner.net" --negatives refined-0.npy "${others[@]}"
    mine refined-1 "${proposed[@]}" --judge refiner-1.net --threshold=-5 --photos 30000
    fit refiner-2 5000 0.9 0.78 --from refiner-1.net --negatives refined-{0,1}.npy "${others[@]}"
    fit refiner-3 15000 0.5 0 --from refiner-2.net --negatives refined-{0,1}.npy "${others[@]}"
}
small_networks() {
    fit small-proposer-1 5000 1 0.7 --negatives plain.npy refined-0.npy
    mine slid-1 --proposer small-proposer-1.net --least=-1.5 --photos 16000
    fit small-proposer-2 14000 1 0.6 --from small-proposer-1.net --negatives plain.npy slid-1.npy
    mine slid-2 --proposer small-proposer-2.net --least=-1.8 --photos 30000
    fit small-proposer-3 22000 0.6 0 --from small-proposer-2.net --negatives plain.npy slid-2.npy
    fit screen-1 26000 1 0 --from "$start/screen.net" --negatives screened.npy slid-2.npy refined-0.npy turned.npy
    fit landmarks-1 8000 0.4 0 --from "$start/landmarks.net"
    # The new weights are far better in profile, and a little worse from the front.
    step landmarks-2 blend landmarks landmarks-1.net "$start/landmarks.net" --share 0.25 -o landmarks-2.net
}

step prepare prepare --photos "$photos" --labels "$labels" --teacher "$teacher"
both first_mistakes other_backgrounds
both refiner small_networks
step export export --crops "$(amount 80000 20)" -o export

mkdir -p model
cp "$root"/classifiers/{model.json,face.xml,face-proposals.xml} "$start/proposer.net" model
cp "$start/refiner.net" model/second-refiner.net
for last in small-proposer-3 screen-1 refiner-3 landmarks-2; do cp "$last.net" "model/${last%-*}.net"; done
echo "The model is in $PWD/model. Choose its presets and thresholds on $PWD/export/set-aside." >&2
