"""Footage and folders like those that people bring to a review, made from the test data."""

import csv
from collections import defaultdict

import cv2
import numpy as np
from helpers import ffmpeg, write_video
from PIL import Image

SPEAKER = "carphone_pristine.mp4"
# The clip, the second at which the shot starts in it, its length in seconds, and a filter.
SHOTS = [
    (SPEAKER, 0, 3.6, "null"),
    ("meeting.mp4", 0, 4.8, "crop=960:720:0:0"),
    (SPEAKER, 1, 2.8, "crop=132:108:10:10"),
    ("station.mp4", 0, 4, "crop=1120:840"),
    ("sorry.mkv", 0, 2.4, "null"),
    (SPEAKER, 0.4, 3.6, "hflip"),
    ("girl.mp4", 0, 6, "null"),
    ("book.mkv", 0, 3.6, "null"),
    (SPEAKER, 2, 2, "eq=brightness=-0.1"),
    ("hand.avi", 0, 4.8, "null"),
    ("meeting.mp4", 4.8, 4.8, "crop=960:720:320:0"),
    (SPEAKER, 0, 3.2, "crop=148:120:0:10"),
    ("man.mp4", 0, 4.4, "null"),
    ("foreman.avi", 0, 2, "null"),
    ("girl.mp4", 12, 4.4, "null"),
    (SPEAKER, 0.4, 3.6, "eq=contrast=1.2"),
]
PIECE_SIZE = (640, 480)
PIECE_RATE = 25
SHOT_STARTS = np.cumsum([0] + [round(shot[2] * PIECE_RATE) for shot in SHOTS])


def write_editors_piece(videos, file):
    """60 seconds in 16 shots, six of which show the speaker."""
    inputs = []
    chains = ""
    for number, (clip, start, seconds, change) in enumerate(SHOTS):
        inputs += ["-i", videos / clip]  # Seeking would spoil the clip whose key frames are marked wrongly.
        chains += f"[{number}:v]trim=start={start},setpts=PTS-STARTPTS,{change},fps={PIECE_RATE},"
        chains += f"trim=end_frame={round(seconds * PIECE_RATE)},"
        chains += "scale={}:{},setsar=1,format=yuv420p[s{}];".format(*PIECE_SIZE, number)
    chains += "".join(f"[s{number}]" for number in range(len(SHOTS))) + f"concat={len(SHOTS)},setpts=N/{PIECE_RATE}/TB"
    ffmpeg(*inputs, "-filter_complex", chains, "-an", "-r", PIECE_RATE, "-preset", "veryfast", "-crf", 18, file)


def labels_in(table):
    boxes = defaultdict(list)
    for row in csv.DictReader(table.read_text().splitlines()):
        if row.get("view") != "back":
            boxes[row["image"]].append([float(row[key]) for key in "xywh"])
    return {name: np.array(rows) for name, rows in boxes.items()}


def write_pan(photo, boxes, file, size=(640, 480), frames=75):
    """Pans and zooms across a photo, brightened so that only a mask is black. Returns the labels of each frame."""
    grey = 48 + (cv2.imread(str(photo), 0) * (1 - 48 / 255)).astype(np.uint8)
    views = []
    moved = []
    for share in np.linspace(0, 1, frames):
        scale = 1 + 0.2 * share
        corner = (np.array(grey.shape[::-1]) * scale - size) * (share, 0.3 + 0.3 * share)
        views.append(cv2.warpAffine(grey, np.column_stack([np.eye(2) * scale, -corner]), size, borderValue=128))
        moved.append(boxes * scale - [*corner, 0, 0])
    write_video(file, views)
    return moved


# For each of the teacher's two pupils: the clip, the frames that go into photos, and the square of the head in them.
PUPILS = [
    ("carphone_pristine.mp4", range(0, 120, 10), (38, 10, 100)),
    ("book.mkv", [0, 4, 8, 12, 96, 100, 104, 108], (248, 80, 110)),
]
HEAD_SIDE = 128


def write_teachers_folder(data, folder):
    """60 group photos. Some have the head of one pupil in their top left corner, or of the other in the top right.

    Gives for each pupil the names of those photos.
    """
    folder.mkdir()
    groups = [name for name, boxes in sorted(labels_in(data / "wild/labels.csv").items()) if 4 <= len(boxes) <= 20]
    photos = {f"{number:02}.jpg": Image.open(data / "wild/images" / name) for number, name in enumerate(groups[:60])}
    shown_in = []
    for pupil, (clip, frames, (x, y, side)) in enumerate(PUPILS):
        shown_in.append(list(photos)[:: 5 + 2 * pupil][: len(frames)])
        for name, frame in zip(shown_in[-1], frames, strict=True):
            cut = f"select=eq(n\\,{frame}),crop={side}:{side}:{x}:{y},scale={HEAD_SIDE}:{HEAD_SIDE}"
            raw = ffmpeg(
                "-i", data / "video" / clip, "-vf", cut, "-frames:v", 1, "-f", "rawvideo", "-pix_fmt", "rgb24", "-"
            )
            head = Image.frombytes("RGB", (HEAD_SIDE, HEAD_SIDE), raw.stdout)
            photos[name].paste(head, (pupil * (photos[name].width - HEAD_SIDE), 0))
    for name, photo in photos.items():
        photo.save(folder / name, quality=92)
    return shown_in
