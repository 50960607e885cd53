#!/usr/bin/env bash
# Installs what is missing, builds rankface and runs it with these arguments. Without any, it finds the faces in
# the sample clip: in the window if there is a display, and otherwise as text.
set -euo pipefail
root=$(cd "$(dirname "$0")/.." && pwd)

"$root/scripts/build.sh"
if (($# == 0)); then
    if [[ ${DISPLAY:-} ]]; then set -- view sample:clip; else set -- detect sample:clip; fi
fi
exec "$root/build/rankface" "$@"
