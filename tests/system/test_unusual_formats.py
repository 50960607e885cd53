"""Files that only some programs write are read as a player shows them, or are refused by name."""

from pathlib import Path

import numpy as np
import pytest
from helpers import detect, ffmpeg, pixels, rankface, read_video, run
from PIL import Image
from scenes import ASTRONAUT, SIZE, clear_frames, hide, photo, scene, video

PICTURE = scene((8, ASTRONAUT)).astype(np.uint8)


def face_counts(file):
    return [len(record["faces"]) for record in detect(file)]


def test_an_unused_fourth_byte_is_no_transparency():
    ffmpeg("-i", video("in.mp4", 3), "-vf", "format=bgra,lutrgb=a=0", "-c:v", "rawvideo", "in.avi")
    assert face_counts("in.avi") == [1, 1, 1]
    hide("in.avi", "-o", "out.mp4")
    assert clear_frames("out.mp4") == []
    assert read_video("out.mp4", *SIZE)[:, :, 120:].mean() == pytest.approx(PICTURE[:, 120:].mean(), abs=4)


@pytest.mark.parametrize("name", ["a.png", "a.tif", "a.pgm", "a.mkv"])
@pytest.mark.parametrize("lowest", [0, 30_000])
def test_16_bits_of_which_a_narrow_band_is_used_show_their_face(name, lowest):
    samples = PICTURE.astype("<u2") + lowest
    samples[0, 0] = 65535  # A hot pixel.
    samples.tofile("raw")
    coding = ["-c:v", "ffv1"] if name == "a.mkv" else []
    ffmpeg("-f", "rawvideo", "-pix_fmt", "gray16le", "-s", "160x96", "-i", "raw", *coding, name)
    assert face_counts(name) == [1]


def test_an_animated_jpeg_xl_is_refused_by_name():
    black_then_white = (
        "ff0a41044d0020270012b0002800b8005de5120000152aa38c1bbc9cebf9f24387c5b48deb0c6db56d6149a2c838364927704812491aa0"
        "253318ceaa24010012b0200a00d0005de5120000152aa38c1bbc9cebf9f24387c5b48deb0c6db56d6149a2c838364927704812eb30c605"
        "1886010060e64a86d1549200"
    )
    Path("a.jxl").write_bytes(bytes.fromhex(black_then_white))
    assert "animated" in rankface("detect", "a.jxl", status=1).err


def test_an_animated_png_is_copied_as_one():
    ffmpeg("-i", video("in.mp4", 4), "-f", "apng", "in.png")
    hide("in.png", "-o", "out.png")
    assert Image.open("out.png").n_frames == 4
    assert clear_frames("out.png") == []


def test_a_bigtiff_is_read():
    run("convert", photo("a.png"), "TIFF64:big.tif")
    assert Path("big.tif").read_bytes()[2:4] in (b"+\0", b"\0+")
    expected = detect("a.png")[0]["faces"]
    assert expected
    assert detect("big.tif")[0]["faces"] == expected


@pytest.mark.parametrize(("kind", "scale"), [(np.uint8, 1), (np.uint16, 257)])
def test_a_grey_array_is_filtered_as_its_png_is(kind, scale):
    np.save("a.npy", PICTURE.astype(kind) * kind(scale))
    for name in (photo("a.png"), "a.npy"):
        rankface("filter", name, "--preprocess", "gaussian_horizontal", "-o", f"{name}.png")
    assert np.abs(pixels("a.npy.png") - pixels("a.png.png")).max() <= 1
