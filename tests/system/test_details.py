"""A face's pose, its eyes and its mouth."""

import csv

import hard_cases
import numpy as np
import pose_errors
import pytest
from helpers import CLIP, PHOTO, PROGRAM, ROOT, detect, rankface
from PIL import Image, ImageOps

BLINK = 92  # In this frame of carphone_pristine.mp4, both eyes are shut.


def only_face(*arguments):
    (face,) = detect(*arguments, "--pose")[0]["faces"]
    return face


def test_a_smiling_portrait_faces_the_camera_with_open_eyes():
    face = only_face(PHOTO)
    assert abs(face["yaw"]) < 10
    assert abs(face["pitch"]) < 20
    assert min(face["eyes_open"]) > 0.7
    assert face["mouth_open"] > 0.3


def test_the_details_come_only_with_the_pose():
    assert "eyes_open" not in detect(PHOTO)[0]["faces"][0]


def test_the_table_has_the_same_details():
    face = only_face(PHOTO)
    (row,) = csv.DictReader(rankface("detect", PHOTO, "--pose", "--format", "csv").out.splitlines())
    assert [float(row["eye1_open"]), float(row["eye2_open"])] == face["eyes_open"]
    assert float(row["mouth_open"]) == face["mouth_open"]


def test_a_tracked_face_has_details_in_every_frame():
    faces = [face for frame in detect(CLIP, "--pose", "--end", 1) for face in frame["faces"]]
    assert len(faces) > 30
    assert all(len(face["eyes_open"]) == 2 for face in faces)


def test_a_model_of_release_1_3_gives_its_fitted_pose():
    face = detect(PHOTO, "--pose", "--model", ROOT / "tests/releases/1.3")[0]["faces"][0]
    assert [face["yaw"], face["pitch"], face["roll"]] == pytest.approx([1.2, -23.6, 2.2], abs=0.05)
    assert "eyes_open" not in face
    assert "mouth_open" not in face


def test_a_mirror_turns_the_yaw_and_the_roll_round(data):
    photo = next((data / "poses").glob("person01*+0+45.jpg"))
    ImageOps.mirror(Image.open(photo)).save("mirrored.png")
    face, mirrored = only_face(photo), only_face("mirrored.png")
    assert face["yaw"] == pytest.approx(-45, abs=15)
    assert mirrored["yaw"] == pytest.approx(-face["yaw"], abs=6)
    assert mirrored["pitch"] == pytest.approx(face["pitch"], abs=6)
    assert mirrored["roll"] == pytest.approx(-face["roll"], abs=6)


def test_a_blink_shuts_both_eyes_and_lowers_the_quality(data):
    faces = [frame["faces"][0] for frame in detect(data / "video/carphone_pristine.mp4", "--pose")]
    before, blink = faces[BLINK - 5], faces[BLINK]
    assert min(before["eyes_open"]) > 0.6
    assert max(blink["eyes_open"]) < 0.4
    assert blink["quality"] < 0.8 * before["quality"]


def test_a_frontal_photo_has_the_best_quality(data):
    pans = ["-75", "-45", "+0", "+45", "+75"]
    photos = [next((data / "poses").glob(f"person02*+0{pan}.jpg")) for pan in pans]
    qualities = [record["faces"][0]["quality"] for record in detect(*photos, "--pose")]
    assert pans[np.argmax(qualities)] == "+0"


@pytest.mark.second_tier
def test_the_pose_is_near_its_labels(data):
    figures = pose_errors.pose_errors(hard_cases.Detector(PROGRAM, []), data)
    assert figures["level faces"] > 300
    assert figures["yaw error"] <= 8
    assert figures["pitch error"] <= 9
    assert figures["turned the wrong way"] == 0


@pytest.mark.second_tier
def test_a_profile_never_flips(data):
    yaws = {}
    for frame in detect(data / "video/meeting.mp4", "--pose"):
        for face in frame["faces"]:
            yaws.setdefault(face["id"], []).append(face["yaw"])
    profiles = [np.array(series) for series in yaws.values() if abs(np.median(series)) > 60]
    assert sorted(np.sign(series[0]) for series in profiles) == [-1, 1], "one man looks each way"
    turns = np.concatenate([series * np.sign(series[0]) for series in profiles])
    assert turns.min() > 0
    assert (turns > 45).mean() > 0.98
