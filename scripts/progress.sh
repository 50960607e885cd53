#!/usr/bin/env bash
# Runs a long command with one line of progress in place of its output: scripts/progress.sh LABEL COMMAND...
# The output is shown only if the command fails.
set -uo pipefail
label=$1
shift
log=$(mktemp)
trap 'rm -f "$log"' EXIT

# Ninja's "[3/90]", Make's "[ 3%]", and the status lines of apt, which downloads and then installs.
show_progress() {
    local line percent shown=0
    while IFS= read -r line; do
        if [[ $line =~ ^\[([0-9]+)/([0-9]+)\] ]]; then
            percent=$((100 * BASH_REMATCH[1] / BASH_REMATCH[2]))
        elif [[ $line =~ ^\[\ *([0-9]+)%\] ]]; then
            percent=${BASH_REMATCH[1]}
        elif [[ $line =~ ^(dl|pm)status:[^\ ]*:([0-9]+)\.[0-9]*: ]]; then
            percent=$((BASH_REMATCH[2] / 2))
            [[ ${BASH_REMATCH[1]} == pm ]] && percent=$((percent + 50))
        else
            continue
        fi
        if [[ -t 2 ]]; then
            printf '\r%s... %d%% ' "$label" "$percent"
        elif ((percent / 10 > shown)); then
            shown=$((percent / 10))
            printf '%d%% ' "$percent"
        fi
    done
}

printf '%s... ' "$label" >&2
if "$@" 2>&1 | tee "$log" | show_progress >&2; then
    echo "done in $SECONDS s" >&2
else
    echo "FAILED" >&2
    grep -Ev '^(\[[ 0-9/%]+\]|(dl|pm)status:)' "$log" | tail -n 60 >&2
    exit 1
fi
