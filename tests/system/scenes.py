"""Small photos and videos whose faces are at known places, and what is black in their copies."""

import json
from pathlib import Path

import numpy as np
from helpers import PHOTO, ROOT, pixels, rankface, read_video, write_video
from PIL import Image

HOPPER = ROOT / "assets/grace_hopper.jpg"
SOLID = ["--mask", "solid"]
SIZE = (160, 96)


def head(photo, x, y, side):
    """A head of 64 pixels whose face fills the middle 36, with nothing as dark as a mask."""
    reach = side * 32 / 36
    cut = Image.open(photo).convert("L").crop((x - reach, y - reach, x + reach, y + reach)).resize((64, 64))
    return 60 + np.asarray(cut) * 0.75


ASTRONAUT = head(PHOTO, 224, 122, 92)
ADMIRAL = head(HOPPER, 264, 228, 190)


def scene(*heads):
    """A picture with each head at its distance from the left edge."""
    picture = np.full(SIZE[::-1], 150.0) + np.linspace(-60, 60, SIZE[0])
    for left, picture_of_head in heads:
        picture[16:80, left : left + 64] = picture_of_head
    return picture


def photo(file, *heads):
    """Writes a photo of these heads. By default it shows the astronaut, 8 pixels from the left edge."""
    Path(file).parent.mkdir(parents=True, exist_ok=True)
    Image.fromarray(scene(*heads or [(8, ASTRONAUT)]).astype(np.uint8)).save(file)
    return file


def video(file, frames=12):
    """Writes a video in which the astronaut stands still, 8 pixels from the left edge."""
    write_video(file, [scene((8, ASTRONAUT))] * frames)
    return file


def is_hidden(picture, left=8):
    """Whether the face of the head at `left` is black, in a file or an array."""
    grey = picture if isinstance(picture, np.ndarray) else pixels(picture).max(2)
    return (grey[32:64, left + 16 : left + 48] < 30).mean() > 0.95


def clear_frames(file, left=8):
    return [index for index, frame in enumerate(read_video(file, *SIZE)) if not is_hidden(frame, left)]


def hide(*arguments, **options):
    """Renders with solid masks, and returns what the program said."""
    return rankface("render", *arguments, *SOLID, **options).err


def project(file="p.json"):
    return json.loads(Path(file).read_text())


def add_edit(edit, file="p.json"):
    content = project(file)
    Path(file).write_text(json.dumps(content | {"edits": [*content["edits"], edit]}))


def draw(name, box, file="p.json"):
    """Adds the edit that the window makes of a box that is drawn on a photo."""
    source = next(source for source in project(file)["sources"] if source["file"] == name)
    sightings = [[0, *box, 0, 0, "drawn"]]
    add_edit({"kind": "draw", "file": name, "fingerprint": source["fingerprint"], "sightings": sightings}, file)
