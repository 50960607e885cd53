#!/usr/bin/env bash
# Runs the README's two commands on a clone of the last commit, in a new root of Debian. It must run as root.
# Usage: scripts/test_fresh_system.sh bookworm|trixie FOLDER. A folder from an earlier run is used again.
set -euo pipefail
(($# == 2)) || { echo "usage: $0 bookworm|trixie FOLDER" >&2; exit 2; }
checkout=$(cd "$(dirname "$0")/.." && pwd)
root=$(realpath -m "$2")

"$checkout/scripts/packages.sh" systems
[[ -x $root/usr/bin/apt-get ]] ||
    "$checkout/scripts/progress.sh" "Making a root of $1" debootstrap --variant=minbase "$1" "$root"
[[ -d $root/rankface ]] || git clone -q "$checkout" "$root/rankface"
git -C "$root/rankface" fetch -q "$checkout" HEAD
git -C "$root/rankface" checkout -q --detach FETCH_HEAD

# The mounts end with the namespace, so the folder can be deleted afterwards.
unshare --mount bash -euc '
    mount -t proc proc "$0/proc"
    mount --rbind /dev "$0/dev"
    chroot "$0" env -i HOME=/root LANG=C.UTF-8 PATH=/usr/sbin:/usr/bin \
        bash -c "cd /rankface && scripts/run.sh | tail -n 1 | grep faces && scripts/test.sh"' "$root"
echo "Both commands passed on $1."
