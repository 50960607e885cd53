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

source "$root/scripts/train_settings.sh"
amount() { if [[ $trial ]]; then echo "$2"; else echo "$1"; fi; }
# step NAME ARGUMENT...: its name is its seed, and it is passed over if it has been done.
step() {
    [[ -e $1.done ]] && return
    echo "== $1" >&2
    "$python" "$root/tools/training/networks" --store store --model "$start/model.json" \
        --seed "$(cksum <<<"$1" | cut -d ' ' -f 1)" "${@:2}"
    touch "$1.done"
}
mine() { step "$1" mine --program "${RANKFACE:-$root/build/rankface}" -o "$1.npy" "${@:2}"; }
# fit NAME-LEG STEPS FIRST_RATE LAST_RATE [OPTION...]
fit() { step "$1" fit "${1%-*}" --steps "$(amount "$2" 2)" --rates "$3" "$4" -o "$1.net" "${precision[@]}" "${@:5}"; }

# both FIRST SECOND: runs two functions at once, on a core each.
both() {
    "$1" &
    "$2"
    wait $!
}

# quantise NAME FILE NEGATIVES
quantise() { step "$1-bytes" quantise "$1" "$2" --negatives "$3" --batches "$(amount 24 1)" -o "model/$1.net"; }

proposed=(--proposer "$start/proposer.net" --least=-2.5 --judge "$start/refiner.net")
upright_mistakes() { mine refined "${proposed[@]}" --threshold=-5.5; }
other_backgrounds() {
    mine plain
    mine animals "${proposed[@]}" --threshold=-5 --animals --angles 0,45,90,135,180,-135,-90,-45 --min-size 28
    mine turned "${proposed[@]}" --threshold=-4 --angles 60,180,-90 --photos 3000
    mine slid --proposer "$start/proposer.net" --least=-2.6 --photos 24000
    mine slid-small --proposer "$start/small-proposer.net" --least=-1.8 --photos 20000
}

# Photos of animals are few, so they count twice.
negatives=(--negatives refined.npy plain.npy turned.npy animals.npy animals.npy)
# The later legs see more doubtful boxes, which are most like the faces that the earlier ones miss.
doubtful=(--doubtful 44)
# teach LEG STEPS FIRST_RATE LAST_RATE [OPTION...]: a further leg of the judge, with the refiner as its pupil.
teach() {
    fit "judge-$1" "${@:2:3}" --from "judge-$(($1 - 1)).net" "${negatives[@]}" "${doubtful[@]}" \
        --pupil refiner "refiner-$(($1 - 3)).net" "refiner-$(($1 - 2)).net" "${@:5}"
}
judge() {
    fit judge-1 7000 0.7 0.5 --from "$start/refiner.net" "${negatives[@]}"
    fit judge-2 6000 0.5 0.25 --from judge-1.net "${negatives[@]}"
    fit judge-3 4500 0.25 0 --from judge-2.net "${negatives[@]}" --pupil refiner "$start/refiner.net" refiner-1.net
    teach 4 4600 0.55 0.45
    teach 5 4600 0.45 0.35
    teach 6 4600 0.35 0.24
    teach 7 4600 0.24 0.12
    teach 8 4600 0.12 0
    teach 9 1200 0.1 0 --trust-crops
    quantise judge judge-9.net refined.npy
    quantise refiner refiner-7.net refined.npy
}
proposers() {
    fit proposer-1 15000 0.6 0 --from "$start/proposer.net" --negatives slid.npy plain.npy animals.npy
    mine slid-2 --proposer proposer-1.net --least=-2.6 --photos 24000
    fit proposer-2 20000 0.55 0.28 --from proposer-1.net --negatives slid{,-2}.npy plain.npy animals.npy "${doubtful[@]}"
    mine slid-3 --proposer proposer-2.net --least=-2.6 --photos 24000
    fit proposer-3 20000 0.28 0 --from proposer-2.net --negatives slid-{2,3}.npy plain.npy animals.npy "${doubtful[@]}"
    fit small-proposer-1 11000 0.5 0 --from "$start/small-proposer.net" --negatives slid-small.npy plain.npy animals.npy
    mine slid-small-2 --proposer small-proposer-1.net --least=-1.8 --photos 20000
    fit small-proposer-2 32000 0.5 0 --from small-proposer-1.net --negatives slid-small{,-2}.npy plain.npy animals.npy \
        "${doubtful[@]}"
    quantise small-proposer small-proposer-2.net slid.npy
    quantise proposer proposer-3.net slid.npy
}
other_networks() {
    proposers
    fit close-refiner-1 16000 0.7 0 --from "$start/second-refiner.net" "${negatives[@]}"
    fit close-refiner-2 12000 0.55 0.28 --from close-refiner-1.net "${negatives[@]}" "${doubtful[@]}"
    fit close-refiner-3 12000 0.28 0 --from close-refiner-2.net "${negatives[@]}" "${doubtful[@]}"
    quantise close-refiner close-refiner-3.net refined.npy
    quantise screen "$start/screen.net" slid.npy
}

mkdir -p model
step prepare prepare --photos "$photos" --labels "$labels" --teacher "$teacher"
both upright_mistakes other_backgrounds
both judge other_networks
step export export --crops "$(amount 80000 20)" -o export
cp "$root"/classifiers/{model.json,face.xml,face-proposals.xml,landmarks.net} model
echo "The model is in $PWD/model. Choose its presets and thresholds on $PWD/export/set-aside." >&2
