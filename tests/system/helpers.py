import json
import os
import re
import subprocess
import time
from pathlib import Path

import numpy as np
from PIL import Image

ROOT = Path(__file__).resolve().parents[2]
BUILD = ROOT / "build"
PROGRAM = Path(os.environ.get("RANKFACE_PROGRAM", BUILD / "rankface"))
ON_WINDOWS = PROGRAM != BUILD / "rankface"
DATA = (ROOT / os.environ.get("RANKFACE_DATA", "../shared/data")).resolve()
PHOTO = ROOT / "assets/astronaut.jpg"
CLIP = ROOT / "assets/sample.mp4"
SCRIPTS = ROOT / "assets/scripts"


class Text(str):
    """Text that a program wrote. `in` takes numbers whole, so "0 faces" is in neither "10 faces" nor "1.0 faces"."""

    def __contains__(self, phrase):
        before = r"(?<!\d)(?<!\d\.)" if phrase[:1].isdigit() else ""
        after = r"(?!\.?\d)" if phrase[-1:].isdigit() else ""
        return re.search(before + re.escape(phrase) + after, self) is not None

    def splitlines(self):
        return [Text(line) for line in super().splitlines()]


def run(*command, status=0, timeout=240, **options):
    """Asserts the exit status, unless `status` is None. The timeout is only there to end a command that hangs."""
    result = subprocess.run([str(word) for word in command], capture_output=True, timeout=timeout, **options)
    result.out = Text(result.stdout.decode(errors="replace"))
    result.err = Text(result.stderr.decode(errors="replace"))
    assert status is None or result.returncode == status, result.out[-2000:] + result.err[-2000:]
    return result


def rankface(*arguments, **options):
    return run(PROGRAM, *arguments, **options)


class Process(subprocess.Popen):
    def __exit__(self, failure, *rest):
        if failure:
            self.kill()  # Or a test that has failed would wait for it for ever.
        return super().__exit__(failure, *rest)


def start(*arguments, **options):
    return Process([str(word) for word in (PROGRAM, *arguments)], **options)


def said_by(process):
    """Waits for a process that was started with `stderr=PIPE`, and returns its messages."""
    return Text(process.communicate(timeout=240)[1].decode())


def read_page(file):
    return Text(Path(file).read_text())


def native(name):
    """Spells a path as the program does when it joins a folder and a name: with backslashes on Windows."""
    return name.replace("/", "\\") if ON_WINDOWS else name


def records(result):
    return [json.loads(line) for line in result.stdout.splitlines()]


def detect(*arguments, **options):
    return records(rankface("detect", *arguments, **options))


def ffmpeg(*arguments):
    return run("ffmpeg", "-nostdin", "-v", "error", "-y", *arguments)


def write_video(file, frames):
    """Encodes grey frames at 30 a second, almost without loss."""
    height, width = frames[0].shape
    source = ["-f", "rawvideo", "-pix_fmt", "gray", "-s", f"{width}x{height}", "-r", 30, "-i", "-"]
    coding = ["-pix_fmt", "yuv420p", "-preset", "ultrafast", "-crf", 12]
    run("ffmpeg", "-v", "error", "-y", *source, *coding, file, input=np.array(frames, np.uint8).tobytes())


def read_video(file, width, height):
    raw = ffmpeg("-i", file, "-f", "rawvideo", "-pix_fmt", "gray", "-").stdout
    return np.frombuffer(raw, np.uint8).reshape(-1, height, width)


def probe(file):
    return json.loads(run("ffprobe", "-v", "error", "-show_streams", "-show_format", "-of", "json", file).out)


def pixels(file):
    return np.asarray(Image.open(file).convert("RGB")).astype(int)


def iou(a, b):
    width = min(a["x"] + a["w"], b["x"] + b["w"]) - max(a["x"], b["x"])
    height = min(a["y"] + a["h"], b["y"] + b["h"]) - max(a["y"], b["y"])
    shared = max(width, 0) * max(height, 0)
    return shared / (a["w"] * a["h"] + b["w"] * b["h"] - shared)


def assert_same_faces(found, expected):
    """Asserts that two records have the same faces. Their pictures may differ in size."""
    scale = expected["width"] / found["width"]
    boxes = [{key: face[key] * scale for key in "xywh"} for face in found["faces"]]
    assert boxes, found
    assert len(boxes) == len(expected["faces"]), found
    assert all(max(iou(box, face) for box in boxes) > 0.75 for face in expected["faces"]), found


def eventually(condition, explain=lambda: "", seconds=40):
    started = time.monotonic()
    while not (result := condition()):
        waited = time.monotonic() - started
        assert waited < seconds, f"it did not come true in time {explain()}"
        time.sleep(min(0.03 + waited / 10, 0.3))  # Asking often would slow the work that is awaited.
    return result


def sound_of(file):
    """The first sound track as a player plays it, at 8000 samples a second."""
    return np.frombuffer(ffmpeg("-i", file, "-map", "0:a:0", "-ac", 1, "-ar", 8000, "-f", "f32le", "-").stdout, "f4")


def detail(area):
    """The mean difference between neighbouring pixels. It is near 0 under a mask."""
    return np.abs(np.diff(np.asarray(area, int))).mean()
