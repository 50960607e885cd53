"""Turns what the teachers said about the stored faces into the labels that the network for details learns."""

from __future__ import annotations

from dataclasses import dataclass
from pathlib import Path

import numpy as np
from face_mesh import PITCH_WHEN_LEVEL, five_points, head_axes, openings
from teacher import CLEAR_SCORE

MOST_DISAGREEMENT = 0.1  # The mean distance between the two teachers' points, in face boxes.
MOST_YAW_FOR_MESH_POINTS = np.radians(50)
MOST_YAW_FOR_FAR_EYE = np.radians(35)
SMALLEST_FOR_OPENINGS = 56
# The mesh is too flat for a head that is turned, so its angles are too small. This share of the faces is taken to be in
# full profile, which gives the factor that they lack.
SHARE_IN_FULL_PROFILE = 0.005
# The mesh fails on many profiles. RetinaFace tells which way they face even when it is not sure of them.
LEAST_SCORE_OF_A_PROFILE = 0.3
LEAST_NOSE_OFFSET = 0.35  # This and the eyes' distances are shares of the distance from the eyes to the mouth.
EYE_DISTANCES = (0.15, 0.4)
YAWS_AT_THOSE = np.radians([90, 65])


@dataclass
class DetailLabels:
    """Each array has a row for each face."""

    pictures: np.ndarray
    set_aside: np.ndarray
    has_mesh: np.ndarray  # Without one, the face is a profile whose pitch and roll are unknown.
    meshes: np.ndarray  # Like the points, in face boxes from the centre.
    points: np.ndarray
    angles: np.ndarray  # Yaw, pitch and roll, in radians.
    openings: np.ndarray  # Of both eyes and the mouth, from 0 to 1.
    sees_openings: np.ndarray  # Whether the teacher could see each of those.


def euler_angles(axes: np.ndarray) -> np.ndarray:
    """The head nods, then turns, and then rolls in the picture's plane."""
    right, forward = axes[:, :, 0], axes[:, :, 2]
    roll = np.arctan2(right[:, 1], right[:, 0])
    upright = (forward[:, 0] + 1j * forward[:, 1]) * np.exp(-1j * roll)
    return np.column_stack([np.arctan2(upright.real, forward[:, 2]), np.arcsin(-upright.imag), roll])


def calibrated(angles: np.ndarray) -> np.ndarray:
    gain = np.pi / 2 / np.quantile(np.abs(angles[:, 0]), 1 - SHARE_IN_FULL_PROFILE)
    return np.column_stack([((angles[:, :2] - [0, PITCH_WHEN_LEVEL]) * gain).clip(-np.pi / 2, np.pi / 2), angles[:, 2]])


def points_as_authors_place_them(meshes: np.ndarray, by_authors: np.ndarray) -> np.ndarray:
    """Moves each of the mesh's five points along the face, by its median distance from the authors' point."""
    points = five_points(meshes)[..., :2]
    along_face = head_axes(meshes)[:, :2, :2]
    known = ~np.isnan(by_authors[:, 0, 0])
    offsets = np.linalg.solve(along_face[known, None], (by_authors - points)[known, :, :, None])[..., 0]
    return points + np.einsum("nca,pa->npc", along_face, np.median(offsets, 0))


def yaws_of_profiles(points: np.ndarray) -> np.ndarray:
    """By five points for each face. It is NaN for a face that is not in profile."""
    places = points @ [1, 1j]
    across = -1j * (places[:, 3:].mean(1) - places[:, :2].mean(1)) + 1e-6
    nose_offsets = ((places[:, 2] - places[:, [0, 1, 3, 4]].mean(1)) / across).real
    eye_distances = ((places[:, 1] - places[:, 0]) / across).real
    is_profile = (np.abs(nose_offsets) > LEAST_NOSE_OFFSET) & (eye_distances < EYE_DISTANCES[1])
    return np.where(is_profile, np.sign(nose_offsets) * np.interp(eye_distances, EYE_DISTANCES, YAWS_AT_THOSE), np.nan)


def read_labels(file: Path) -> DetailLabels:
    """Leaves out the faces on which the teachers disagree, unless they are profiles."""
    stored = dict(np.load(file))
    stored["meshes"] = stored["meshes"].astype(np.float32)
    disagreement = np.linalg.norm(five_points(stored["meshes"])[..., :2] - stored["retina_points"], axis=2).mean(1)
    has_mesh = (stored["retina_scores"] >= CLEAR_SCORE) & (disagreement < MOST_DISAGREEMENT)
    profile_yaws = yaws_of_profiles(stored["retina_points"])
    is_kept = has_mesh | ((stored["retina_scores"] >= LEAST_SCORE_OF_A_PROFILE) & ~np.isnan(profile_yaws))
    stored = {name: values[is_kept] for name, values in stored.items()}
    has_mesh, meshes = has_mesh[is_kept], stored["meshes"]

    angles = np.outer(profile_yaws[is_kept], [1, 0, 0])
    angles[has_mesh] = calibrated(euler_angles(head_axes(meshes[has_mesh])))
    yaws = angles[:, :1]
    points = points_as_authors_place_them(meshes, stored["authors_points"])
    points = np.where(np.abs(yaws[:, :, None]) <= MOST_YAW_FOR_MESH_POINTS, points, stored["retina_points"])
    # A nose that points to the right hides the eye on the right.
    faces_camera = np.hstack([yaws > -MOST_YAW_FOR_FAR_EYE, yaws < MOST_YAW_FOR_FAR_EYE, np.ones_like(yaws, bool)])
    sees = faces_camera & (np.abs(yaws) < np.radians(70)) & (stored["sides"][:, None] >= SMALLEST_FOR_OPENINGS)
    sees &= has_mesh[:, None]
    pictures, set_aside = stored["pictures"], stored["set_aside"]
    return DetailLabels(pictures, set_aside, has_mesh, meshes, points, angles, openings(meshes), sees)
