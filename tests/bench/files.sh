#!/usr/bin/env bash
# Compares the whole program with ffmpeg on 1080p H.264, and shows its peak memory on short and long inputs.
# The times are processor times, which other work on the machine changes less than it changes the time on a clock.
# Usage: tests/bench/files.sh VIDEO   (needs GNU time)
set -euo pipefail
rankface=$(cd "$(dirname "$0")/../.." && pwd)/build/rankface
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
ff=(ffmpeg -nostdin -v error -y)

measure() {
    command time -o "$work/row" -f "%U %S %M" "${@:2}" >/dev/null 2>&1
    awk -v job="$1" '{ printf "| %s | %.2f | %.0f |\n", job, $1 + $2, $3 / 1024 }' "$work/row"
}

printf '| job | processor time, s | peak memory, MiB |\n|---|---|---|\n'

# Grain gives the clip a camera's bit rate.
"${ff[@]}" -i "$1" -t 2 -an -vf scale=1920:1080,noise=alls=6:allf=t -pix_fmt yuv420p -preset veryfast -b:v 12M "$work/short.mp4"
"${ff[@]}" -stream_loop 9 -i "$work/short.mp4" -c copy "$work/long.mp4"
measure "ffmpeg decodes 20 s" "${ff[@]}" -i "$work/long.mp4" -f null -
measure "detect --min-size 80" "$rankface" detect "$work/long.mp4" --backend cpu --min-size 80
measure "detect" "$rankface" detect "$work/long.mp4" --backend cpu
measure "ffmpeg transcodes 2 s" "${ff[@]}" -i "$work/short.mp4" -c:v libx264 -crf 18 "$work/theirs.mp4"
measure "analyse them" "$rankface" analyse "$work/short.mp4" --backend cpu -o "$work/short.json"
measure "render them from that project, with --mask blur" \
    "$rankface" render "$work/short.mp4" --project "$work/short.json" --backend cpu --mask blur -o "$work/ours.mp4"

"${ff[@]}" -i "$1" -t 2 -an -s 128x96 -r 30 "$work/small.mp4"
"${ff[@]}" -i "$work/small.mp4" -frames:v 1 "$work/photo.jpg"
for minutes in 1 60; do
    "${ff[@]}" -stream_loop $((30 * minutes - 1)) -i "$work/small.mp4" -c copy "$work/looped.mkv"
    measure "detect, $minutes min at 128x96" "$rankface" detect "$work/looped.mkv" --backend cpu
    measure "analyse them" "$rankface" analyse "$work/looped.mkv" --backend cpu --preset fast -o "$work/looped.json" --force
    measure "open that project, and render its first frame" \
        "$rankface" render "$work/looped.mkv" --project "$work/looped.json" --backend cpu --mask blur --end 0.01 \
        -o "$work/first.y4m" --force
done
for count in 100 10000; do
    printf "$work/photo.jpg\n%.0s" $(seq "$count") >"$work/list"
    measure "detect, $count photos" "$rankface" detect --files-from "$work/list" --backend cpu
done

"${ff[@]}" -i "$1" -frames:v 1 -s 3872x2592 "$work/large.jpg"
printf "$work/large.jpg\n%.0s" $(seq 16) >"$work/list"
measure "detect, 16 photos of 10 megapixels, --threads 64" "$rankface" detect --files-from "$work/list" --threads 64
measure "the same with --min-size 96" "$rankface" detect --files-from "$work/list" --threads 64 --min-size 96
measure "hide their faces" "$rankface" render --files-from "$work/list" --threads 64 --mask blur -o "$work/hidden"
measure "100 runs of detect on one small photo" bash -c 'for _ in {1..100}; do "$0" detect "$1"; done' "$rankface" "$work/photo.jpg"
