"""Nothing that the user made is lost: originals, findings, edits and recordings."""

import os
import random
import shutil
import signal
import subprocess
from pathlib import Path

import pytest
from helpers import ROOT, detect, eventually, native, rankface, read_page, read_video, start
from scenes import ADMIRAL, ASTRONAUT, SIZE, SOLID, clear_frames, draw, hide, is_hidden, photo, project, video

RIGHT = [104, 30, 36, 36]
SLOWLY = ["--backend", "reference", "--threads", 1]


def tracks():
    return {source["file"]: source["tracks"] for source in project()["sources"]}


@pytest.mark.parametrize("force", [[], ["--force"]])
def test_originals_below_the_output_are_neither_replaced_nor_left_out(force):
    photo("p/IMG_1.png")
    original = Path(photo("p/best/IMG_1.png", (8, ADMIRAL))).read_bytes()
    hide("p/best/IMG_1.png", "--keep", 1, "-o", "same.png")
    assert Path("same.png").read_bytes() == original, "a known copy has the very bytes of the original"
    assert "p/best" in hide("p", "-o", "p/best", *force, status=1)
    assert Path("p/best/IMG_1.png").read_bytes() == original


def test_a_recording_that_was_killed_is_kept_and_named():
    stream = Path(video("in.ts", 400)).read_bytes()
    with start("render", "-", "-o", "rec.mkv", stdin=subprocess.PIPE, stderr=subprocess.DEVNULL) as process:
        process.stdin.write(stream)
        process.stdin.flush()
        part = eventually(
            lambda: next((file for file in Path().glob(".rankface-*") if file.stat().st_size > 3000), None)
        )
        process.kill()
    assert f"{part} is a recording that was broken off" in hide(photo("a.png"), "-o", "out.png")
    assert len(read_video(part, *SIZE)) > 30


def test_a_recording_outlasts_an_error_at_its_end():
    said = hide("-", "--keep", 9, "-o", "rec.mkv", input=Path(video("in.mkv")).read_bytes(), status=1)
    assert "rec.mkv holds what was recorded" in said
    assert len(read_video("rec.mkv", *SIZE)) == 12
    assert clear_frames("rec.mkv") == []


def test_findings_stay_while_a_file_is_unreadable_or_not_named():
    photo("c/a.png")
    photo("c/b.png")
    rankface("analyse", "c", "-o", "p.json")
    found = tracks()
    rankface("analyse", "c/a.png", "-o", "p.json")
    assert tracks() == found
    os.truncate("c/b.png", 90)
    rankface("analyse", "c", "-o", "p.json", status=1)
    assert tracks() == found


def test_the_fingerprint_covers_every_byte():
    content = Path(photo("a.png")).read_bytes() + bytes(9 << 20)
    Path("a.png").write_bytes(content)
    rankface("analyse", "a.png", "-o", "p.json")
    for place in random.Random(1).sample(range(1 << 20, len(content)), 8):
        Path("a.png").write_bytes(content[:place] + b"x" + content[place + 1 :])
        assert "has changed" in hide("a.png", "--project", "p.json", "-o", "out.png", status=1)


def test_a_drawn_mask_outlasts_a_new_tag_and_is_listed_as_lost_when_the_pixels_change():
    rankface("analyse", photo("a.png"), "-o", "p.json")
    draw("a.png", RIGHT)
    with open("a.png", "ab") as file:
        file.write(b"\0")
    assert "0 doubtful places" in rankface("analyse", "a.png", "-o", "p.json").err
    hide("a.png", "--project", "p.json", "-o", "out.png")
    assert is_hidden("out.png", 90)
    photo("a.png", (8, ADMIRAL))
    assert "1 doubtful place" in rankface("analyse", "a.png", "-o", "p.json").err
    hide("a.png", "--project", "p.json", "--report", "r.html")
    assert "An edit no longer finds its face" in read_page("r.html")


def test_a_tagged_copy_of_a_photo_keeps_its_own_mask():
    photo("c/a.png")
    photo("c/b.png")
    with open("c/a.png", "ab") as file:
        file.write(b"\0")
    rankface("analyse", "c", "-o", "p.json")
    draw("c/b.png", RIGHT)
    shutil.copy("c/a.png", "c/b.png")
    hide("c", "--project", "p.json", "-o", "out")
    assert is_hidden("out/b.png", 90)
    assert not is_hidden("out/a.png", 90)


def test_old_findings_stay_until_new_ones_replace_them():
    rankface("analyse", video("in.mp4", 300), "-o", "p.json", "--preset", "fast", "--angles", 0)
    found = tracks()
    with start("analyse", "in.mp4", "-o", "p.json", "--min-size", 8, *SLOWLY, stderr=subprocess.PIPE) as process:
        assert b"replacing the findings" in process.stderr.readline()
        process.send_signal(signal.SIGINT)
    assert process.returncode != 0
    assert tracks() == found


def test_an_edit_and_a_second_run_during_an_analysis_are_both_kept():
    rankface("analyse", photo("a.png"), "-o", "p.json")
    video("v.mp4", 30)
    photo("b.png")
    with start("analyse", "v.mp4", "-o", "p.json", "--preset", "fast", stderr=subprocess.PIPE) as process:
        process.stderr.readline()  # Its warning comes when it has read the project.
        process.send_signal(signal.SIGSTOP)
        assert "v.mp4" not in tracks()
        draw("a.png", RIGHT)
        rankface("analyse", "b.png", "-o", "p.json")
        process.send_signal(signal.SIGCONT)
        process.communicate()
    assert sorted(tracks()) == ["a.png", "b.png", "v.mp4"]
    assert len(project()["edits"]) == 1
    ids = [record["faces"][0]["id"] for record in detect("a.png", "b.png", "v.mp4", "--project", "p.json")[:3]]
    assert len(set(ids)) == 3


def test_options_of_a_search_are_not_ignored_beside_a_project():
    rankface("analyse", photo("a.png"), "-o", "p.json")
    said = hide("a.png", "--project", "p.json", "--angles", "all", "--threshold=-1", "-o", "out.png", status=2)
    assert "--angles" in said
    assert "--threshold" in said
    assert "rankface analyse" in said


@pytest.mark.parametrize("seed", range(5))
def test_no_order_of_steps_loses_an_edit_or_shows_a_face_in_silence(seed):
    """Each photo has one head, on the left or the right. Masks are drawn on the other side."""
    chance = random.Random(seed)
    heads = {}
    drawn = set()
    outdated = set()

    def take_photo():
        name = f"c/{chance.choice('abcd')}.png"
        left = chance.choice([8, 90])
        if name in drawn and left != heads[name]:
            outdated.add(name)
        heads[name] = left
        photo(name, (left, ASTRONAUT + ord(name[2]) - ord("a")))

    def retag():
        with open(chance.choice(sorted(heads)), "ab") as file:
            file.write(b"\0")

    def analyse():
        which = chance.choice([["c"], [chance.choice(sorted(heads))]])
        how = chance.choice([[], ["--min-size", 12]])
        rankface("analyse", *which, "-o", "p.json", *how)

    def edit():
        rankface("analyse", "c", "-o", "p.json")
        if name := chance.choice([None, *sorted(set(heads) - drawn)]):
            draw(name, [98 - heads[name] + 14, 30, 36, 36])
            drawn.add(name)

    def render():
        shutil.rmtree("out", ignore_errors=True)
        result = rankface("render", "c", "--project", "p.json", "-o", "out", *SOLID, status=None)
        for name, left in heads.items():
            if not (copy := Path("out", Path(name).name)).exists():
                assert result.returncode != 0
                assert native(name) in result.err
                continue
            assert is_hidden(copy, left)
            if name in drawn and not is_hidden(copy, 98 - left):
                assert name in outdated
                assert "0 doubtful places" not in result.err
        assert len(project()["edits"]) == len(drawn)

    for step in [take_photo, edit, *chance.choices([take_photo, retag, analyse, edit, render], k=25), analyse, render]:
        step()


def test_a_model_of_release_1_3_gives_the_faces_that_it_gave():
    stored = ROOT / "tests/releases/1.3"
    names = [Path(shutil.copy(ROOT / "assets" / name, ".")).name for name in ("astronaut.jpg", "grace_hopper.jpg")]
    assert rankface("detect", *names, "--model", stored).out == (stored / "model.jsonl").read_text()


def test_what_release_1_2_stored_opens_whole():
    shutil.copytree(ROOT / "tests/releases/1.2", ".", dirs_exist_ok=True)
    for name in ("a.png", "v.mp4"):
        printed = rankface("detect", name, "--project", "project.json").out
        assert printed == Path(f"{name}.jsonl").read_text()
    assert "earlier release" in hide("a.png", "--project", "project.json", "-o", "out.png")
    assert not is_hidden("out.png")
    assert is_hidden("out.png", 90)
    assert rankface("detect", "a.png", "--model", "model").out == Path("model.jsonl").read_text()

    edits = len(project("project.json")["edits"])
    rankface("analyse", "a.png", "v.mp4", "-o", "project.json")
    hide("a.png", "--project", "project.json", "-o", "again.png")
    assert not is_hidden("again.png")
    assert is_hidden("again.png", 90)
    assert len(project("project.json")["edits"]) == edits
