"""Films whose frames show their own number, in files with the timestamps that recorders really write."""

from pathlib import Path

import numpy as np
from helpers import ffmpeg, read_video, write_video
from scenes import ASTRONAUT, SIZE, is_hidden, scene

FRAMES = 72
SIGN = [126, 20, 24, 24]  # Clear of the head and its mask.
CODING = ["-c:v", "libx264", "-preset", "veryfast", "-crf", 12, "-g", 12, "-bf", 2]
BITS = 8


def head_at(number):
    """The head's left edge in this frame. It moves to and fro so fast that the mask of another frame misses it."""
    return 4 * abs(number % 20 - 10)


def frame(number, shade=0):
    picture = scene((head_at(number), ASTRONAUT)) + shade
    for bit in range(BITS):
        picture[88:, 96 + 8 * bit : 104 + 8 * bit] = 200 if number >> bit & 1 else 100
    return picture


def number_of(picture):
    return sum(1 << bit for bit in range(BITS) if picture[92, 100 + 8 * bit] > 150)


def with_pause(file, at):
    pause = f"setpts='(N+if(gte(N,{at}),330,0))/30/TB'"
    ffmpeg("-i", "even.mp4", "-vf", pause, "-fps_mode", "vfr", *CODING, file)


def with_stray(file, at, seconds):
    """One frame has a PTS that is too late by so many seconds."""
    stray = f"setts=pts='if(eq(N\\,{at})\\,PTS+{seconds}/TB\\,PTS)':dts=DTS"
    ffmpeg("-i", "even.mp4", "-c", "copy", "-bsf:v", stray, file)


def joined(file, at):
    """Two recordings one after the other, as `cat` leaves them."""
    ffmpeg("-i", "even.mp4", "-frames:v", at, *CODING, "first.ts")
    ffmpeg("-i", "even.mp4", "-vf", f"trim=start_frame={at},setpts=PTS-STARTPTS", *CODING, "second.ts")
    Path(file).write_bytes(Path("first.ts").read_bytes() + Path("second.ts").read_bytes())


def uneven(file, at):
    ffmpeg("-i", "even.mp4", "-vf", f"setpts='(N+floor(N/{at})*2+floor(N/3))/30/TB'", "-fps_mode", "vfr", *CODING, file)


FAULTS = {
    "pause.ts": with_pause,
    "pause.mkv": with_pause,
    "joined.ts": joined,
    "uneven.mp4": uneven,
    "stray.mkv": lambda file, at: with_stray(file, at, 20),
    "stray.mp4": lambda file, at: with_stray(file, at, 0.5),
    "stray.ts": lambda file, at: with_stray(file, at, 3),
}


def film(fault, at=30, shade=0):
    """Writes the file that `fault` names, in which something is odd about frame `at`."""
    write_video("plain.mp4", [frame(number, shade) for number in range(FRAMES)])
    ffmpeg("-i", "plain.mp4", *CODING, "even.mp4")
    FAULTS[fault](fault, at)
    return fault


def frames_of(copy):
    """The frames of a copy by their numbers."""
    return {number_of(picture): picture for picture in read_video(copy, *SIZE)}


def bare_faces(frames):
    return [number for number, picture in frames.items() if not is_hidden(picture, head_at(number))]


def has_sign_hidden(picture):
    x, y, width, height = SIGN
    return np.all(picture[y + 3 : y + height - 3, x + 3 : x + width - 3] < 40)


def sign_edit(source, start, end):
    """The edit that the window stores when the user draws a fixed box over SIGN, from `start` to `end`."""
    sightings = [[time, *SIGN, 0, 0, "drawn"] for time in (start, end)]
    return {"kind": "draw still", "file": source["file"], "fingerprint": source["fingerprint"], "sightings": sightings}
