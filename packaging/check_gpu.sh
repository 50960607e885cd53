#!/bin/sh
# Validates rankface on this machine's graphics card, times it, and writes rankface-report.txt into the working folder.
# The report names the processor, the card and its driver, and nothing else about the machine or its user.
# Usage: check_gpu.sh [WxH...]   (default: 720p, 1080p and 4K)
here=$(cd "$(dirname "$0")" && pwd)
export LD_LIBRARY_PATH="$here/lib${LD_LIBRARY_PATH:+:$LD_LIBRARY_PATH}"
[ $# -gt 0 ] || set -- 1280x720 1920x1080 3840x2160
report=rankface-report.txt
failed=0

run() {
    echo "Running rankface $*" >&2
    printf '\n##### rankface %s\n\n' "$*" >>"$report"
    "$here/rankface" "$@" >>"$report" 2>&1 || failed=1
}

{ "$here/rankface" --version && uname -sm && grep -m1 'model name' /proc/cpuinfo; } >"$report"
for size in "$@"; do
    run validate --size "$size"
    for backend in cpu gpu; do
        for search in --preset=balanced --preset=thorough --no-verify; do
            run bench sample:photo --tile "$size" --backend $backend $search
        done
    done
done
[ $failed = 0 ] && echo "Every check passed. The report is $PWD/$report" || echo "A check FAILED; see $PWD/$report"
exit $failed
