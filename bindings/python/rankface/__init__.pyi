# The modules have their own annotations. This spells out the options, which they pass on as **options.

from collections.abc import Iterable
from os import PathLike
from typing import Any, Literal

from . import _detector
from ._face import Face as Face
from ._images import Image
from ._jobs import Appearance as Appearance
from ._jobs import analyse as analyse
from ._jobs import render as render
from ._library import Error as Error
from ._opencv import FaceDetectorYN as FaceDetectorYN
from ._opencv import FaceDetectorYN_create as FaceDetectorYN_create
from ._pictures import align as align
from ._pictures import hide as hide
from ._steady_crop import SteadyCrop as SteadyCrop
from ._video import Frame as Frame
from ._video import Video as Video
from ._video import video as video

__version__: str

class Detector(_detector.Detector):
    def __init__(
        self,
        *,
        preset: Literal["fast", "balanced", "thorough"] | None = ...,
        min_size: float | None = ...,
        max_size: float | None = ...,
        threshold: float | None = ...,
        angles: Iterable[float] | Literal["all"] | None = ...,
        roi: Iterable[float] | None = ...,
        threads: int = ...,
        backend: Literal["auto", "cpu", "gpu", "reference"] = ...,
        model: str | PathLike[str] | None = ...,
        classifier: str | PathLike[str] | None = ...,
        verify: bool = ...,
        for_hiding: bool = ...,
        pose: bool = ...,
    ) -> None: ...

class Tracker(_detector.Tracker):
    def __init__(self, *, scan_interval: int = ..., **options: Any) -> None: ...

def detect(
    image: Image,
    *,
    bgr: bool = ...,
    preset: Literal["fast", "balanced", "thorough"] | None = ...,
    min_size: float | None = ...,
    max_size: float | None = ...,
    threshold: float | None = ...,
    angles: Iterable[float] | Literal["all"] | None = ...,
    roi: Iterable[float] | None = ...,
    threads: int = ...,
    backend: Literal["auto", "cpu", "gpu", "reference"] = ...,
    model: str | PathLike[str] | None = ...,
    classifier: str | PathLike[str] | None = ...,
    verify: bool = ...,
    for_hiding: bool = ...,
    pose: bool = ...,
) -> list[Face]: ...
