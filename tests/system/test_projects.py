"""Edits follow a file's content, and a project that was edited by hand does what it says or is refused."""

import json
import os
import shutil
from pathlib import Path

import pytest
from helpers import ROOT, rankface
from odd_times import bare_faces, frames_of, has_sign_hidden, sign_edit
from scenes import ADMIRAL, add_edit, hide, photo, project, video


@pytest.fixture
def source():
    rankface("analyse", video("a.mp4"), "-o", "p.json")
    return project()["sources"][0]


def has_sign(file, *options):
    hide(file, "--project", "p.json", "-o", "out.mp4", "--force", *options)
    return all(map(has_sign_hidden, frames_of("out.mp4").values()))


def test_a_drawn_mask_follows_a_film_to_the_disk(source):
    add_edit(sign_edit(source, 0, 1))
    Path("disk").mkdir()
    rankface("analyse", shutil.copy("a.mp4", "disk/b.mp4"), "-o", "p.json")
    assert has_sign("a.mp4")
    assert has_sign("disk/b.mp4")


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"newId": 1}, "the id of someone else"),
        ({"sighting": []}, '"sighting", which is none of'),
        ({"kind": "trim", "start": 0.3, "end": 0.1}, "lies after the end"),
    ],
)
def test_an_edit_that_cannot_be_meant_is_refused(change, cause, source):
    edit = sign_edit(source, 0, 1)
    if change.get("kind"):
        edit = {"person": {"file": "a.mp4", "time": 0, "box": source["tracks"][0]["sightings"][0][1:5], "id": 1}}
    add_edit(edit | change)
    assert cause in hide("a.mp4", "--project", "p.json", "-o", "out.mp4", status=1)


def test_a_mask_past_the_end_is_named(source):
    add_edit(sign_edit(source, 100, 500))
    said = hide("a.mp4", "--project", "p.json", "-o", "out.mp4")
    assert "lies in no frame" in said
    assert "1 doubtful place" in said


def test_a_copy_says_where_a_kept_person_is_hidden_all_the_same(source):
    other = {"id": 2, "sightings": [[time, 100, 30, 36, 36, 0, 9, "sure"] for time in (0, 0.366667)]}
    crossing = {"kind": "crossing", "time": 0.2, "box": [20, 30, 36, 36], "id": 1, "otherId": 2}
    source |= {"tracks": [*source["tracks"], other], "doubts": [crossing]}
    Path("p.json").write_text(json.dumps(project() | {"sources": [source]}))
    said = hide("a.mp4", "--project", "p.json", "--keep", 1, "-o", "out.mp4")
    assert "person 1 is kept, but hidden from 0:00.2 to 0:00.3" in said


def test_names_that_differ_only_in_their_encoding_are_two_files(linux):
    photo("c/café.png")
    photo(os.fsdecode(b"c/caf\xe9.png"), (8, ADMIRAL))
    rankface("analyse", "c", "-o", "p.json")
    first = project()
    rankface("analyse", "c", "-o", "p.json")
    assert project() == first
    assert len(first["sources"]) == 2


class TestRelease13:
    @pytest.fixture(autouse=True)
    def stored(self):
        shutil.copytree(ROOT / "tests/releases/1.3", ".", dirs_exist_ok=True)

    def test_its_project_opens_whole(self):
        assert rankface("detect", "uneven.mp4", "--project", "project.json").out == Path("uneven.mp4.jsonl").read_text()
        hide("uneven.mp4", "--project", "project.json", "--start", 1.5, "-o", "out.mkv")
        frames = frames_of("out.mkv")
        assert bare_faces(frames) == []
        assert [number for number, picture in frames.items() if has_sign_hidden(picture)] == list(range(40, 51))

    def test_a_file_whose_frames_have_other_times_now_is_analysed_again_and_keeps_its_edits(self):
        edits = len(project("project.json")["edits"])
        said = hide("pause.ts", "--project", "project.json", "-o", "out.mkv", status=1)
        assert "rankface analyse" in said
        assert "keeps its edits" in said
        rankface("analyse", "pause.ts", "-o", "project.json")
        assert len(project("project.json")["edits"]) == edits
        said = hide("pause.ts", "--project", "project.json", "-o", "out.mkv")
        assert "1 doubtful place" in said, "the box that was drawn after the pause"
        frames = frames_of("out.mkv")
        assert bare_faces(frames) == []
        assert [number for number, picture in frames.items() if has_sign_hidden(picture)] == list(range(5, 16))
