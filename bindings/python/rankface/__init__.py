"""Finds, follows and hides faces.

    import rankface

    for face in rankface.detect("photo.jpg"):
        print(face.x, face.y, face.w, face.h, face.score, face.angle, face.landmarks)

An image is a NumPy array of uint8 with any strides, which is grey (H×W), RGB (H×W×3) or RGBA (H×W×4); a PIL image; or
the path or the bytes of a photo. Say `bgr=True` for an array from OpenCV. Other threads run while rankface works.
"""

from ._detector import Detector, Tracker, detect
from ._face import Face
from ._jobs import Appearance, analyse, render
from ._library import Error, library
from ._opencv import FaceDetectorYN, FaceDetectorYN_create
from ._pictures import align, hide
from ._steady_crop import SteadyCrop
from ._video import Frame, Video, video

__all__ = [
    "Appearance",
    "Detector",
    "Error",
    "Face",
    "FaceDetectorYN",
    "FaceDetectorYN_create",
    "Frame",
    "SteadyCrop",
    "Tracker",
    "Video",
    "align",
    "analyse",
    "detect",
    "hide",
    "render",
    "video",
]
__version__: str = library.rankface_version().decode()
