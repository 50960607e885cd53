import resource
import shutil
import socket
import struct
import subprocess
import threading
import zlib
from pathlib import Path

import numpy as np
import pytest
from helpers import CLIP, PHOTO, assert_same_faces, detect, ffmpeg, pixels, rankface, records, run, start
from PIL import Image


@pytest.mark.parametrize("extension", ["jpg", "png", "webp", "tif"])
def test_every_exif_orientation(extension):
    upright = Image.open(PHOTO).crop((0, 0, 400, 300))
    upright.save("upright.png")
    turns = Image.Transpose
    stored = [
        turns.FLIP_LEFT_RIGHT,
        turns.ROTATE_180,
        turns.FLIP_TOP_BOTTOM,
        turns.TRANSPOSE,
        turns.ROTATE_90,
        turns.TRANSVERSE,
        turns.ROTATE_270,
    ]
    for value, turn in enumerate(stored, 2):
        exif = Image.Exif()
        exif[0x112] = value
        upright.transpose(turn).save(f"{value}.{extension}", exif=exif)
    expected, *others = detect("upright.png", *(f"{value}.{extension}" for value in range(2, 9)))
    for record in others:
        assert_same_faces(record, expected)


def test_photo_layouts_give_the_same_face():
    variants = {
        "cmyk.jpg": ["-colorspace", "CMYK"],
        "progressive.jpg": ["-interlace", "JPEG"],
        "palette.png": ["-colors", 200],
        "grey16.png": ["-colorspace", "Gray", "-depth", 16, "-define", "png:bit-depth=16"],
        "alpha.png": ["-alpha", "set", "-channel", "A", "-evaluate", "set", "50%"],
        "deep.ppm": ["-depth", 12],
        "a.bmp": [],
        "a.gif": [],
        "deep.tif": ["-depth", 16],
        "cmyk.tif": ["-colorspace", "CMYK"],
    }
    for name, options in variants.items():
        run("convert", PHOTO, *options, name)
    shutil.copy("palette.png", "misnamed.mp4")
    Path("no-end.jpg").write_bytes(PHOTO.read_bytes()[:-2])
    result = rankface("detect", PHOTO, *variants, "misnamed.mp4", "no-end.jpg")
    expected, *others = records(result)
    assert len(others) == 12
    assert result.err == ""
    for record in others:
        assert_same_faces(record, expected)


@pytest.mark.second_tier
def test_format_suites_decode_rightly_or_are_refused_by_name(data):
    files = [file for file in sorted((data / "formats").rglob("*")) if file.suffix in (".png", ".jpg")]
    result = rankface("render", data / "formats", "-o", "unused", "--threshold", 99, status=1)
    refused = {line.split(": ")[2] for line in result.err.splitlines() if ": error: " in line}
    assert all("DNL" in line or "unsupported kind" in line for line in result.err.splitlines() if ": error: " in line)
    compared = 0
    for file in files[::3]:
        second = run("convert", file, "-auto-orient", "-alpha", "off", "-depth", 8, "second.ppm", status=None)
        if file.suffix == ".png":  # ImageMagick would apply a PNG's gamma.
            second = ffmpeg("-i", file, "-pix_fmt", "rgb24", "second.ppm")
        if str(file) in refused or second.returncode:
            continue
        rankface("filter", file, "-o", "ours.npy", "--force", "--backend", "cpu")
        assert np.abs(np.load("ours.npy")[..., :3] - pixels("second.ppm")).mean() < 6, file
        compared += 1
    assert compared > 70


VIDEO_VARIANTS = {
    "anamorphic.mp4": ["-vf", "scale=160:240"],
    "ten-bit.mkv": ["-pix_fmt", "yuv422p10le", "-c:v", "ffv1"],
    "packed.avi": ["-pix_fmt", "yuyv422", "-c:v", "rawvideo"],
    "rgb.avi": ["-pix_fmt", "bgr24", "-c:v", "rawvideo"],
    "full-range.avi": ["-c:v", "mjpeg", "-q:v", 3],
    "stream.mjpeg": ["-q:v", 3],
    "animation.gif": [],
    "interlaced.ts": ["-flags", "+ildct+ilme", "-top", 1, "-q:v", 3],
    "odd.webm": ["-vf", "scale=641:481,setsar=1", "-deadline", "realtime"],
    "hdr.mkv": [
        "-vf",
        "zscale=tin=bt709:pin=bt709:min=bt709:t=smpte2084:p=bt2020:m=bt2020nc:npl=203,format=yuv420p10le",
        "-c:v",
        "ffv1",
    ],
}


@pytest.mark.parametrize("name", VIDEO_VARIANTS)
def test_video_layouts_give_the_same_faces_and_colours(name, short_clip):
    ffmpeg("-i", short_clip, "-frames:v", 3, *VIDEO_VARIANTS[name], name)
    found = detect(name, "--no-track")
    expected = detect(short_clip, "--no-track")
    assert len(found) == 3
    assert_same_faces(found[2], expected[2])
    rankface("filter", name, "-o", "ours.png")
    ffmpeg("-i", short_clip, "-frames:v", 1, "plain.png")
    assert np.abs(pixels("ours.png").mean((0, 1)) - pixels("plain.png").mean((0, 1))).max() < 7


@pytest.mark.parametrize(("degrees", "stored"), [(90, "transpose=1"), (180, "hflip,vflip"), (270, "transpose=2")])
def test_a_display_matrix_is_applied_once(degrees, stored, short_clip):
    ffmpeg("-i", short_clip, "-vf", stored, "-frames:v", 2, "phone.mp4")
    run("exiftool", f"-Rotation={360 - degrees}", "phone.mp4")
    rankface("render", "phone.mp4", "-o", "out.mp4")
    for name in ("phone.mp4", "out.mp4"):
        assert_same_faces(detect(name)[0], detect(short_clip)[0])


def test_frames_keep_their_own_time_and_size(short_clip):
    ffmpeg("-i", short_clip, "-vf", "select='lt(n,3)+not(mod(n,10))'", "-fps_mode", "vfr", "variable.mp4")
    assert [round(frame["time"] * 30) for frame in detect("variable.mp4")] == [0, 1, 2, 10, 20]
    large = ffmpeg("-i", CLIP, "-t", 0.2, "-c:v", "libx264", "-f", "mpegts", "-").stdout
    small = ffmpeg("-i", short_clip, "-t", 0.2, "-c:v", "libx264", "-output_ts_offset", 0.4, "-f", "mpegts", "-").stdout
    Path("change.ts").write_bytes(large + small)
    assert [(frame["width"], len(frame["faces"])) for frame in detect("change.ts")] == [(640, 2)] * 6 + [(320, 2)] * 6
    rankface("render", "change.ts", "-o", "out.mp4")
    assert [frame["width"] for frame in detect("out.mp4")] == [640] * 12


def test_damage_gives_a_warning_and_what_decodes(short_clip):
    whole = ffmpeg("-i", short_clip, "-q:v", 2, "-f", "avi", "-").stdout
    Path("no-index.avi").write_bytes(whole)
    result = rankface("detect", "no-index.avi")
    assert len(records(result)) == 30
    assert result.err == ""
    ffmpeg("-i", short_clip, "-c", "copy", "whole.mkv")
    for name, content in {
        "cut.avi": whole,
        "cut.mkv": Path("whole.mkv").read_bytes(),
        "cut.jpg": PHOTO.read_bytes(),
    }.items():
        Path(name).write_bytes(content[: len(content) * 2 // 3])
        result = rankface("detect", name)
        assert "warning" in result.err, name
        assert records(result)[0]["faces"], name


def test_what_cannot_be_read_is_named():
    Path("phone.jpg").write_bytes(b"\0\0\0\x18ftypheic" + bytes(99))
    assert "this HEIC is damaged" in rankface("detect", "phone.jpg", status=1).err
    tone = ["-f", "lavfi", "-i", "sine=d=0.2"]
    as_cover = ["-c:v", "copy", "-disposition:v", "attached_pic"]
    ffmpeg(*tone, "-i", PHOTO, "-map", 0, "-map", 1, *as_cover, "song.mp3")
    assert "has no video stream" in rankface("detect", "song.mp3", status=1).err
    Path("empty.mp4").touch()
    assert "is empty" in rankface("detect", "empty.mp4", status=1).err


def test_inputs_past_the_limits_are_refused_under_a_memory_cap():
    header = b"IHDR" + struct.pack(">IIBBBBB", 60000, 60000, 8, 2, 0, 0, 0)
    Path("huge.png").write_bytes(b"\x89PNG\r\n\x1a\n\0\0\0\x0d" + header + struct.pack(">I", zlib.crc32(header)))
    Path("huge.y4m").write_bytes(b"YUV4MPEG2 W16100 H16100 F25:1 C420\nFRAME\n" + bytes(999))
    with open("huge.xml", "wb") as file:
        file.truncate(65 << 20)
    for arguments in (["huge.png"], ["huge.y4m"], [PHOTO, "--classifier", "huge.xml"]):
        result = rankface(
            "detect", *arguments, status=1, preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_AS, (1 << 30,) * 2)
        )
        assert "limit" in result.err


def test_a_stream_that_stalls_ends_with_what_came():
    stream = ffmpeg("-i", CLIP, "-c", "copy", "-f", "matroska", "-").stdout
    with socket.create_server(("127.0.0.1", 0)) as server:
        connections = []

        def serve():
            connections.append(server.accept()[0])
            connections[0].sendall(b"HTTP/1.0 200 OK\r\n\r\n" + stream[:100_000])

        threading.Thread(target=serve, daemon=True).start()
        result = rankface("detect", f"http://127.0.0.1:{server.getsockname()[1]}/a.mkv", "--timeout", 1, status=1)
    assert "stalled" in result.err
    assert len(records(result)) > 10


def test_a_local_playlist_cannot_open_the_network():
    with socket.create_server(("127.0.0.1", 0)) as server:
        address = f"http://127.0.0.1:{server.getsockname()[1]}/a.ts"
        Path("list.m3u8").write_text(f"#EXTM3U\n#EXT-X-TARGETDURATION:1\n#EXTINF:1,\n{address}\n#EXT-X-ENDLIST\n")
        rankface("detect", "list.m3u8", status=1)
        server.setblocking(False)
        with pytest.raises(BlockingIOError):
            server.accept()


def test_a_file_that_disappears_while_it_is_read_is_read_to_the_end():
    shutil.copy(CLIP, "clip.mp4")
    with start("detect", "clip.mp4", "--no-track", stdout=subprocess.PIPE) as process:
        process.stdout.readline()
        Path("clip.mp4").unlink()
        assert len(process.stdout.readlines()) == 119
        assert process.wait() == 0
