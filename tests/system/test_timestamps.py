"""A frame has one time however it is reached, and a mask is applied only to the frame that it was found in."""

import random
import shutil
from pathlib import Path

import numpy as np
import pytest
from helpers import detect, ffmpeg, probe, rankface
from odd_times import FAULTS, FRAMES, bare_faces, film, frames_of, has_sign_hidden, sign_edit
from scenes import SOLID, add_edit, hide, project, video

LOSSLESS = ["--codec", "ffv1", "--force"]
A_LITTLE = 0.002  # Seconds; more than printing rounds off, and far less than a frame.


def times_of(file, *options):
    return [record["time"] for record in detect(file, "--no-verify", "--min-size", 80, *options)]


@pytest.mark.parametrize("fault", FAULTS)
def test_a_part_has_the_right_frames_and_their_own_masks(fault):
    times = times_of(film(fault))
    assert len(times) == FRAMES
    assert np.diff(times).min() > 0
    rankface("analyse", fault, "-o", "p.json")
    for first, supply in [(28, []), (33, ["--project", "p.json"]), (55, ["--project", "p.json"])]:
        part = ["--start", times[first] - A_LITTLE, "--end", times[first + 14] - A_LITTLE]
        hide(fault, *supply, *part, "-o", "part.mkv", *LOSSLESS)
        frames = frames_of("part.mkv")
        assert set(frames) - {first - 1} == set(range(first, first + 14))
        assert bare_faces(frames) == []


@pytest.mark.parametrize("fault", ["stray.mkv", "stray.mp4", "stray.ts", "joined.ts"])
def test_the_frames_after_a_wrong_timestamp_have_their_right_times(fault):
    assert times_of(film(fault)) == pytest.approx(np.arange(FRAMES) / 30, abs=0.02)


@pytest.mark.parametrize(
    ("name", "coding"),
    [("a.265", ["-x265-params", "log-level=none:vui-timing-info=0", "-f", "hevc"]), ("a.mjpeg", [])],
)
def test_a_bare_stream_without_a_rate_gets_a_warning_or_the_given_one(name, coding):
    ffmpeg("-i", video("in.mp4"), *coding, name)
    assert "--frame-rate sets it" in rankface("detect", name).err
    assert rankface("detect", name, "--frame-rate", 10).err == ""
    assert times_of(name, "--frame-rate", 10) == pytest.approx(np.arange(12) / 10, abs=A_LITTLE)

    rankface("analyse", name, "--frame-rate", 10, "-o", "p.json")
    hide(name, "--project", "p.json", "-o", "out.mp4")
    assert float(probe("out.mp4")["format"]["duration"]) == pytest.approx(1.2, abs=0.05)
    said = hide(name, "--project", "p.json", "--frame-rate", 50, "-o", "other.mp4", status=1)
    assert "analysed with --frame-rate 10" in said


@pytest.mark.parametrize("seed", range(6))
def test_no_order_of_steps_on_videos_loses_an_edit_or_shows_a_face_in_silence(seed):
    """Films with odd timestamps are recorded, copied, renamed, analysed, edited and exported in parts."""
    chance = random.Random(seed)
    films = {}  # For each file's name, the number of the recording that it holds.
    times = []  # For each recording, the times of its frames.
    signs = {}  # For each recording, the frames in which a box has been drawn.
    Path("c").mkdir()

    def any_name(like):
        return f"c/{chance.choice('abc')}{Path(like).suffix}"

    def record():
        made = film(chance.choice(sorted(FAULTS)), chance.randrange(5, FRAMES - 12), shade=len(times))
        name = shutil.move(made, any_name(made))
        films[name] = len(times)
        times.append(times_of(name))

    def copy():
        name = chance.choice(sorted(films))
        if (other := any_name(name)) != name:
            films[shutil.copy(name, other)] = films[name]

    def rename():
        name = chance.choice(sorted(films))
        films[shutil.move(name, any_name(name))] = films.pop(name)

    def analyse():
        rankface("analyse", chance.choice(["c", *sorted(films)]), "-o", "p.json")

    def edit():
        name = chance.choice(sorted(films))
        recording = films[name]
        if recording in signs:
            return
        rankface("analyse", name, "-o", "p.json")
        first = chance.randrange(FRAMES - 30)
        signs[recording] = range(first, first + 30)
        source = next(source for source in project()["sources"] if source["file"] == name)
        add_edit(sign_edit(source, times[recording][first] - A_LITTLE, times[recording][first + 29] + A_LITTLE))

    def export(name, must_work=False):
        recording = films[name]
        first = chance.randrange(1, FRAMES - 20)
        end = chance.randrange(first + 5, FRAMES)
        part = ["--start", times[recording][first] - A_LITTLE, "--end", times[recording][end] - A_LITTLE]
        result = rankface("render", name, "--project", "p.json", *part, "-o", "out.mkv", *LOSSLESS, *SOLID, status=None)
        assert len(project()["edits"]) == len(signs)
        if result.returncode != 0:
            assert not must_work
            assert Path(name).name in result.err
            return
        frames = frames_of("out.mkv")
        assert set(frames) - {first - 1} == set(range(first, end))
        assert bare_faces(frames) == []
        covered = {number for number, picture in frames.items() if has_sign_hidden(picture)}
        assert covered == set(frames) & set(signs.get(recording, []))

    def render():
        export(chance.choice(sorted(films)))

    steps = chance.choices([record, copy, rename, analyse, edit, render], weights=[1, 2, 2, 2, 1, 3], k=12)
    for step in [record, edit, *steps]:
        step()
    rankface("analyse", "c", "-o", "p.json")
    for name in sorted(films):
        export(name, must_work=True)
