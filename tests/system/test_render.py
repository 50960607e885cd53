import os
import resource
import shutil
import signal
import subprocess
from pathlib import Path

import numpy as np
import pytest
from helpers import (
    CLIP,
    PHOTO,
    detail,
    detect,
    eventually,
    ffmpeg,
    native,
    pixels,
    probe,
    rankface,
    read_video,
    said_by,
    start,
    write_video,
)
from PIL import Image


@pytest.mark.parametrize("mask", ["blur", "mosaic", "solid"])
def test_no_face_is_left_even_where_the_detector_misses_it(mask):
    photo = np.asarray(Image.open(PHOTO).convert("L"))
    frames = np.stack([photo[:240, 2 * index : 2 * index + 320] for index in range(30)])
    labels = [np.s_[index, 80:164, 182 - 2 * index : 266 - 2 * index] for index in range(30)]
    dropouts = [7, 8, 22]
    for index in dropouts:
        # Upside down and in negative, the face keeps all its detail, but is no face to a detector.
        frames[labels[index]] = 255 - frames[labels[index]][::-1]
    write_video("in.mp4", frames)
    missed = [frame["frame"] for frame in detect("in.mp4", "--no-track") if not frame["faces"]]
    assert missed == dropouts

    rankface("render", "in.mp4", "-o", "out.mp4", "--mask", mask)
    before, after = (read_video(name, 320, 240).astype(int) for name in ("in.mp4", "out.mp4"))
    assert [label[0] for label in labels if detail(after[label]) > detail(before[label]) / 3] == []
    assert np.abs(before - after)[:, :, :15].mean() < 1.5, "the rest keeps its quality"

    rankface("render", PHOTO, "-o", "out.png", "--mask", mask)
    face = np.s_[80:164, 182:266, 1]
    assert detail(pixels("out.png")[face]) < detail(pixels(PHOTO)[face]) / 3


@pytest.mark.parametrize(
    ("name", "codec"), [("a.mp4", "h264"), ("a.mkv", "h264"), ("a.webm", "vp9"), ("a.avi", "mpeg4")]
)
def test_exports_keep_time_and_every_sound_track(name, codec, short_clip):
    tones = ["-f", "lavfi", "-i", "sine=440:d=1", "-f", "lavfi", "-i", "sine=880:d=1", "-i", PHOTO]
    cover = ["-map", 3, "-c:v", "copy", "-disposition:v:1", "attached_pic"]
    ffmpeg("-i", short_clip, *tones, "-map", 0, "-map", 1, "-map", 2, *cover, "in.mp4")
    rankface("render", "in.mp4", "-o", name)
    streams = probe(name)["streams"]
    assert [stream["codec_type"] for stream in streams] == ["video", "audio", "audio"]
    assert streams[0]["codec_name"] == codec
    assert float(probe(name)["format"]["duration"]) == pytest.approx(1, abs=0.08)
    assert [frame["time"] for frame in detect(name)] == pytest.approx(
        [index / 30 for index in range(30)], abs=0.035 if codec == "mpeg4" else 0.002
    )
    sound = np.frombuffer(ffmpeg("-i", name, "-map", "0:a:1", "-ar", 8000, "-f", "f32le", "-").stdout, np.float32)
    assert np.abs(np.fft.rfft(sound, 8000)).argmax() == 880


def test_start_and_end_and_crops():
    rankface("render", CLIP, "-o", "part.mp4", "--start", "0:02", "--end", 2.5, "--crops", "crops", "--crop-size", 64)
    frames = detect("part.mp4")
    assert len(frames) == 15
    assert frames[0]["time"] == 0
    assert sorted(os.listdir("crops"))[:2] == ["manifest.csv", "sample.mp4-frame000060-face1.png"]
    assert len(os.listdir("crops")) == 31
    assert {Image.open(file).size for file in Path("crops").glob("*.png")} == {(64, 64)}
    assert "no frame lies between" in rankface("render", CLIP, "-o", "none.mp4", "--start", 99, status=1).err


def test_a_crop_of_a_turned_face_is_upright():
    Image.open(PHOTO).rotate(130).save("turned.png")
    rankface("render", "turned.png", "--crops", ".", "--angles", "all", "--crop-margin", 0.5)
    assert abs(detect("turned.png-face1.png")[0]["faces"][0]["angle"]) < 12


@pytest.mark.parametrize("options", [[], ["--mask", "blur"]])
def test_an_aligned_crop_has_its_eyes_where_arcface_wants_them(options):
    photo = Image.open(PHOTO)
    for eye in ((203, 101), (247, 104)):
        photo.paste((200, 0, 60), (eye[0] - 2, eye[1] - 2, eye[0] + 2, eye[1] + 2))
    photo.rotate(-110).save("turned.png")
    rankface("render", "turned.png", "--crops", ".", "--align", "--angles", "all", *options)
    crop = pixels("turned.png-face1.png")
    marks = np.argwhere((crop[..., 0] > 150) & (crop[..., 1] < 40))
    assert crop.shape == (112, 112, 3)
    assert marks[marks[:, 1] < 56].mean(0) == pytest.approx([51.7, 38.3], abs=5)
    assert marks[marks[:, 1] > 56].mean(0) == pytest.approx([51.5, 73.5], abs=5)


def test_frames_whose_timestamps_go_back_are_all_masked(short_clip):
    ffmpeg("-i", short_clip, "-c", "copy", "part.ts")
    Path("joined.ts").write_bytes(Path("part.ts").read_bytes() * 2)
    times = [record["time"] for record in detect("joined.ts")]
    assert len(times) == 60
    assert min(np.diff(times)) > 0
    assert "120 faces" in rankface("render", "joined.ts", "-o", "out.mkv", "--mask", "solid").err


def test_a_folder_is_mirrored_and_can_be_resumed():
    Path("in/sub").mkdir(parents=True)
    for name in ("in/a.jpg", "in/sub/b.jpg"):
        shutil.copy(PHOTO, name)
    rankface("render", "in", "-o", "in/out")
    assert (pixels("in/out/sub/b.jpg") - pixels(PHOTO))[..., 1].max() > 100
    os.utime("in/out/a.jpg", (1, 1))
    Path("in/out/sub/b.jpg").unlink()
    rankface("render", "in", "-o", "in/out", "--skip-existing")
    assert Path("in/out/a.jpg").stat().st_mtime == 1
    assert sorted(str(file) for file in Path("in/out").rglob("*.jpg")) == ["in/out/a.jpg", "in/out/sub/b.jpg"]


def test_nothing_is_overwritten():
    shutil.copy(PHOTO, "a.jpg")
    Path("b.jpg").write_text("mine")
    os.link("a.jpg", "same.jpg")
    for output in ("a.jpg", "same.jpg", "."):
        assert "would replace" in rankface("render", "a.jpg", "-o", output, "--force", status=1).err
    assert "--force replaces it" in rankface("render", "a.jpg", "-o", "b.jpg", status=1).err
    assert Path("a.jpg").read_bytes() == PHOTO.read_bytes()
    assert Path("b.jpg").read_text() == "mine"


@pytest.mark.parametrize(("source", "name"), [(CLIP, "out.mp4"), (PHOTO, "out.png")])
def test_a_full_disk_or_an_unwritable_folder_leaves_nothing(source, name):
    def limit_file_size():
        resource.setrlimit(resource.RLIMIT_FSIZE, (20_000,) * 2)

    result = rankface("render", source, "-o", name, status=1, preexec_fn=limit_file_size)
    assert f"{name}: cannot write" in result.err
    assert os.listdir() == []
    assert "cannot write" in rankface("render", source, "-o", f"/proc/{name}", status=1).err


@pytest.fixture
def long_folder():
    Path("in/sub").mkdir(parents=True)
    ffmpeg("-stream_loop", 200, "-i", CLIP, "-c", "copy", "in/sub/long.mp4")
    return Path("out/sub")


@pytest.mark.parametrize("how", [signal.SIGINT, signal.SIGHUP, signal.SIGKILL])
def test_a_stopped_export_leaves_nothing_for_long(how, long_folder):
    def as_from_a_terminal():  # The tests may themselves run under nohup.
        signal.signal(signal.SIGHUP, signal.SIG_DFL)

    with start("render", "in", "-o", "out", stderr=subprocess.DEVNULL, preexec_fn=as_from_a_terminal) as process:
        eventually(lambda: long_folder.exists() and os.listdir(long_folder))
        process.send_signal(how)
        assert process.wait(60) == (-how if how == signal.SIGKILL else 130)
    assert len(os.listdir(long_folder)) == (how == signal.SIGKILL)
    assert not (long_folder / "long.mp4").exists()
    rankface("render", "in", "-o", "out", "--end", 0.1)
    assert os.listdir(long_folder) == ["long.mp4"]


def test_of_two_runs_with_one_output_the_later_is_refused(short_clip):
    stream = ffmpeg("-i", short_clip, "-c", "copy", "-f", "matroska", "-").stdout
    with start("render", "-", "-o", "out.mkv", stdin=subprocess.PIPE, stderr=subprocess.PIPE) as slow:
        slow.stdin.write(stream)
        slow.stdin.flush()
        eventually(os.listdir)
        rankface("render", short_clip, "-o", "out.mkv", "--mask", "solid")
        masked = Path("out.mkv").read_bytes()
        said = said_by(slow)
    [recording] = set(os.listdir()) - {"out.mkv"}
    assert "exists" in said
    assert recording in said
    assert slow.returncode == 1
    assert Path("out.mkv").read_bytes() == masked


def test_no_input_loses_its_copy_to_another_of_the_same_name():
    for name, side in {"in/b.gif": 100, "in/b.gif.png": 120, "d1/x.jpg": 140, "d2/x.jpg": 160}.items():
        Path(name).parent.mkdir(exist_ok=True)
        Image.open(PHOTO).resize((side, side)).save(name)

    def sides():
        return {file.name: Image.open(file).width for file in Path("out").iterdir()}

    rankface("render", "in", "-o", "out")
    assert sides() == {"b.gif.png": 100, "b.gif-2.png": 120}
    rankface("render", "d2/x.jpg", "-o", "out")
    resume = ["render", "d1/x.jpg", "d2/x.jpg", "-o", "out", "--skip-existing"]
    said = rankface(*resume, status=1).err
    assert f"d1/x.jpg: {native('out/x.jpg')} exists, but is not known to have been made" in said
    rankface(*resume, "--force")
    assert sides()["x.jpg"] == 140
    assert sides()["x-2.jpg"] == 160
