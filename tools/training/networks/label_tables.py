"""The files of the ensemble's labels: for each collection, a compressed table of scored squares."""

from __future__ import annotations

import csv
import lzma
from collections import defaultdict
from pathlib import Path

import numpy as np

COLUMNS = ("image", "x", "y", "side", "score")
NO_BOXES = np.zeros((0, 5))

Table = dict[str, np.ndarray]  # Scored boxes by the name of the photo. A photo without any may be left out.


def table_file(folder: Path, collection: str) -> Path:
    return folder / f"{collection}.csv.xz"


def write_table(table: Table, file: Path) -> None:
    """Rounds to half pixels and to whole percent, which compresses well. The labels are less accurate than that."""
    unfinished = file.with_suffix(".part")
    with lzma.open(unfinished, "wt", encoding="utf-8", newline="") as text:
        writer = csv.writer(text, lineterminator="\n")
        writer.writerow(COLUMNS)
        for name, boxes in table.items():
            for left, top, right, _, score in boxes.tolist():
                square = [f"{round(2 * value) / 2:g}" for value in (left, top, right - left)]
                writer.writerow([name, *square, f"{score:.2f}"])
    unfinished.replace(file)


def read_table(file: Path) -> Table:
    rows = defaultdict(list)
    with lzma.open(file, "rt", encoding="utf-8", newline="") as text:
        for row in csv.DictReader(text):
            x, y, side, score = (float(row[column]) for column in COLUMNS[1:])
            rows[row["image"]].append((x, y, x + side, y + side, score))
    return {name: np.array(boxes) for name, boxes in rows.items()}
