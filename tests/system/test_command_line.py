import csv
import io
import json
import os
import pty
import shutil
import subprocess
from pathlib import Path

import numpy as np
import pytest
from helpers import CLIP, PHOTO, PROGRAM, ROOT, detect, eventually, ffmpeg, native, rankface, records, run, start
from PIL import Image


def test_a_line_for_every_frame_with_lasting_ids():
    frames = detect(CLIP)
    assert [frame["frame"] for frame in frames] == list(range(120))
    assert list(frames[0]) == ["source", "frame", "time", "width", "height", "faces"]
    assert list(frames[0]["faces"][0]) == ["x", "y", "w", "h", "score", "angle", "id", "landmarks"]
    assert frames[30]["time"] == 1
    assert all([face["id"] for face in frame["faces"]] == [1, 2] for frame in frames)


def test_landmarks_are_in_json_and_on_request_in_csv():
    points = detect(PHOTO)[0]["faces"][0]["landmarks"]
    assert np.abs(np.array(points) - [[203, 101], [247, 104], [224, 127], [201, 141], [244, 144]]).max() < 6
    header, row = csv.reader(rankface("detect", PHOTO, "--format", "csv", "--landmarks").out.splitlines())
    assert header[11:14] == ["id", "eye1_x", "eye1_y"]
    assert list(map(float, row[12:])) == np.ravel(points).tolist()
    for options in (["--no-verify"], ["--threshold", 999]):
        rows = list(csv.reader(rankface("detect", PHOTO, "--format", "csv", "--landmarks", *options).out.splitlines()))
        assert rows[1][12:] == [""] * 10


@pytest.mark.parametrize(
    "options",
    [
        [],
        ["--preset", "thorough", "--min-size", 60],
        ["--no-verify", "--levels", 2],
        ["--raw", "--threshold=-inf", "--min-size", 100],
    ],
)
def test_back_ends_print_the_same(options):
    outputs = {rankface("detect", PHOTO, "--backend", name, *options).out for name in ("cpu", "gpu", "reference")}
    assert len(outputs) == 1
    assert '"score"' in outputs.pop()


@pytest.mark.second_tier
def test_small_photos_that_share_a_card_get_the_faces_of_the_cpu(monkeypatch):
    monkeypatch.setenv("RANKFACE_GL_SHAPES", "card")
    Path("photos").mkdir()
    for side in range(150, 300, 19):
        Image.open(PHOTO).resize((side, side)).save(f"photos/{side}.png")
    on_gpu, on_cpu = (detect("photos", "--backend", name, "--threads", 3, "--preset=fast") for name in ("gpu", "cpu"))
    assert on_gpu == on_cpu
    assert len({photo["width"] for photo in on_cpu}) == 8
    assert all(photo["faces"] for photo in on_cpu)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["detect"], "name a source"),
        (["detcet", "a.jpg"], "neither a command nor a file"),
        (["detect", "a.jpg", "--fast"], "there is no option --fast"),
        (["detect", "a.jpg", "--min-size"], "--min-size needs a value"),
        (["detect", "a.jpg", "--backend", "cuda"], "not one of auto|gpu|cpu|reference"),
        (["detect", "a.jpg", "--precision", 12], "must be 8 or 16"),
        (["detect", "a.jpg", "--roi", "1,2,3"], "--roi: '1,2,3' is not 4 numbers"),
        (["detect", "a.jpg", "--preprocess", "dft_rows"], "dft_rows gives vec2. Stages that take vec2"),
        (["detect", "a.raw", "--bayer", "rggb"], "need a size"),
        (["render", "a.jpg"], "say where to write"),
        (["render", "a.jpg", "--crops", "c", "--align", "--no-verify"], "--align needs landmarks"),
        (["render", "a.jpg", "-o", "b.jpg", "--keep", 1, "--only", 2], "cannot be given together"),
        (["analyse", "a.jpg"], "say where to write the project"),
    ],
)
def test_wrong_usage(arguments, message):
    assert message in rankface(*arguments, status=2).err


def test_a_batch_keeps_its_order_and_outlives_bad_files(short_clip):
    Path("in/deep").mkdir(parents=True)
    shutil.copy(short_clip, "in/a.mp4")
    for name in ("in/b.jpg", "in/deep/c.jpg", "last.jpg"):
        shutil.copy(PHOTO, name)
    Path("in/broken.jpg").write_text("no picture")
    Path("in/notes.txt").write_text("A text that FFmpeg could draw as a video.\n" * 200)
    result = rankface("detect", "in", "--files-from", "-", "--threads", 4, input=b"gone.png\r\nlast.jpg\r\n", status=1)
    assert [record["source"] for record in records(result)] == [
        *map(native, ["in/a.mp4"] * 30 + ["in/b.jpg", "in/deep/c.jpg", "last.jpg"])
    ]
    assert "2 of 6 inputs failed" in result.err
    assert "gone.png: cannot open" in result.err
    assert "passed over 1 file" in result.err
    assert "\r" not in result.err


@pytest.mark.parametrize(
    "name", ['Öl 图, "א".jpg', "=1+1.jpg", "a\nb\\.jpg", "camera:0", "[a,b]", "12:30 %d.mp4", "-x.mp4"]
)
def test_names_are_literal(name, short_clip):
    shutil.copy(short_clip if name.endswith("mp4") else PHOTO, name)
    assert detect("--", name)[0]["source"] == name
    row = next(csv.DictReader(io.StringIO(rankface("detect", "--format", "csv", "--", name).out)))
    assert row["source"] == ("'" + name if name[0] in "=-" else name)
    assert float(row["w"]) > 30


def test_pipes_flush_each_frame_and_end_quietly():
    ffmpeg("-i", CLIP, "-c", "copy", "clip.ts")
    with start(
        "detect", "-", stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=subprocess.PIPE, bufsize=0
    ) as process:
        stream = Path("clip.ts").read_bytes()
        process.stdin.write(stream[:120_000])
        assert json.loads(process.stdout.readline())["frame"] == 0, "a line comes while the input is still open"
        process.stdout.close()
        process.stdin.close()
        assert process.wait(60) == 0
        assert process.stderr.read() == b""
    assert len(detect("-", input=PHOTO.read_bytes())[0]["faces"]) == 1


def test_a_full_disk_under_standard_output_is_an_error():
    assert "No space left" in run("sh", "-c", f"'{PROGRAM}' detect '{PHOTO}' > /dev/full", status=1).err


def test_the_progress_bar_shows_on_a_terminal():
    ours, theirs = pty.openpty()
    with start("render", CLIP, "-o", "out.mp4", stderr=theirs):
        eventually(lambda: b"left" in os.read(ours, 4096))


@pytest.mark.second_tier
@pytest.mark.parametrize("size", ["256x256", "512x512", "640x480", "333x97"])
def test_validation_is_exact_at_16_bits(size):
    classifier = ROOT / "classifiers/final-classifier.xml"
    report = json.loads(rankface("validate", "--json", "--size", size, "--classifier", classifier).out)
    facts = {section["title"]: section["facts"] for section in report["sections"]}
    assert facts["Loading XML classifier"] == {"name": "final classifier", "window": "24x24", "weak_classifiers": 160}
    assert facts["Validate convolution"]["maximal_difference"] == 0
    assert facts["Validate convolution slice matching"]["slices_chosen"] == 21


def test_validation_prints_its_sections_and_dumps():
    lines = rankface("validate", "--size", "120x90", "--dump", "dump").out.splitlines()
    titles = [line.strip("= ") for line in lines if line.startswith("===")]
    assert len(titles) == 16
    assert titles[0] == "Checking OpenGL support"
    assert titles[-1] == "Verdict"
    assert {"group-0.glsl", "score-map.png", "slice-2x2-shift-1-0-atlas-0.png"} <= set(os.listdir("dump"))
    rankface("filter", "dump/stage-of-rejection.rle", "-o", "stages.npy")
    assert np.load("stages.npy").shape == (73, 103)
    assert np.load("stages.npy").max() > 10


def test_without_opengl_the_gpu_says_what_to_install_and_auto_works(monkeypatch):
    monkeypatch.setenv("__EGL_VENDOR_LIBRARY_FILENAMES", "/nowhere.json")
    assert "libgl1-mesa-dri" in rankface("validate", status=1).out
    assert "no usable OpenGL" in rankface("detect", PHOTO, "--backend", "gpu", status=1).err
    assert len(detect(PHOTO)[0]["faces"]) == 1


def test_bench_times_every_back_end():
    timings = records(rankface("bench", PHOTO, "--json", "--seconds", 0))
    assert [timing["backend"].split()[0] for timing in timings] == ["cpu", "gpu", "reference"]
    assert all(timing["faces"] == 1 for timing in timings)
    assert all(timing["cascade_ms"] > 0 for timing in timings)
    for timing in timings:
        names = ("preprocess", "pyramid", "sums", "cascade", "verifier", "grouping", "other")
        steps = [timing[f"{name}_ms"] for name in names]
        assert sum(steps) == pytest.approx(timing["frame_ms"], rel=0.01)
        assert min(steps) >= 0
        assert 0 < timing["median_frame_ms"] <= timing["95th_percentile_ms"]
