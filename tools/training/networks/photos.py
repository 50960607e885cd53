"""The training photos, decoded once into files of grey octaves that every training run maps into its memory."""

from __future__ import annotations

import mmap
import zlib
from collections import defaultdict
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from enum import IntEnum
from functools import partial
from pathlib import Path

import cv2
import numpy as np
from labels import COLLECTIONS, Collection, Kind, Label, ious, photos_of_animals, read_labels
from photo_files import photo_files, read_photo
from teacher import Teacher

OCTAVES = 6
SET_ASIDE_ONE_IN = 16
# A window whose IoU with each labelled box is less than this shows no face of its own size.
BACKGROUND_IOU = 0.2
SMALLEST_FACE = 11
SMALLEST_WITH_POINTS = 20
TRUSTED_CROP_DRAWS = 5  # A trusted crop is drawn so many times as often as another doubtful box.
CLEAR_SCORE = 0.8  # The second teacher's points are used only if it gives at least this score.


@dataclass(frozen=True)
class Sources:
    photos: Path  # A folder for each collection, and one named voc-annotations.
    labels: Path
    teacher: Path  # RetinaFace's ONNX file.


class Trust(IntEnum):
    """Who placed a face's five points."""

    NONE = 0
    TEACHER = 1
    AUTHORS = 2


def is_set_aside(name: str) -> bool:
    """Nothing is trained on a photo with such a name. Those photos are for choosing presets and thresholds."""
    return zlib.crc32(name.encode()) % SET_ASIDE_ONE_IN == 0


def halved(picture: np.ndarray) -> np.ndarray:
    """Means of 2×2 pixels, as the detector's octaves are."""
    even = cv2.copyMakeBorder(picture, 0, picture.shape[0] % 2, 0, picture.shape[1] % 2, cv2.BORDER_REPLICATE)
    return cv2.resize(even, None, fx=0.5, fy=0.5, interpolation=cv2.INTER_AREA)


def trust_in_points(label: Label, second_score: float) -> Trust:
    if label.points:
        return Trust.AUTHORS
    if second_score > CLEAR_SCORE and label.square[2] >= SMALLEST_WITH_POINTS:
        return Trust.TEACHER
    return Trust.NONE


def prepare_collection(collection: Collection, sources: Sources, store: Path) -> None:
    """Writes NAME.pixels and NAME.npz. The second is written last, so both are complete if it exists."""
    index = store / f"{collection.name}.npz"
    files = photo_files(sources.photos, collection.name)
    if index.exists() or not files:
        return
    labelled = read_labels(collection, sources.labels, sources.photos / "voc-annotations")
    animals = photos_of_animals(collection, sources.photos)
    teacher = Teacher(sources.teacher)
    layout = []
    asked = []
    doubtful = []
    with index.with_suffix(".pixels").open("wb") as pixels:
        for number, file in enumerate(files):
            colours = read_photo(file)
            picture = cv2.cvtColor(colours, cv2.COLOR_BGR2GRAY)
            octaves = []
            for octave in range(-collection.halvings, OCTAVES):
                if octave >= 0:
                    octaves.append((pixels.tell(), *picture.shape))
                    pixels.write(picture.tobytes())
                picture = halved(picture)
            layout.append(octaves)
            if file.name in animals:
                continue
            for label in labelled.get(file.name, []):
                if label.square[2] < SMALLEST_FACE:
                    doubtful.append((number, *label.square, np.nan))
                else:
                    teacher.ask(colours, np.array(label.square))
                    asked.append((number, label))

    faces = []
    points = []
    trust = []
    for (number, label), (score, *guessed) in zip(asked, teacher.finish(), strict=True):
        kind = label.kind(score, collection)
        if kind == Kind.FACE:
            faces.append((number, *label.square))
            points.append(label.points or guessed)
            trust.append(trust_in_points(label, score))
        elif kind == Kind.DOUBTFUL:
            doubtful.append((number, *label.square, label.belief(score, collection)))
    shrink = 0.5**collection.halvings
    np.savez(
        index.with_suffix(".part.npz"),
        files=[str(file.resolve()) for file in files],
        layout=layout,
        faces=np.reshape(faces, (-1, 4)) * [1, shrink, shrink, shrink],
        doubtful=np.reshape(doubtful, (-1, 5))[:, :4] * [1, shrink, shrink, shrink],
        beliefs=np.reshape(doubtful, (-1, 5))[:, 4],
        animals=[file.name in animals for file in files],
        points=np.reshape(points, (-1, 5, 2)) * shrink,
        trust=np.array(trust, int),
    )
    index.with_suffix(".part.npz").replace(index)
    print(f"{collection.name}: {len(files)} photos, {len(faces)} faces, {len(doubtful)} doubtful boxes", flush=True)


def prepare(sources: Sources, store: Path) -> None:
    """Writes the collections that the store lacks, on all cores."""
    store.mkdir(parents=True, exist_ok=True)
    with ProcessPoolExecutor() as pool:
        list(pool.map(partial(prepare_collection, sources=sources, store=store), COLLECTIONS))
    if not any(store.glob("*.npz")):
        raise SystemExit(f"{sources.photos}: it has no folder with the name of a collection")


class Photos:
    """A prepared store. A *window* is a row of the photo's number and a square: centre x, centre y and side."""

    def __init__(self, store: Path) -> None:
        self._pixels: list[np.ndarray] = []  # For each photo, those of its whole collection.
        columns = defaultdict(list)
        for number, collection in enumerate(COLLECTIONS):
            if not (store / f"{collection.name}.npz").exists():
                continue
            index = dict(np.load(store / f"{collection.name}.npz"))
            index["collections"] = np.full(len(index["files"]), number)
            for name in ("faces", "doubtful"):
                index[name][:, 0] += len(self._pixels)
            for name, values in index.items():
                columns[name].append(values)
            with (store / f"{collection.name}.pixels").open("rb") as file:
                # Mapping every page at once is far cheaper than a fault for each patch.
                pages = mmap.mmap(file.fileno(), 0, mmap.MAP_SHARED | mmap.MAP_POPULATE, mmap.PROT_READ)
            self._pixels += [np.frombuffer(pages, np.uint8)] * len(index["files"])
        index = {name: np.concatenate(parts) for name, parts in columns.items()}
        self._layout = index["layout"].tolist()
        self.files = [Path(file) for file in index["files"]]
        self.collections = index["collections"]
        self._is_crop = np.array([collection.upright for collection in COLLECTIONS])[self.collections]
        self.sizes = index["layout"][:, 0, :0:-1]  # Width and height.
        self.faces = index["faces"]
        self.points = index["points"]  # Five for each face.
        self.trust = index["trust"]  # Who placed those points.
        self.doubtful = index["doubtful"]
        self.beliefs = index["beliefs"]  # For each doubtful box, the chance that it shows a face, or NaN.
        self._draws = np.ones(len(self.doubtful))
        self.animals = index["animals"]  # For each photo, whether it is known to show an animal and no person.
        self.set_aside = np.array([is_set_aside(file.name) for file in self.files])
        boxes = np.concatenate([self.faces, self.doubtful])
        boxes = boxes[boxes[:, 0].argsort(kind="stable")]
        self._boxes = np.split(boxes[:, 1:], np.searchsorted(boxes[:, 0], np.arange(1, len(self.files))))

    def octave(self, photo: int, octave: int) -> np.ndarray:
        start, height, width = self._layout[photo][octave]
        return self._pixels[photo][start : start + height * width].reshape(height, width)

    def boxes(self, photo: int) -> np.ndarray:
        """The squares that are faces or may be."""
        return self._boxes[photo]

    def scenes(self) -> np.ndarray:
        """The numbers of the whole photos that may be trained on, as opposed to crops of one face."""
        return np.flatnonzero(~self.set_aside & ~self._is_crop)

    def is_background(self, photo: int, squares: np.ndarray) -> np.ndarray:
        return ious(squares, self.boxes(photo)).max(1, initial=0) < BACKGROUND_IOU

    def face_chances(self, smallest: float) -> np.ndarray:
        """The chance with which each of `faces` is to be drawn for training."""
        numbers = self.faces[:, 0].astype(int)
        sides = self.faces[:, 3]
        collections = self.collections[numbers]
        # Tiny faces are drawn less often. They teach little, and blurring a large face gives the same kind of patch.
        chances = np.minimum(sides / 26, 1) ** 2 * (~self.set_aside[numbers] & (sides >= smallest))
        shares = np.array([collection.share for collection in COLLECTIONS])
        chances *= shares[collections] / np.maximum(np.bincount(collections, chances), 1)[collections]
        return chances / chances.sum()

    def doubtful_chances(self) -> np.ndarray:
        """The same for `doubtful`, but not summing to 1. Small boxes are many, and the teachers guess most on them."""
        usable = ~self.set_aside[self.doubtful[:, 0].astype(int)] & ~np.isnan(self.beliefs)
        return np.minimum(self.doubtful[:, 3] / 26, 1) ** 4 * usable * self._draws

    def trust_crops(self) -> None:
        """A box that fills most of a crop of one face is that face, whatever the teachers think.

        A network that learns their doubts about these crops misses more dark faces than light ones.
        """
        numbers = self.doubtful[:, 0].astype(int)
        faces = self._is_crop[numbers] & (self.doubtful[:, 3] > 0.6 * self.sizes[numbers, 0])
        self.beliefs[faces] = 1
        self._draws[faces] = TRUSTED_CROP_DRAWS
