#!/usr/bin/env bash
# Makes assets/sample.mp4 from the two portraits beside it: they drift, and one rocks from side to side.
set -euo pipefail
cd "$(dirname "$0")/../assets"
ffmpeg -nostdin -v error -y -f lavfi -i color=c=0x30343c:s=640x480:r=30:d=4 -loop 1 -framerate 30 -i astronaut.jpg \
    -loop 1 -framerate 30 -i grace_hopper.jpg -filter_complex "
        [1]crop=300:360:80:0[left];
        [2]scale=256:300,format=rgba,rotate=0.25*sin(PI*t/2):c=black@0:ow=340:oh=380[right];
        [0][left]overlay=x=20+18*sin(PI*t/2):y=60+45*sin(PI*t):shortest=1[first];
        [first][right]overlay=x=310:y=50+40*cos(PI*t/2):shortest=1" \
    -c:v libx264 -crf 28 -g 60 -pix_fmt yuv420p -movflags +faststart -map_metadata -1 sample.mp4
