"""The training of the network for landmarks, pose, eyes and mouth, with a schematic mesh in place of its teachers."""

import re
import sys
from pathlib import Path

import cv2
import numpy as np
import pytest
from helpers import ROOT, run

SCRIPTS = ROOT / "tools/training/networks"
sys.path.insert(0, str(SCRIPTS))
import face_mesh  # noqa: E402
from detail_faces import FACE_SIDE  # noqa: E402
from detail_labels import read_labels  # noqa: E402

pytestmark = pytest.mark.second_tier

FACES = 96


def schematic_mesh(yaw, pitch, lid_gap):
    """Only the points that the labels use, in face boxes, with a nose that points to the right for a yaw above 0."""
    mesh = np.zeros((478, 3))
    mesh[face_mesh.RIGID_PAIRS, 0] = [-0.4, 0.4]
    mesh[face_mesh.FOREHEAD, 1] = -0.4
    mesh[face_mesh.BELOW_THE_NOSE, 1] = 0.3
    mesh[face_mesh.NOSE_TIP] = [0, 0.05, 0.2]
    mesh[face_mesh.MOUTH_CORNERS] = [[-0.2, 0.22, 0], [0.2, 0.22, 0]]
    for eye, x in enumerate((-0.22, 0.22)):
        mesh[face_mesh.EYE_CORNERS[eye]] = [[x - 0.1, -0.22, 0], [x + 0.1, -0.22, 0]]
        mesh[face_mesh.UPPER_LIDS[eye]] = [x, -0.22 - lid_gap / 2, 0]
        mesh[face_mesh.LOWER_LIDS[eye]] = [x, -0.22 + lid_gap / 2, 0]
    nod = cv2.Rodrigues(np.array([pitch, 0, 0], float))[0]
    turn = cv2.Rodrigues(np.array([0, yaw, 0], float))[0]
    return mesh @ (turn @ nod).T


def drawing_of(points):
    picture = np.full((2 * FACE_SIDE, 2 * FACE_SIDE), 200, np.uint8)
    for x, y in (points + 1) * FACE_SIDE:
        cv2.circle(picture, (round(x), round(y)), 4, 40, cv2.FILLED)
    return picture


def write_faces(meshes, retina_points):
    count = len(meshes)
    Path("store").mkdir()
    np.savez(
        "store/details.npz",
        pictures=[drawing_of(points) for points in retina_points],
        sides=np.full(count, 92),
        set_aside=np.arange(count) % 5 == 4,
        retina_scores=np.ones(count),
        retina_points=retina_points,
        authors_points=retina_points,
        meshes=meshes,
    )


def test_labels_follow_the_mesh_and_leave_out_a_face_on_which_the_teachers_disagree():
    meshes = np.array([schematic_mesh(yaw, 0, gap) for yaw, gap in ((-0.8, 0.06), (0.2, 0), (0.8, 0.06), (0, 0.06))])
    retina_points = face_mesh.five_points(meshes)[..., :2]
    retina_points[3] += 0.3
    write_faces(meshes, retina_points)
    labels = read_labels(Path("store/details.npz"))
    assert np.degrees(labels.angles[:, 0]) == pytest.approx([-90, 22.5, 90], abs=0.1)
    assert labels.openings[:, :2].tolist() == [[1, 1], [0, 0], [1, 1]]
    assert labels.sees_openings.all(1).tolist() == [False, True, False]


def test_training_brings_the_landmarks_to_their_labels():
    poses = np.random.default_rng(1).uniform(-0.8, 0.8, (FACES, 2))
    meshes = np.array([schematic_mesh(yaw, pitch, 0.06) for yaw, pitch in poses])
    write_faces(meshes, face_mesh.five_points(meshes)[..., :2])
    run(sys.executable, SCRIPTS, "train-details", "--steps", 120, "-o", "details.net")
    report = run(sys.executable, SCRIPTS, "measure-details", "details.net").out
    # An untrained network puts every point near the centre, which is about a quarter of a box away.
    assert float(re.search(r"mean error: ([\d.]+) boxes", report)[1]) < 0.1
