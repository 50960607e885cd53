"""The editor's job and the teacher's, from the command line. Masks are judged by labels, never by the detector."""

import json
import os
import shutil
import subprocess
from html.parser import HTMLParser
from pathlib import Path

import mask_coverage
import moving_photos
import numpy as np
import pytest
from helpers import (
    CLIP,
    ON_WINDOWS,
    PHOTO,
    Text,
    detect,
    eventually,
    ffmpeg,
    pixels,
    rankface,
    read_video,
    start,
    write_video,
)
from PIL import Image
from scenes import ADMIRAL, ASTRONAUT, HOPPER

SIZE = (320, 160)
SOLID = ["--mask", "solid", "--force"]


def crossing_places(index):
    return 10 + 5 * index, 246 - 5 * index


@pytest.fixture
def crossing():
    """in.mp4, in which the astronaut passes behind the admiral."""
    heads, frames = (ASTRONAUT, ADMIRAL), np.full((48, 160, 320), 150.0)
    frames += np.linspace(-60, 60, 320)
    for index, frame in enumerate(frames):
        for left, picture in zip(crossing_places(index), heads, strict=True):
            frame[48:112, left : left + 64] = picture
    write_video("in.mp4", frames)


def blackened(file, person):
    """For each frame, the share of what is in sight of a person's face that is black. It is 1 if none is in sight."""
    shares = []
    for index, frame in enumerate(read_video(file, *SIZE)):
        places = crossing_places(index)
        columns = np.arange(14, 50) + places[person]
        if person == 0:
            columns = columns[(columns < places[1]) | (columns >= places[1] + 64)]
        shares.append((frame[62:98, columns] < 24).mean() if len(columns) else 1)
    return shares


def ids_from_the_left(*options):
    return [face["id"] for face in sorted(detect("in.mp4", *options)[0]["faces"], key=lambda face: face["x"])]


@pytest.mark.parametrize("kept", [0, 1])
def test_of_two_who_cross_the_other_is_visible_in_no_frame(crossing, kept):
    assert "2 people" in rankface("analyze", "in.mp4", "-o", "p.json").err
    ids = ids_from_the_left("--project", "p.json")
    result = rankface("render", "in.mp4", "--project", "p.json", "--keep", ids[kept], "-o", "a.y4m", *SOLID)
    assert "of 2 people, 1 kept visible; 0 files without any face" in result.err
    assert min(blackened("a.y4m", 1 - kept)) > 0.97
    visible = blackened("a.y4m", kept)
    assert max(visible[:12] + visible[-8:]) == 0

    rankface("render", "in.mp4", "--only", ids[1 - kept], "-o", "b.y4m", *SOLID)
    assert Path("b.y4m").read_bytes() == Path("a.y4m").read_bytes(), "without a project, the result is the same"


def test_only_the_two_faces_of_the_sample_are_masked():
    assert "2 people" in rankface("analyse", CLIP, "-o", "p.json").err


def test_a_pipe_is_masked_as_a_file_is():
    ffmpeg("-i", CLIP, "-s", "320x240", "-crf", 16, "in.ts")
    rankface("render", "in.ts", "-o", "file.y4m", "--keep", 1, *SOLID)
    rankface("render", "-", "-o", "pipe.y4m", "--keep", 1, *SOLID, input=Path("in.ts").read_bytes())
    file, pipe = (read_video(name, 320, 240) < 12 for name in ("file.y4m", "pipe.y4m"))
    assert len(pipe) == 120
    assert ((file & pipe).sum((1, 2)) / (file | pipe).sum((1, 2))).min() > 0.85
    assert file.sum((1, 2)).min() > 2000
    assert "a project needs a file" in rankface("analyse", "-", "-o", "p.json", status=2, input=b"").err


@pytest.mark.parametrize("kind", ["jsonl", "csv", "spreadsheet"])
def test_boxes_from_a_file_take_the_place_of_a_search(kind):
    write_video("in.mp4", np.full((6, 160, 320), 200))
    faces = [
        [{"x": 10.5 + 4 * frame, "y": 20, "w": 30, "h": 30, "score": 1, "angle": 0, "id": 7}] for frame in range(6)
    ]
    records = [
        {"source": "small/in.mp4", "frame": frame, "width": 160, "height": 80, "faces": faces[frame]}
        for frame in range(6)
    ]
    rows = "source,frame,width,height,x,y,w,h,id\n"
    rows += "".join(f"small/in.mp4,{frame},160,80,{10.5 + 4 * frame},20,30,30,7\n" for frame in range(6))
    text = {"jsonl": "\n".join(map(json.dumps, records)), "csv": rows}
    text["spreadsheet"] = "\ufeff" + rows.replace(",", ";").replace(".5", ",5").replace("\n", "\r\n")
    Path("boxes").write_text(text[kind])
    rankface("analyse", "in.mp4", "--from", "boxes", "-o", "p.json")
    found = [[(f["id"], f["x"], f["w"]) for f in record["faces"]] for record in detect("in.mp4", "--project", "p.json")]
    assert found == [[(7, 21 + 8 * frame, 60)] for frame in range(6)]
    Path("boxes").write_text(text[kind].replace("30", '"wide"'))
    assert "boxes: line " in rankface("render", "in.mp4", "--from", "boxes", "-o", "out.mp4", status=1).err


@pytest.mark.second_tier
def test_a_killed_analysis_resumes():
    ffmpeg("-stream_loop", 14, "-i", CLIP, "-s", "320x240", "-preset", "ultrafast", "in.mp4")
    options = ["in.mp4", "-o", "p.json", "--preset", "fast"]
    # The reference back end gives the same faces, and is slow enough to be stopped midway.
    with start("analyse", *options, "--backend", "reference", stderr=subprocess.DEVNULL) as process:
        eventually(lambda: Path("p.json").exists() and '"analysedUntil":' in Path("p.json").read_text(), 200)
        stopped = eventually(lambda: json.loads(Path("p.json").read_text())["sources"][0]["analysedUntil"], 200)
        process.kill()
    assert "has not ended" in rankface("render", "in.mp4", "--project", "p.json", "-o", "out.mp4", status=1).err
    assert "resuming at" in rankface("analyse", *options).err
    assert stopped < 50
    assert [len(record["faces"]) for record in detect("in.mp4", "--project", "p.json")][:120] == [2] * 120


def test_a_project_that_does_not_fit_is_refused_and_left_as_it_is():
    shutil.copy(PHOTO, "a.jpg")
    rankface("analyse", "a.jpg", "-o", "p.json")
    good = Path("p.json").read_text()
    for text, source, message in [
        (good[:-40], "a.jpg", "p.json: not JSON"),
        (good.replace('"version":3', '"version":7'), "a.jpg", "format version 7 is newer"),
        (good, HOPPER, "the project was made of"),
    ]:
        Path("p.json").write_text(text)
        for command in (["analyse", "-o"], ["detect", "--project"], ["render", "-o", "out.png", "--project"]):
            assert message in rankface(command[0], source, *command[1:], "p.json", status=1).err
        assert Path("p.json").read_text() == text
    assert "nobody with the id 5" in rankface("render", "a.jpg", "--keep", 5, "-o", "out.png", status=1).err
    assert "would replace the input" in rankface("analyse", "a.jpg", "-o", "a.jpg", "--force", status=1).err
    shutil.copy(HOPPER, "a.jpg")
    assert "has changed" in rankface("detect", "a.jpg", "--project", "p.json", status=1).err
    assert not Path("out.png").exists()


def test_analysing_again_loses_no_edit():
    rankface("analyse", PHOTO, "-o", "p.json")
    project = json.loads(Path("p.json").read_text())
    person = {"file": project["sources"][0]["file"], "time": 0, "box": [178, 76, 92, 92], "id": 1}
    Path("p.json").write_text(json.dumps(project | {"edits": [{"kind": "keep", "person": person}]}))
    rankface("analyse", PHOTO, "-o", "p.json", "--preset", "fast")
    assert json.loads(Path("p.json").read_text())["sources"][0]["settings"] != project["sources"][0]["settings"]
    rankface("render", PHOTO, "--project", "p.json", "-o", "out.png", *SOLID)
    assert pixels("out.png")[122, 224].min() > 50


class Page(HTMLParser):
    def __init__(self, file):
        super().__init__()
        self.tags, self.sources, self.text = set(), [], ""
        self.feed(Path(file).read_text())

    def handle_starttag(self, tag, attributes):
        self.tags.add(tag)
        self.sources += [value for name, value in attributes if name in ("src", "href")]

    def handle_data(self, data):
        self.text = Text(self.text + data)


def test_the_teachers_folder_with_its_report():
    odd = "b&amp;.jpg" if ON_WINDOWS else 'b<script>alert("&")<.jpg'
    Path("term/class").mkdir(parents=True)
    shutil.copy(PHOTO, "term/class/a.jpg")
    shutil.copy(HOPPER, f"term/class/{odd}")
    Image.new("RGB", (90, 60), "teal").save("term/class/c.png")
    Path("term/class/notes.txt").write_text("Not a picture.\n")
    rankface("analyse", "term/class", "-o", "term/class.json")
    os.rename("term", "moved")
    project = ["--project", "moved/class.json"]
    assert [[face["id"] for face in record["faces"]] for record in detect("moved/class", *project)] == [[1], [2], []]

    result = rankface("render", "moved/class", *project, "--keep", 2, "-o", "out", "--report", "r.html", *SOLID)
    assert "2 faces of 2 people, 1 kept visible; 1 file without any face" in result.err
    assert pixels("out/a.jpg")[80:164, 182:266].max() < 24
    assert pixels(f"out/{odd}")[228, 264].max() > 24
    page = Page("r.html")
    assert "script" not in page.tags
    assert f"{odd} 1 face" in page.text
    assert "c.png 0 faces" in page.text
    assert "shows the faces" in page.text
    assert "2: visible" in page.text
    assert "No face was found" in page.text
    assert len(page.sources) >= 5
    assert all(source.startswith("data:image/jpeg;base64,/9j/") for source in page.sources)


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (["--strength", 0.1], "leaves faces recognisable"),
        (["--raw"], "other sizes unsearched"),
        (["--roi", "900,900,50,50"], "the region lies outside"),
        (["--min-size", 200], "below 200 pixels unsearched"),
        ([], None),
    ],
)
def test_a_setting_that_leaves_faces_gets_a_warning(options, message):
    said = rankface("render", PHOTO, "-o", "out.jpg", "--mask", "blur", *options).err
    assert message in said if message else "warning" not in said


def test_the_shape_and_the_alpha_of_a_mask():
    photo = Image.open(PHOTO).convert("RGBA")
    photo.putalpha(photo.convert("L"))
    photo.save("in.png")
    corners = {}
    for shape in ("oval", "box"):
        rankface("render", "in.png", "-o", "out.png", "--shape", shape, *SOLID)
        masked = np.asarray(Image.open("out.png"))
        assert (masked[80:164, 182:266] == (0, 0, 0, 255)).all()
        corners[shape] = masked[58, 162, :3].max()
    assert corners["box"] == 0
    assert corners["oval"] > 0


@pytest.mark.second_tier
@pytest.mark.parametrize(
    ("name", "least", "most_area"), [("girl.mp4", 0.98, 4), ("man.mp4", 1, 2.7), ("jumping.mpg", 0.95, 5)]
)
def test_a_labelled_face_is_covered(data, name, least, most_area):
    video = data / "video" / name
    rankface("render", video, "-o", "out.mp4", *SOLID)
    score = mask_coverage.measure(video, "out.mp4", video.with_suffix(".boxes.txt"))
    assert score["covered"] >= least
    assert score["area"] <= most_area


@pytest.mark.second_tier
def test_no_mask_crosses_a_cut_and_faces_are_masked_from_a_shots_first_frame(data):
    video = data / "video/cuts.mp4"
    frames = read_video(video, 176, 144).astype(int)
    # Within a shot of this clip, neighbouring frames are far more alike than this.
    cuts = np.flatnonzero(np.abs(np.diff(frames, axis=0)).mean((1, 2)) > 40) + 1
    rankface("analyse", video, "-o", "p.json")
    ids = [{face["id"] for face in record["faces"]} for record in detect(video, "--project", "p.json")]
    assert len(cuts) > 200
    assert [cut for cut in cuts if ids[cut] & ids[cut - 1]] == []
    found = {round(time * 30) for time in json.loads(Path("p.json").read_text())["sources"][0]["cuts"]}
    assert set(cuts) <= found
    assert len(found) <= len(cuts) + 3
    # From frame 600 to 1199, a shot of two people takes turns with a shot of one.
    assert all(len(ids[cut]) >= 2 - index % 2 for index, cut in enumerate(cuts[(cuts >= 600) & (cuts < 1200)]))


@pytest.mark.second_tier
def test_moving_photos_are_covered_about_as_well_as_still_ones(data, tmp_path):
    figures = moving_photos.measure(data / "wild", 20, tmp_path)
    assert figures["moving"] >= max(0.91, figures["still"] - 0.015)
    assert figures["stray"] < 0.01
