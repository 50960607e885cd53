"""The window's first two jobs, as a lecturer and a researcher would do them."""

import csv
import json
import os
from pathlib import Path

import numpy as np
import pytest
from helpers import CLIP, PHOTO, detect, ffmpeg, pixels, rankface, write_video
from PIL import Image
from scenes import ADMIRAL, ASTRONAUT, scene
from test_framing_and_visits import FIRST_VISIT, SECOND_VISIT, around, indices_in, write_visits
from window import containing

FIRST_PERSON = (0, 255, 64)


def write_meeting(file="meeting.mp4"):
    """The astronaut comes at frame 10, the admiral joins her at 40, and she comes back alone at 130."""
    frames = []
    for index in range(150):
        heads = [(8, ASTRONAUT)] * (10 <= index < 60 or index >= 130) + [(90, ADMIRAL)] * (40 <= index < 70)
        frames.append(scene(*heads))
    write_video(file, frames)
    return file


def go_to(window, text):
    window.press("ctrl+g")
    window.answer(text)


def test_a_lecturer_sends_a_mirrored_framed_clean_picture_in_six_actions(view, camera):
    still = ["-i", PHOTO, "-vf", "scale=170:170,pad=320:240:10:40:gray"]
    ffmpeg(*still, "-pix_fmt", "yuyv422", "-f", "rawvideo", camera / "yuyv")
    sent = camera / "sent"
    window = view()
    window.wait(source="camera:1", faces=1, here=1, seen=1)
    window.click("Leave faces as they are")
    window.click("Mirror")
    window.click("Auto-frame")
    window.click("Send…")
    window.click("/dev/video9")
    window.wait(sending=True, mirrored=True, framed=True)
    assert window.actions <= 6
    assert len(window.where(FIRST_PERSON)) == 0

    window.until(lambda _: sent.stat().st_size > 500_000)
    Image.fromarray(np.fromfile(sent, "u1", 320 * 240).reshape(240, 320)).save("sent.png")
    (face,) = detect("sent.png")[0]["faces"]
    assert face["h"] == pytest.approx(240 / 4, abs=6)
    assert face["x"] + face["w"] / 2 == pytest.approx(160, abs=6)
    assert face["angle"] == pytest.approx(-detect(PHOTO)[0]["faces"][0]["angle"], abs=2)


def test_a_researcher_finds_two_people_and_exports_the_data_in_eight_actions(view):
    window = view(write_meeting())
    window.wait(seen=2)
    go_to(window, "2 people")
    window.wait(frame=40, faces=2, player="paused")
    window.export()
    assert window.actions <= 8
    assert Path("meeting-boxes.csv").read_text() == rankface("detect", "meeting.mp4", "--format", "csv").out


def test_keys_go_to_faces_appearances_times_and_frames(view):
    window = view(write_meeting())
    window.wait(seen=2)
    go_to(window, "frame 3")
    window.wait(frame=3)
    for key, frame in [("ctrl+Right", 10), ("ctrl+Right", 40), ("ctrl+Left", 10)]:
        window.press(key)
        window.wait(frame=frame)
    window.click("Person 1")
    window.press("Home", "shift+Right")
    window.wait(frame=10)
    window.press("shift+Right")
    assert list(window.wait(frame=130).boxes) == ["1"]
    assert len(window.where(FIRST_PERSON, "Timeline")) > 1000
    window.press("shift+Right")
    window.wait(news="Person 1 does not come after this")
    go_to(window, "0:02.5")
    window.wait(frame=75)


def test_people_and_crops_are_exported_and_no_file_is_replaced_unasked(view):
    window = view(write_meeting())
    window.wait(seen=2)
    for kind in ("People", "Crops", "People"):
        window.press("ctrl+e")
        window.click(f"Data: {kind}")
        window.click("Export")
        window.wait(dialog="")
    window.wait(problem=containing('tick "Replace files that exist"'))
    rows = csv.DictReader(Path("meeting-people.csv").read_text().splitlines())
    assert [(row["id"], round(30 * float(row["start"]))) for row in rows] == [("1", 10), ("1", 130), ("2", 40)]
    assert sorted(file.stem[-5:] for file in Path("meeting-faces").glob("*.png")) == ["face1", "face2"]


def test_a_click_in_a_mirrored_picture_keeps_the_face_that_is_under_it(view):
    write_video("two.mp4", [scene((8, ASTRONAUT), (90, ADMIRAL))] * 5)
    window = view("two.mp4")
    window.click("Mirror")
    window.click("Hide faces with one colour")
    window.wait(mirrored=True, hidden=2)
    window.click(window.at(40, 48))
    window.wait(hidden=1)
    snapshot = pixels(window.snapshot()).max(2)
    assert snapshot[40:56, 30:46].max() < 20
    assert snapshot[40:56, 112:128].min() > 40


@pytest.mark.second_tier
def test_a_recording_of_visits_goes_to_the_chosen_folder(view, monkeypatch, tmp_path):
    monkeypatch.setenv("HOME", str(tmp_path / "home"))
    Path("home/Filme").mkdir(parents=True)
    Path(os.environ["XDG_CONFIG_HOME"], "user-dirs.dirs").write_text('XDG_VIDEOS_DIR="$HOME/Filme"\n')
    Path(write_visits()).rename("home/in.mp4")
    window = view(PHOTO)
    window.choose("File", "Folder for recordings…")
    window.click("Folder: Filme")
    window.click("Use this folder")
    window.press("o")
    window.answer("~/in.mp4")
    window.wait(source="in.mp4", seen=2)
    window.click("Record only when someone is there")
    window.click("Leave faces as they are")
    window.press("l", "space", "Home", "bracketright", "bracketright")
    window.wait(frame=0, player="paused")
    window.press("r", "space")
    window.wait(frame=359, player="paused")
    window.press("r")
    window.wait(news=containing("Saved"))
    (recording,) = Path("home/Filme").glob("*.mp4")
    assert indices_in(recording) == around(FIRST_VISIT) + around(SECOND_VISIT)


@pytest.mark.second_tier
def test_a_badge_names_a_filter_and_resets_it(view):
    window = view(CLIP, "--preprocess", "bilateral", "--no-verify")
    window.wait(altered_search="Filter: bilateral; Cascade alone")
    window.click("Reset the search")
    window.wait(altered_search="", seen=2)
    assert not window.has("Reset the search")


def heard_through_a_file(monkeypatch):
    """Has OpenAL write what it plays to heard.wav, and returns a function that gives the samples so far."""
    Path("openal.conf").write_text("[general]\nsample-type=int16\nfrequency=48000\n[wave]\nfile=heard.wav\n")
    monkeypatch.setenv("ALSOFT_CONF", str(Path("openal.conf").resolve()))
    monkeypatch.setenv("ALSOFT_DRIVERS", "wave")

    def samples():
        content = Path("heard.wav").read_bytes()[68:] if Path("heard.wav").exists() else b""
        return np.frombuffer(content[: len(content) // 4 * 4], "<i2")[::2] / 32768

    return samples


def pitch_of(samples):
    return np.abs(np.fft.rfft(samples)).argmax() * 48000 / len(samples)


def test_a_file_plays_the_sound_of_the_moment_shown_at_the_chosen_volume(view, monkeypatch):
    tone = "aevalsrc='0.5*sin(2*PI*t*if(lt(t,30),440,1000))':d=60"
    ffmpeg("-f", "lavfi", "-i", "color=s=64x64:d=60", "-f", "lavfi", "-i", tone, "tones.mp4")
    samples = heard_through_a_file(monkeypatch)
    window = view("tones.mp4")
    window.wait(player="playing")

    def heard_from(time):
        go_to(window, time)
        window.wait(player="paused")
        Path("heard.wav").unlink(missing_ok=True)
        window.press("space")
        window.until(lambda _: (np.abs(samples()) > 0.01).sum() > 20000, "sound")
        return samples()

    loud = heard_from("31")
    assert pitch_of(loud) == pytest.approx(1000, abs=10)
    window.click("Volume")
    quiet = heard_from("1")
    assert pitch_of(quiet) == pytest.approx(440, abs=10)
    assert np.percentile(quiet, 99) == pytest.approx(np.percentile(loud, 99) / 4, rel=0.25)
    window.quit()
    assert json.loads(Path(os.environ["XDG_CONFIG_HOME"], "rankface/settings.json").read_text())["volume"] < 0.6
