"""The result of detection."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from ._library import CFace


class MayBeTracked:
    """Holds the mark that `TrackedFaces` sets. It is no field, so it has no part in comparing or printing a face."""

    __slots__ = ("_tracked",)

    def _mark_as_tracked(self) -> None:
        self._tracked = True


@dataclass(slots=True)
class Face(MayBeTracked):
    """A box from brow to chin, in pixels from the picture's top left corner, and clipped to the picture.

    score: Log-odds, for a model with networks. Higher is surer.
    angle: Degrees clockwise. A tilted face is the box turned about its centre.
    id: From 1. A Tracker gives the same face the same id in every frame. With for_hiding, it reports a new face
        before it has an id, with 0.
    landmarks: Five (x, y): eye, eye, nose, mouth corner, mouth corner. Of each pair, the first is on the left in an
        upright picture. A cascade that runs alone gives None.
    whole: For a face that reaches out of the picture, (x, y, w, h) before clipping. Masks cover that, for as long as
        the box is not changed.
    yaw, pitch, roll: Degrees, with the option `pose`. They are positive when the nose points to the picture's right,
        when it points up, and clockwise.
    quality: From 0 to 1, with that option. It falls with blur, small size, darkness, cover, turning away
        and shut eyes.
    eyes_open, mouth_open: From 0 for shut to 1 for open, with that option. The eyes are in the landmarks' order.
    predicted: Tracking did not find the face in this frame, and the box is where it is expected.
    """

    x: float
    y: float
    w: float
    h: float
    score: float = 0.0
    angle: float = 0.0
    id: int = 0
    landmarks: tuple[tuple[float, float], ...] | None = None
    whole: tuple[float, float, float, float] | None = field(default=None, repr=False)
    yaw: float | None = None
    pitch: float | None = None
    roll: float | None = None
    quality: float | None = None
    predicted: bool = field(default=False, kw_only=True)
    eyes_open: tuple[float, float] | None = field(default=None, kw_only=True)
    mouth_open: float | None = field(default=None, kw_only=True)


class TrackedFaces(list[Face]):
    """Faces from tracking without for_hiding, which is late for new faces and loses turned ones.

    Each is marked, so that `hide` knows them even after they were picked into another list.
    """

    def __init__(self, faces: Iterable[Face] = ()) -> None:
        super().__init__(faces)
        for face in self:
            face._mark_as_tracked()


def are_tracked(faces: Sequence[Face]) -> bool:
    return isinstance(faces, TrackedFaces) or any(getattr(face, "_tracked", False) for face in faces)


def from_c(face: CFace) -> Face:
    box, whole, points = face.box[:], face.whole[:], face.landmarks[:]
    landmarks = tuple(zip(points[::2], points[1::2], strict=True)) if face.has_landmarks else None
    x, y, w, h = box
    unclipped = None if whole == box else (whole[0], whole[1], whole[2], whole[3])
    return Face(
        x,
        y,
        w,
        h,
        face.score,
        face.angle,
        face.id,
        landmarks,
        unclipped,
        *(face.pose_and_quality if face.has_pose else ()),
        predicted=bool(face.predicted),
        eyes_open=(face.eyes_open[0], face.eyes_open[1]) if face.has_openings else None,
        mouth_open=face.mouth_open if face.has_openings else None,
    )


def box_to_cover(face: Face, width: int, height: int) -> tuple[float, float, float, float]:
    """The unclipped face, unless the caller has changed the box since it was clipped to a picture of this size."""
    box = (face.x, face.y, face.w, face.h)
    if face.whole is None:
        return box
    x, y, w, h = face.whole
    left, top = max(x, 0), max(y, 0)
    clipped = (left, top, min(x + w, width) - left, min(y + h, height) - top)
    return face.whole if all(abs(a - b) < 1e-6 for a, b in zip(box, clipped, strict=True)) else box


def to_c(face: Face, shape: tuple[int, ...], shift: float = 0) -> CFace:
    """For a picture of this shape, and moved so far to the right."""
    if not isinstance(face, Face):
        raise TypeError(f"expected a rankface.Face, not {type(face).__name__}")
    points = () if face.landmarks is None else tuple(value for point in face.landmarks for value in point)
    if len(points) not in (0, 10):
        raise ValueError("landmarks must be five (x, y)")
    x, y, w, h = box_to_cover(face, shape[1], shape[0])
    return CFace(box=(x + shift, y, w, h), angle=face.angle, has_landmarks=bool(points), landmarks=points)
