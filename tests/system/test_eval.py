"""`eval` on labels that are known to be right: the average precision of photos, and the tracks of a video."""

import json
from pathlib import Path

import pytest
from helpers import rankface, write_video
from scenes import ADMIRAL, ASTRONAUT, photo, scene

FRAMES = 20


def face_of_head_at(left):
    return f"{left + 14},30,36,36"


def label_two_people(second_id=lambda frame: 2):
    """Writes in.mp4, in which two people stand still, and labels.csv."""
    write_video("in.mp4", [scene((8, ASTRONAUT), (90, ADMIRAL))] * FRAMES)
    rows = ["frame,id,x,y,w,h"]
    for frame in range(FRAMES):
        rows.append(f"{frame},1,{face_of_head_at(8)}")
        rows.append(f"{frame},{second_id(frame)},{face_of_head_at(90)}")
    Path("labels.csv").write_text("\n".join(rows))


def figures_of(*arguments):
    return json.loads(rankface("eval", "labels.csv", *arguments, "--json").out)


def test_average_precision_counts_the_faces_of_each_subset():
    photo("c/a.png")
    header = "image,x,y,w,h,easy,medium,hard"
    Path("labels.csv").write_text(f"{header}\na.png,{face_of_head_at(8)},1,1,1\na.png,{face_of_head_at(90)},0,0,1")
    figures = figures_of("c")
    assert [figures[key] for key in ("ap_easy", "ap_medium", "ap_hard")] == [1, 1, 0.5]
    assert "Average precision on hard: 0.500" in rankface("eval", "labels.csv", "c").out


@pytest.mark.parametrize("options", [[], ["--project", "p.json"]])
def test_faultless_tracks_get_full_marks(options):
    label_two_people()
    rankface("analyse", "in.mp4", "-o", "p.json")
    expected = {"people": 2, "tracks": 2, "recall": 1, "id_recall": 1, "switches": 0, "shared": 0, "frames_late": 0}
    assert figures_of("in.mp4", *options) == expected


def test_an_id_that_stays_when_the_person_changes_is_counted():
    label_two_people(second_id=lambda frame: 2 if frame < 15 else 3)
    figures = figures_of("in.mp4")
    assert figures["shared"] == 1
    assert figures["id_recall"] == 35 / 40
    assert "3 people, 2 ids" in rankface("eval", "labels.csv", "in.mp4").out


def test_labels_and_options_that_do_not_fit_are_refused():
    label_two_people()
    assert "not for a video" in rankface("eval", "labels.csv", "in.mp4", "--plot", "a.svg", status=2).err
    assert "not for a folder" in rankface("eval", "labels.csv", ".", "--project", "p.json", status=2).err
    assert "no such folder or video" in rankface("eval", "labels.csv", "missing.mp4", status=1).err
    Path("labels.csv").write_text(f"frame,id,x,y,w,h\n{FRAMES},1,{face_of_head_at(8)}")
    assert "the video has 20 frames" in rankface("eval", "labels.csv", "in.mp4", status=1).err
