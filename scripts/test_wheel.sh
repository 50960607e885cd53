#!/usr/bin/env bash
# Installs the wheel of scripts/build_wheel.sh in a new root of Debian that has only Python, pip and NumPy. There it runs the
# README's Python, and detects and hides the faces in a video. It must run as root.
# Usage: scripts/test_wheel.sh bookworm|trixie FOLDER. A folder from an earlier run is used again.
set -euo pipefail
(($# == 2)) || { echo "usage: $0 bookworm|trixie FOLDER" >&2; exit 2; }
checkout=$(cd "$(dirname "$0")/.." && pwd)
root=$(realpath -m "$2")

"$checkout/scripts/packages.sh" roots
[[ -x $root/usr/bin/python3 ]] || "$checkout/scripts/progress.sh" "Making a root of $1" \
    mmdebstrap --variant=apt --include=python3-numpy,python3-venv "$1" "$root"
rm -rf "$root/trial" && mkdir "$root/trial"
cp "$checkout"/build-wheel/*.whl "$checkout/assets/sample.mp4" "$root/trial"
sed -n '/^```python$/,/^```$/{/^```/!p}' "$checkout/README.md" >"$root/trial/readme.py"
cat >"$root/trial/run.sh" <<'END'
set -euo pipefail
cd /trial
python3 -m venv --system-site-packages environment
PATH=$PWD/environment/bin:$PATH
pip install --quiet --no-index ./*.whl
python readme.py | grep -q .
faces() { rankface detect "$1" --no-track | grep -c '"id"' || true; }
rankface render sample.mp4 -o program.mp4 --mask solid
python -c 'import rankface; rankface.render("sample.mp4", "python.webm", mask="solid")'
for name in photo.{avif,heic,tiff,webp}; do
    rankface render sample:photo -o $name --mask none
    (($(faces $name) == 1))
done
(($(faces sample.mp4) > 100 && $(faces program.mp4) == 0 && $(faces python.webm) == 0))
(($(rankface detect program.mp4 | wc -l) == $(rankface detect sample.mp4 | wc -l)))
END

# The mounts end with the namespace, so the folder can be deleted afterwards.
unshare --mount bash -euc '
    mount -t proc proc "$0/proc"
    mount --rbind /dev "$0/dev"
    chroot "$0" env -i HOME=/root LANG=C.UTF-8 PATH=/usr/bin bash /trial/run.sh' "$root"
echo "The wheel works on $1."
