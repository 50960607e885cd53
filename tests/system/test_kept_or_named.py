"""Whatever a source has is in its copy, or the run says that it is not."""

import json
import os
import struct
import zlib
from pathlib import Path

import cv2
import numpy as np
import pytest
from helpers import (
    PHOTO,
    ROOT,
    assert_same_faces,
    detect,
    ffmpeg,
    pixels,
    probe,
    rankface,
    read_page,
    read_video,
    run,
    sound_of,
)
from PIL import Image

FACE = np.s_[80:164, 182:266]
TONE = ["-f", "lavfi", "-i", "sine=d=0.4"]


def clip(name, *options):
    """Ten frames of the photo."""
    ffmpeg("-loop", 1, "-t", 0.4, "-i", PHOTO, *options, name)


def render(source, copy, *options):
    """Hides the faces, and returns what is said to be lost."""
    message = rankface("render", source, "-o", copy, "--mask", "solid", "--force", *options).err
    return next((line.split("lost in the copy: ")[1] for line in message.splitlines() if "lost in" in line), "")


def codecs(file):
    return [stream.get("codec_name") for stream in probe(file)["streams"]]


def tags(file):
    return json.loads(run("exiftool", "-json", "-n", file).out)[0]


def with_chunk(file, kind, content):
    whole = Path(file).read_bytes()
    chunk = struct.pack(">I", len(content)) + kind + content + struct.pack(">I", zlib.crc32(kind + content))
    Path(file).write_bytes(whole[:33] + chunk + whole[33:])


def deep_photo():
    """The photo in 16-bit BGR. Its low bytes are noise, so that any loss of depth shows."""
    noise = np.random.default_rng(1).integers(0, 256, (512, 512, 3))
    return (pixels(PHOTO)[..., ::-1] * 256 + noise).astype("u2")


def test_a_track_that_cannot_be_decoded_costs_only_itself():
    clip("a.mov", *TONE, "-map", 0, "-map", 1, "-map", 1, "-pix_fmt", "yuv420p", "-c:a:0", "alac", "-c:a:1", "aac")
    Path("a.mov").write_bytes(Path("a.mov").read_bytes().replace(b"alac", b"apac"))
    result = rankface("render", "a.mov", "-o", "out.mov", "--report", "page.html")
    assert codecs("out.mov") == ["h264", "aac"]
    assert "1 copy lacks a part" in result.err
    assert all("lost in the copy: track 1 (apac" in text for text in (result.err, read_page("page.html")))


@pytest.mark.parametrize(
    ("options", "lost"),
    [
        (["-map", 0, "-map", 1, "-map", 1], "track 2 (aac"),
        (["-c:a", "mp3", "-ar", 32000], "the original coding of track 1 (mp3"),
    ],
)
def test_flv_gets_the_one_track_that_it_can_hold(options, lost):
    clip("a.mp4", *TONE, *options, "-pix_fmt", "yuv420p")
    assert render("a.mp4", "out.flv").startswith(lost)
    assert codecs("out.flv") == ["h264", "aac"]
    assert len(sound_of("out.flv")) > 3000


@pytest.mark.parametrize(
    ("name", "coding"),
    [("a.mov", ["-c:v", "prores_ks", "-profile:v", 4, "-pix_fmt", "yuva444p10"]), ("a.webm", ["-pix_fmt", "yuva420p"])],
)
def test_what_was_keyed_out_stays_out(name, coding):
    clip(name, "-vf", "format=rgba,geq=r='r(X,Y)':g='g(X,Y)':b='b(X,Y)':a='255*lt(Y,300)'", "-frames:v", 2, *coding)
    assert "transparency" in render(name, "out.mp4")
    frame = read_video("out.mp4", 512, 512)[0]
    assert frame[310:].max() < 8
    assert frame[:290].mean() > 60
    assert frame[FACE].max() < 30


@pytest.mark.parametrize(
    ("name", "coding"),
    [
        ("a.mov", ["-c:v", "prores", "-profile:v", 2, "-pix_fmt", "yuv422p10"]),
        ("a.mov", ["-c:v", "prores", "-profile:v", 4, "-pix_fmt", "yuv444p10"]),
        ("a.mov", ["-c:v", "dnxhd", "-profile:v", "dnxhr_sq", "-pix_fmt", "yuv422p"]),
        ("a.mxf", ["-c:v", "dnxhd", "-profile:v", "dnxhr_hqx", "-pix_fmt", "yuv422p10"]),
    ],
)
def test_an_editor_gets_the_codec_and_the_depth_back(name, coding):
    clip(name, *TONE, *coding, "-c:a", "pcm_s24le", "-ar", 48000)
    assert render(name, f"out-{name}") == ""
    source, copy = (
        [[stream.get(key) for key in ("codec_name", "profile", "pix_fmt")] for stream in probe(file)["streams"][:2]]
        for file in (name, f"out-{name}")
    )
    assert source == copy
    assert read_video(f"out-{name}", 512, 512)[5][FACE].max() < 30
    assert " colour" in render(name, "other.mov", "--codec", "h264")
    assert codecs("other.mov")[0] == "h264"


def test_a_codec_is_chosen_or_refused_by_name():
    clip("a.mp4", "-pix_fmt", "yuv420p")
    for codec, name, written in [("h265", "b.mp4", "hevc"), ("ffv1", "b.mkv", "ffv1"), ("dnxhr", "b.mxf", "dnxhd")]:
        assert render("a.mp4", name, "--codec", codec) == ""
        assert codecs(name) == [written]
    for codec, cause in [("aac", "no encoder 'aac'"), ("prores", "cannot hold prores")]:
        assert cause in rankface("render", "a.mp4", "-o", "c.webm", "--codec", codec, status=None).err


def test_a_graphics_cards_encoder_gets_only_its_own_options(linux):
    clip("a.mkv", "-pix_fmt", "yuv420p")
    recording = Path("a.mkv").read_bytes()  # Input from a pipe is encoded with options for low latency.
    result = rankface("render", "-", "-o", "b.mp4", "--codec", "h264_nvenc", input=recording, status=None)
    assert result.returncode == 0 or "libcuda" in result.err, "only the lack of a card may stop it"
    assert "card's memory" in rankface("render", "a.mkv", "-o", "c.mp4", "--codec", "h264_vaapi", status=1).err


def test_a_broadcast_keeps_its_sound_and_subtitles():
    # One page of DVB subtitles that clears the screen.
    Path("a.sup").write_bytes(b"PG" + bytes(8) + b"\x16\0\x0b\2\0\2\0\x10\0\0\x80\0\0\0PG" + bytes(8) + b"\x80\0\0")
    clip("a.ts", *TONE, "-i", "a.sup", "-pix_fmt", "yuv420p", "-c:v", "h264", "-c:a", "ac3", "-c:s", "dvbsub")
    assert render("a.ts", "out.ts") == ""
    assert codecs("a.ts") == ["h264", "ac3", "dvb_subtitle"]
    assert codecs("out.ts") == codecs("a.ts")
    assert (sound_of("out.ts") == sound_of("a.ts")).all()


@pytest.mark.parametrize("name", ["out.mp4", "out.mkv"])
def test_hdr10_keeps_its_display_and_its_light_levels(name):
    display = "master-display=G(13250,34500)B(7500,3000)R(34000,16000)WP(15635,16450)L(10000000,50):max-cll=900,300"
    colours = ["-color_primaries", "bt2020", "-color_trc", "smpte2084", "-colorspace", "bt2020nc"]
    clip("a.mp4", "-frames:v", 2, "-pix_fmt", "yuv420p10", *colours, "-c:v", "hevc", "-x265-params", display)
    assert render("a.mp4", name) == ""
    video = probe(name)["streams"][0]
    kept = {key: value for data in video["side_data_list"] for key, value in data.items()}
    numerator, denominator = map(int, kept["max_luminance"].split("/"))
    assert video["color_transfer"] == "smpte2084"
    assert kept["max_content"] == 900
    assert numerator / denominator == 1000


def test_dolby_vision_5_is_refused_by_name():
    clip("a.mp4", "-pix_fmt", "yuv420p")
    whole = Path("a.mp4").read_bytes()
    at = whole.index(b"btrt")
    Path("a.mp4").write_bytes(whole[:at] + b"dvcC\1\0" + bytes([5 << 1, 0x0D, 0]) + whole[at + 9 :])
    assert "Dolby Vision of profile 5" in rankface("render", "a.mp4", "-o", "out.mp4", status=1).err
    assert not Path("out.mp4").exists()


def test_parts_that_are_not_carried_are_each_named():
    Path("chapters").write_text(";FFMETADATA1\n[CHAPTER]\nTIMEBASE=1/10\nSTART=0\nEND=3\n")
    Path("font.ttf").write_text("a font")
    more = ["-attach", "font.ttf", "-metadata:s:t", "mimetype=font/ttf", "-metadata:s:v:0", "stereo_mode=left_right"]
    clip("a.mkv", "-i", "chapters", "-map", 0, "-map", 0, *more, "-pix_fmt", "yuv420p", "-flags", "+ildct")
    lost = render("a.mkv", "out.mkv")
    assert all(part in lost for part in ("track 1 (h264", "font.ttf", "chapters", "interlacing", "Stereo")), lost
    assert codecs("out.mkv") == ["h264"]
    clip("a.gif", "-vf", "scale=64:64")
    assert "palette" in render("a.gif", "out.mp4")


def test_what_goes_for_privacy_gets_one_calm_line():
    clip("a.mp4", "-i", PHOTO, "-map", 0, "-map", 1, "-pix_fmt:0", "yuv420p", "-c:v:1", "copy", "-disposition:1",
         "attached_pic", "-metadata", "location=+48.8577+002.2950/")  # fmt: skip
    message = rankface("render", "a.mp4", "-o", "out.mp4").err
    assert "left out for privacy: cover pictures; metadata\n" in message
    assert "warning" not in message
    assert render("a.mp4", "kept.mp4", "--keep-metadata") == ""
    assert "the tag location" in render("a.mp4", "kept.ts", "--keep-metadata")


@pytest.mark.parametrize(
    "options",
    [
        ["-define", "tiff:tile-geometry=240x240"],
        ["-compress", "jpeg"],
        ["-compress", "zstd"],
        ["-interlace", "plane", "-compress", "lzw"],
        ["-colors", 256, "-type", "palette"],
        ["-colorspace", "cmyk", "-rotate", -90, "-orient", "right-top"],
    ],
)
def test_every_kind_of_tiff_is_read(options):
    run("convert", PHOTO, *options, "a.tif")
    assert_same_faces(detect("a.tif")[0], detect(PHOTO)[0])
    render("a.tif", "out.png")
    assert pixels("out.png")[FACE].max() == 0
    assert np.abs(pixels("out.png") - pixels(PHOTO))[250:].mean() < 6


@pytest.mark.parametrize("source", ["a.png", "a.tif"])
@pytest.mark.parametrize("copy", ["out.png", "out.tif"])
def test_sixteen_bits_stay(source, copy):
    cv2.imwrite(source, deep_photo())
    assert render(source, copy) == ""
    written = cv2.imread(copy, cv2.IMREAD_UNCHANGED)
    assert (written[250:] == deep_photo()[250:]).all()
    assert written[FACE].max() == 0
    assert render(source, "out.jpg") == "the 16-bit depth of the picture"


def test_a_png_keeps_its_curve_and_names_what_else_it_had():
    cv2.imwrite("a.png", deep_photo())
    with_chunk("a.png", b"gAMA", struct.pack(">I", 100_000))
    with_chunk("a.png", b"miNe", b"nobody has thought of this")
    assert render("a.png", "out.png") == "the chunk miNe"
    assert tags("out.png")["Gamma"] == 1
    assert "transfer curve" in render("a.png", "out.tif")


def test_an_hdr_avif_stays_hdr():
    cv2.imwrite("a.png", deep_photo() // 2)
    run("avifenc", "-s", 10, "-d", 10, "--cicp", "9/16/9", "a.png", "a.avif")
    assert render("a.avif", "out.avif", "--quality", 90) == ""
    assert [tags("out.avif")[key] for key in ("TransferCharacteristics", "ColorPrimaries")] == [16, 9]
    run("avifdec", "-d", 16, "out.avif", "out.png")
    written = cv2.imread("out.png", cv2.IMREAD_UNCHANGED).astype(int)
    assert np.abs(written - deep_photo() // 2)[250:].mean() < 600
    assert written[FACE].max() < 2500
    assert "HDR" in render("a.avif", "out.jpg")
    assert render("a.avif", "out.heic") == ""
    assert render("a.png", "plain.avif") == "the 16-bit depth of the picture"


def test_a_jpeg_shows_nothing_that_alpha_hid():
    photo = Image.open(PHOTO).convert("RGBA")
    photo.paste((200, 0, 0, 0), (0, 300, 512, 512))
    photo.save("a.png")
    assert render("a.png", "out.jpg") == "the transparency of the picture"
    assert pixels("out.jpg")[310:].min() > 250
    assert render("a.png", "out.webp") == ""


def test_a_panorama_keeps_only_its_geometry():
    Path("a.jpg").write_bytes(PHOTO.read_bytes())
    facts = ["ProjectionType=equirectangular", "FirstPhotoDate=2020:01:02 03:04:05", "CaptureSoftware=X"]
    run("exiftool", *(f"-XMP-GPano:{fact}" for fact in [*facts, "PoseHeadingDegrees=12"]), "a.jpg")
    assert render("a.jpg", "out.jpg") == ""
    kept = tags("out.jpg")
    assert "ProjectionType" in kept
    assert kept.keys().isdisjoint({"FirstPhotoDate", "CaptureSoftware", "PoseHeadingDegrees"})


def test_a_face_on_the_seam_of_a_video_is_one_face():
    wide = np.pad(pixels(PHOTO), ((0, 0), (0, 512), (0, 0)), constant_values=128)
    Image.fromarray(np.roll(wide, -224, 1).astype("u1")).save("around.png")
    ffmpeg("-loop", 1, "-i", "around.png", "-t", 0.4, "-pix_fmt", "yuv420p", "a.mp4")
    run("exiftool", "-XMP-GSpherical:Spherical=true", "-XMP-GSpherical:Stitched=true",
        "-XMP-GSpherical:StitchingSoftware=X", "-XMP-GSpherical:ProjectionType=equirectangular", "a.mp4")  # fmt: skip
    whole = Path("a.mp4").read_bytes()
    frames = detect("a.mp4")
    assert b"equirectangular" in whole
    assert [[face["id"] for face in frame["faces"]] for frame in frames] == [[1]] * 10
    assert all(
        frame["faces"][0]["h"] == pytest.approx(detect(PHOTO)[0]["faces"][0]["h"], abs=8) for frame in frames[::9]
    )


def test_damage_is_told_whatever_comes_before_it():
    whole = PHOTO.read_bytes()
    at = whole.index(b"\xff\xc4")
    stray = whole[:at] + b"stray" + whole[at:]
    Path("whole.jpg").write_bytes(stray)
    Path("half.jpg").write_bytes(stray[: len(stray) // 2])
    run("convert", *[PHOTO] * 4, "pages.tif")
    os.truncate("pages.tif", Path("pages.tif").stat().st_size * 2 // 3)
    assert "cut short" not in rankface("detect", "whole.jpg").err
    assert "cut short" in rankface("detect", "half.jpg").err
    assert "cut short" in rankface("detect", "pages.tif").err


@pytest.mark.parametrize(("name", "kind"), [("a.exr", "OpenEXR"), ("a.dpx", "DPX")])
def test_frames_of_a_film_pipeline_are_refused_by_name(name, kind):
    ffmpeg("-i", PHOTO, name)
    assert f"{kind} is not supported" in rankface("detect", name, status=1).err


def test_a_large_jpeg_gives_the_same_faces_at_a_reduced_size():
    photo = Image.open(ROOT / "assets/grace_hopper.jpg").resize((1501, 1803)).rotate(90, expand=True)
    exif = Image.Exif()
    exif[274] = 6
    photo.save("a.jpg", exif=exif)
    photo.save("a.png", exif=exif)
    reduced, full = detect("a.jpg", "a.png", "--min-size", 200)
    assert reduced["width"] == 1501
    assert reduced["height"] == 1803
    assert_same_faces(reduced, full)
