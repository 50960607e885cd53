#!/usr/bin/env bash
# Trains the pyramid network for one leg, into WORK/pyramid.pt. docs/training.md explains the options.
# The first leg goes on from the checkpoint in the repository. Run the same command again for each further leg.
set -euo pipefail
(($# >= 3)) || { echo "usage: $0 PHOTOS WORK --until STEP [--decay STEPS] [--minutes N]" >&2; exit 2; }
root=$(cd "$(dirname "$0")/.." && pwd)
photos=$1
checkpoint=$2/pyramid.pt
mkdir -p "$2"
[[ -e $checkpoint ]] || cp "$root/tools/training/checkpoints/pyramid.pt" "$checkpoint"

source "$root/scripts/train_settings.sh"
exec "$python" "$root/tools/training/networks" train "$checkpoint" --photos "$photos" "${precision[@]}" "${@:3}"
