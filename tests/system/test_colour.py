"""Every way to a picture gives the search its colours."""

import json
import shutil
from pathlib import Path

import pytest
from helpers import PHOTO, ROOT, detect, ffmpeg
from PIL import Image


@pytest.fixture
def score():
    """The pyramid network's own score for the face in a file. No step dilutes what colour adds to it."""
    shutil.copytree(ROOT / "classifiers", "model")
    model = json.loads(Path("model/model.json").read_text())
    proposer = {"pyramid": {"facePixels": 12, "dropBelow": -3, "calibration": {"slope": 10, "offset": 30}}}
    model["verifier"]["presets"]["balanced"] |= {"proposers": [proposer], "steps": []}
    Path("model/model.json").write_text(json.dumps(model))
    return lambda file: detect(file, "--model", "model", "--no-track", "--min-size", 80)[0]["faces"][0]["score"]


@pytest.fixture
def is_in_colour(score):
    """Whether a file's score is far nearer to that of the photo than to that of its grey or its false colours."""
    photo = Image.open(PHOTO).convert("RGB")
    luma, blue, red = photo.convert("YCbCr").split()
    photo.save("colour.png")
    luma.save("grey.png")
    Image.merge("YCbCr", (luma, red, blue)).convert("RGB").save("swapped.png")
    right, *wrong = map(score, ("colour.png", "grey.png", "swapped.png"))
    return lambda file: 2 * abs(score(file) - right) < min(abs(each - right) for each in wrong)


@pytest.mark.parametrize("options", [{"subsampling": 0}, {"subsampling": 1}, {"subsampling": 2, "progressive": True}])
def test_a_jpeg_with_any_subsampling(is_in_colour, options):
    Image.open(PHOTO).save("photo.jpg", quality=98, **options)
    assert is_in_colour("photo.jpg")


def test_a_jpeg_that_is_stored_on_its_side(is_in_colour):
    exif = Image.Exif()
    exif[0x112] = 6
    Image.open(PHOTO).rotate(90).save("photo.jpg", quality=98, exif=exif)
    assert is_in_colour("photo.jpg")


@pytest.mark.parametrize("pixels", ["yuv420p", "yuv422p", "yuv444p", "yuv420p10le", "nv12", "yuyv422", "bgr24"])
def test_a_video_in_any_pixel_format(is_in_colour, pixels):
    ffmpeg("-i", "colour.png", "-pix_fmt", pixels, "-c:v", "rawvideo", "video.nut")
    assert is_in_colour("video.nut")
