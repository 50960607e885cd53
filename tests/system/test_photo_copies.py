"""Photos as phones and scanners save them, and copies that are true to them."""

import json
import os
import subprocess
from pathlib import Path

import numpy as np
import pytest
from helpers import PHOTO, PROGRAM, ROOT, assert_same_faces, detail, detect, pixels, rankface, run
from PIL import Image, ImageCms

OTHER = ROOT / "assets/grace_hopper.jpg"
FACE = np.s_[80:164, 182:266, 1]


def tags(file):
    return json.loads(run("exiftool", "-json", "-n", file).out)[0]


def tag(file, *assignments):
    run("exiftool", "-overwrite_original", *assignments, file)


def decoded(file):
    run("heif-convert", file, "decoded.png")
    return pixels("decoded.png")


@pytest.mark.parametrize(
    ("name", "command"),
    [
        ("a.heic", ["heif-enc", "upright.png", "-o"]),
        ("tiled.avif", ["avifenc", "-s", 10, "--grid", "2x2", "upright.png"]),
        ("turned.avif", ["avifenc", "-s", 10, "--irot", 1, "sideways.png"]),
    ],
)
def test_phone_photos_are_read_whole_and_upright_and_written(name, command):
    Image.open(PHOTO).save("upright.png")
    Image.open(PHOTO).rotate(-90).save("sideways.png")
    run(*command, name)
    assert_same_faces(detect(name)[0], detect(PHOTO)[0])
    rankface("render", name, "-o", f"out-{name}", "--mask", "solid")
    copy = decoded(f"out-{name}")
    assert copy[FACE].max() < 30
    assert np.abs(copy - pixels(PHOTO))[250:].mean() < 7


def test_every_page_is_searched_masked_and_written():
    run("convert", OTHER, PHOTO, "-compress", "zip", "pages.tif")
    assert [(page["frame"], len(page["faces"])) for page in detect("pages.tif")] == [(0, 1), (1, 1)]
    rankface("analyse", "pages.tif", "-o", "project.json")
    for options in ([], ["--project", "project.json"]):
        rankface("render", "pages.tif", "-o", "out.tif", "--mask", "solid", "--force", "--crops", "crops", *options)
        run("convert", "out.tif[1]", "second.png")
        assert pixels("second.png")[FACE].max() == 0
        assert Image.open("out.tif").n_frames == 2
    assert "pages.tif-page2-face2.png" in os.listdir("crops")
    assert "has 2 pages" in rankface("render", "pages.tif", "-o", "out.jpg", status=1).err


@pytest.mark.parametrize("name", ["a.jpg", "a.webp"])
def test_a_copy_is_about_as_large_as_its_source(name):
    Image.open(PHOTO).save(name, quality=75)
    rankface("render", name, "-o", f"same-{name}", "--mask", "blur")
    rankface("render", name, "-o", f"small-{name}", "--mask", "blur", "--quality", 20)
    source, same, small = (Path(prefix + name).stat().st_size for prefix in ("", "same-", "small-"))
    assert 0.75 < same / source < 1.3
    assert small < 0.7 * same


@pytest.mark.parametrize("name", ["a.jpg", "a.png", "a.webp"])
def test_a_photo_without_a_face_keeps_its_pixels_but_not_its_place(name):
    Image.open(PHOTO).crop((0, 0, 100, 200)).save(name)
    tag(name, "-GPSLatitude=48.8")
    rankface("render", name, "-o", f"out-{name}", "--mask", "blur")
    assert (pixels(f"out-{name}") == pixels(name)).all()
    assert "GPSLatitude" not in tags(f"out-{name}")


def test_colours_survive_a_profile():
    profile = bytearray(ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes())
    red = profile.index(b"rXYZ")
    blue = profile.index(b"bXYZ")
    profile[red : red + 4], profile[blue : blue + 4] = b"bXYZ", b"rXYZ"  # Swaps the red and the blue primary.
    Image.fromarray(pixels(PHOTO)[..., ::-1].astype("u1")).save("a.jpg", icc_profile=bytes(profile), quality=95)
    for name in ("out.jpg", "out.png", "out.webp", "out.tif"):
        rankface("render", "a.jpg", "-o", name, "--mask", "blur")
        assert Image.open(name).info["icc_profile"] == profile
        assert np.abs(pixels(name)[..., ::-1] - pixels(PHOTO))[250:].mean() < 5
    rankface("render", "a.jpg", PHOTO, "--crops", ".")
    means = [pixels(f"{name}-face1.png").mean((0, 1)) for name in ("a.jpg", PHOTO.name)]
    assert means[0] == pytest.approx(means[1], abs=5)


@pytest.mark.parametrize("name", ["out.jpg", "out.png", "out.heic"])
def test_kept_metadata_never_has_a_thumbnail_a_clip_or_a_face_tag(name):
    Path("a.jpg").write_bytes(PHOTO.read_bytes())
    Image.open(PHOTO).resize((96, 96)).save("small.jpg")
    people = ["-XMP-mwg-rs:RegionName=Someone", "-XMP-iptcExt:PersonInImage=Someone"]
    tag("a.jpg", "-DateTimeOriginal=2020:01:02 03:04:05", "-GPSLatitude=48.5", "-ThumbnailImage<=small.jpg", *people)
    Path("a.jpg").write_bytes(Path("a.jpg").read_bytes() + b"\0\0\0\x18ftypmp42 a motion photo")
    rankface("render", "a.jpg", "-o", f"bare-{name}", "--mask", "blur")
    assert not {"DateTimeOriginal", "GPSLatitude"} & set(tags(f"bare-{name}"))
    for options in ([], ["--threshold", 99]):
        rankface("render", "a.jpg", "-o", name, "--mask", "blur", "--keep-metadata", "--force", *options)
        kept = tags(name)
        assert kept["DateTimeOriginal"] == "2020:01:02 03:04:05"
        assert kept["GPSLatitude"] == 48.5
        assert "ThumbnailImage" not in kept
        assert "Someone" not in str(kept)
        assert b"motion photo" not in Path(name).read_bytes()


def test_a_face_on_the_seam_of_a_panorama_is_hidden_on_both_sides():
    wide = np.pad(pixels(PHOTO), ((0, 0), (0, 512), (0, 0)), constant_values=128)
    Image.fromarray(np.roll(wide, -224, 1).astype("u1")).save("around.jpg", quality=95)
    tag("around.jpg", "-XMP-GPano:ProjectionType=equirectangular")
    rankface("render", "around.jpg", "-o", "out.jpg", "--mask", "solid")
    assert np.roll(pixels("out.jpg"), 224, 1)[FACE].max() < 25
    assert tags("out.jpg")["ProjectionType"] == "equirectangular"


def test_a_photo_goes_through_pipes():
    run("bash", "-c", '"$0" render <(cat "$1") -o - --mask solid > out.jpg', PROGRAM, PHOTO)
    assert Image.open("out.jpg").format == "JPEG"
    assert detail(pixels("out.jpg")[FACE]) < 0.5
    assert rankface("render", PHOTO, "-o", "-", "--container", "png").stdout.startswith(b"\x89PNG")


def test_what_is_cut_short_or_cannot_be_read_says_so(short_clip):
    for name in ("a.hdr", "a.bmp"):
        run("convert", PHOTO, name)
    run("ffmpeg", "-i", short_clip, "a.gif", "a.avi", "-loop", 0, "moving.webp", stdin=subprocess.DEVNULL)
    for name in ("a.hdr", "a.bmp", "a.gif", "a.avi"):
        os.truncate(name, Path(name).stat().st_size * 2 // 3)
    whole = PHOTO.read_bytes()
    Path("a.jpg").write_bytes(whole[: len(whole) // 2].ljust(len(whole), b"\0"))
    for name in ("a.bmp", "a.gif", "a.avi", "a.jpg"):
        message = rankface("detect", name).err
        assert "warning" in message, name
        assert "damaged" in message, name
    assert "cut short" in rankface("detect", "a.hdr", status=1).err
    assert "animated WebP" in rankface("detect", "moving.webp", status=1).err


def test_every_region_is_searched():
    both = Image.new("RGB", (1536, 512))
    for place in range(3):
        both.paste(Image.open(PHOTO), (512 * place, 0))
    both.save("three.png")
    faces = detect("three.png", "--roi", "0,0,512,512", "--roi", "1024,0,512,512")[0]["faces"]
    assert sorted(face["x"] // 512 for face in faces) == [0, 2]


def test_a_relative_cache_folder_is_ignored(tmp_path):
    environment = os.environ | {"XDG_CACHE_HOME": "here", "HOME": str(tmp_path)}
    rankface("filter", PHOTO, "--preprocess", "luminance", "-o", "grey.png", "--backend", "gpu", env=environment)
    assert not Path("here/rankface").exists()
    assert Path(".cache/rankface").exists()


def test_a_photo_loads_neither_ffmpeg_nor_a_display():
    loaded = rankface("render", PHOTO, "-o", "out.jpg", "--mask", "blur", env=os.environ | {"LD_DEBUG": "files"}).err
    assert "libjpeg" in loaded
    assert [name for name in ("libav", "libglfw", "libX11", "libEGL", "libheif") if name in loaded] == []
