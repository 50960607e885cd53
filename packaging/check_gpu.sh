#!/bin/sh
# Validates rankface on this machine's graphics card, tunes and times it, and writes rankface-report.txt into the working
# folder. The report names the processor, the card and its driver, and nothing else about the machine or its user.
# Usage: check_gpu.sh [WxH...]   (default: 720p, 1080p and 4K; the second size is also used for the other checks)
here=$(cd "$(dirname "$0")" && pwd)
program=$here/rankface
[ -x "$program" ] || program=$here/../build/rankface # In a checkout.
export LD_LIBRARY_PATH="$here/lib${LD_LIBRARY_PATH:+:$LD_LIBRARY_PATH}"
[ $# -gt 0 ] || set -- 1280x720 1920x1080 3840x2160
main_size=${2:-$1}
report=rankface-report.txt
deadline=$(($(date +%s) + 180))
failed=0

# Gives a command at most so many seconds, and less if the three minutes would be over by then.
run() {
    seconds=$1
    shift
    left=$((deadline - $(date +%s)))
    [ "$left" -ge "$seconds" ] || seconds=$left
    echo "Running rankface $*" >&2
    printf '\n##### rankface %s\n\n' "$*" >>"$report"
    if [ "$seconds" -gt 0 ]; then
        # A driver that is compiling ignores SIGTERM.
        output=$(timeout --signal KILL "$seconds" "$program" "$@" 2>&1)
        status=$?
    else
        output="The time was up."
        status=1
    fi
    # The note on where the tuning was written has the user's home in it.
    printf '%s\n' "$output" | grep -v '^rankface: wrote ' >>"$report"
    case $status:$output in
    0:*"refused the shader"*) failed=1 ;;
    0:*) ;;
    137:*) echo "It was stopped after $seconds seconds." >>"$report" && failed=1 ;;
    *) failed=1 ;;
    esac
}

{ "$program" --version && uname -sm && grep -m1 'model name' /proc/cpuinfo; } >"$report"
# These two have failed on a card, for a cause that was never found. So they come first.
run 60 validate --size "$main_size"
run 20 bench sample:photo --tile "$main_size" --no-verify --no-track --backend gpu
run 100 bench sample:photo --tile "$main_size" --tune --seconds 0.2
for size in "$@"; do
    for backend in cpu gpu; do
        for search in --preset=balanced --preset=thorough --no-verify; do
            run 20 bench sample:photo --tile "$size" --backend $backend $search --seconds 0.3
        done
    done
done
[ $failed = 0 ] && echo "Every check passed. The report is $PWD/$report" || echo "A check FAILED; see $PWD/$report"
exit $failed
