"""What the command line and Python do with the faces of a video: framing, events, and writing only visits."""

import csv
import json
import sys
from pathlib import Path

import numpy as np
import pytest
from helpers import BUILD, PHOTO, detect, ffmpeg, pixels, rankface, read_video, records, sound_of, write_video
from PIL import Image
from scenes import ADMIRAL, ASTRONAUT, SIZE, clear_frames, hide, photo, scene, video

sys.path.insert(0, str(BUILD / "python"))
import rankface as package  # noqa: E402

CLEAN = ("--mask", "none")
STAGE = (640, 360)
FIRST_VISIT = range(45, 75)
SECOND_VISIT = range(240, 270)
FRAMES = 360


def write_visits(file="in.mp4"):
    """The astronaut comes for a second, and later the admiral. The brightness of a corner tells a frame's index."""
    frames = []
    for index in range(FRAMES):
        heads = [(8, ASTRONAUT)] * (index in FIRST_VISIT) + [(90, ADMIRAL)] * (index in SECOND_VISIT)
        frames.append(scene(*heads))
        frames[-1][-8:, :8] = index // 20 * 10 + 40
        frames[-1][-8:, 8:16] = index % 20 * 10 + 40
    write_video("silent.mp4", frames)
    # The sound is heard only during the second visit.
    tone = "sine=d=12,volume=0:enable='not(between(t,8,9))'"
    ffmpeg("-i", "silent.mp4", "-f", "lavfi", "-i", tone, "-c:v", "copy", file)
    return file


def indices_in(file):
    digits = (read_video(file, *SIZE)[:, -6:-2, [4, 12]].mean(1) - 40) / 10
    return [20 * round(high) + round(low) for high, low in digits]


def around(visit, before=30, after=60):
    return list(range(visit.start - before, visit.stop + after))


def write_stage(places_at, frames):
    """`places_at` gives the left edge of each head in a frame."""
    wall = np.asarray(Image.open(PHOTO).convert("L").crop((340, 0, 512, 200)).resize(STAGE)) * 0.3 + 110
    pictures = [wall.copy() for _ in range(frames)]
    for index, picture in enumerate(pictures):
        for left, head in zip(places_at(index), (ASTRONAUT, ADMIRAL), strict=False):
            picture[140:204, left : left + 64] = head
    write_video("stage.mp4", pictures)
    return "stage.mp4"


def is_green(picture):
    return (picture[..., 1] > 200) & (picture[..., 0] < 60) & (picture[..., 2] < 60)


def test_a_clean_mirrored_copy_is_its_source_flipped():
    rankface("render", photo("a.png"), *CLEAN, "--mirror", "-o", "out.png")
    assert (pixels("out.png") == pixels("a.png")[:, ::-1]).all()


def test_masks_stay_on_their_faces_in_a_mirror():
    hide(video("in.mp4"), "--mirror", "-o", "out.mp4")
    assert clear_frames("out.mp4", left=SIZE[0] - 8 - 64) == []
    assert clear_frames("out.mp4", left=8) == list(range(12))


@pytest.mark.parametrize("options", [[], ["--mirror"]], ids=["plain", "mirrored"])
def test_boxes_carry_their_ids_the_right_way_round(options):
    rows = [f"{photo('a.png')},{x},40,30,30,{id}" for x, id in ((20, 7), (100, 12))]
    Path("boxes.csv").write_text("\n".join(["source,x,y,w,h,id", *rows]))
    rankface("render", "a.png", "--from", "boxes.csv", *options, "-o", "out.png")
    left = SIZE[0] - 20 - 30 if options else 20
    dots = ~is_green(pixels("out.png"))[28:38:2, left + 2 : left + 8 : 2]
    assert ["".join(".#"[int(dot)] for dot in row) for row in dots] == ["###", "..#", "..#", ".#.", ".#."]


def test_auto_framing_keeps_a_walker_at_a_quarter_of_the_height_and_then_rests():
    write_stage(lambda index: [200 + 2 * min(index, 60)], 180)
    rankface("render", "stage.mp4", *CLEAN, "--auto-frame", "-o", "out.mp4")
    faces = [record["faces"][0] for record in detect("out.mp4", "--no-track")]
    assert [face["h"] / STAGE[1] for face in faces] == pytest.approx([0.25] * 180, abs=0.05)
    assert min(face["y"] for face in faces) > 0.2 * STAGE[1]
    assert max(abs(face["x"] + face["w"] / 2 - STAGE[0] / 2) for face in faces) < 0.25 * STAGE[0]
    frames = read_video("out.mp4", *STAGE).astype(int)
    assert np.abs(frames[-1] - frames[-10]).mean() < 0.3


def test_framing_follows_one_person_or_the_group():
    write_stage(lambda _: [150, 400], 6)
    right = max(detect("stage.mp4")[0]["faces"], key=lambda face: face["x"])["id"]
    rankface("render", "stage.mp4", *CLEAN, "--follow", right, "-o", "one.mp4")
    rankface("render", "stage.mp4", *CLEAN, "--follow", "group", "-o", "all.mp4")
    assert len(detect("one.mp4")[0]["faces"]) == 1
    assert [face["w"] > 50 for face in detect("all.mp4")[0]["faces"]] == [True, True]
    assert "no person 9 to follow" in rankface("render", "stage.mp4", "--follow", 9, "-o", "none.mp4").err


def test_a_framed_copy_still_hides_its_face():
    hide(write_stage(lambda _: [200], 6), "--auto-frame", "-o", "out.mp4")
    assert read_video("out.mp4", *STAGE)[:, 100:190, 275:365].max() < 30


def test_events_say_who_comes_and_goes_and_nothing_else():
    assert records(rankface("detect", write_visits(), "--events")) == [
        {"event": "enter", "time": 1.5, "id": 1},
        {"event": "leave", "time": pytest.approx(74 / 30), "id": 1},
        {"event": "enter", "time": 8, "id": 2},
        {"event": "leave", "time": pytest.approx(269 / 30), "id": 2},
    ]


def test_whoever_is_there_at_the_end_leaves_then():
    events = records(rankface("detect", video("in.mp4"), "--events"))
    assert events[-1] == {"event": "leave", "time": pytest.approx(11 / 30, abs=1e-5), "id": 1}


def test_the_summary_has_each_persons_times():
    first, second = records(rankface("detect", write_visits(), "--summary"))
    assert first["times"] == [[1.5, pytest.approx(74 / 30)]]
    assert second["seconds"] == pytest.approx(1, abs=1e-3)
    rows = list(csv.DictReader(rankface("detect", "in.mp4", "--summary", "--format", "csv").out.splitlines()))
    assert [(row["id"], float(row["start"])) for row in rows] == [("1", 1.5), ("2", 8)]


def test_detect_takes_a_part_of_a_video_and_every_nth_frame():
    found = detect(write_visits(), "--start", 2, "--end", "0:03", "--every", 10)
    assert [(record["frame"], len(record["faces"])) for record in found] == [(60, 1), (70, 1), (80, 0)]
    assert "no frame lies between" in rankface("detect", "in.mp4", "--start", 99, status=1).err


def test_only_visits_are_written_and_their_sound_stays_with_them():
    rankface("render", write_visits(), *CLEAN, "--when-faces", "--quality", 95, "-o", "out.mp4")
    assert indices_in("out.mp4") == around(FIRST_VISIT) + around(SECOND_VISIT)
    heard = np.flatnonzero(np.abs(sound_of("out.mp4")) > 0.05) / 8000
    assert (heard[0], heard[-1]) == pytest.approx((5, 6), abs=0.08)


def test_a_stream_gets_a_file_for_each_visit():
    ffmpeg("-i", write_visits(), "-c", "copy", "in.mkv")
    options = ["--when-faces", "--before", 0.5, "--after", 1, "--quality", 95]
    rankface("render", "-", *CLEAN, *options, "-o", "visits/", input=Path("in.mkv").read_bytes())
    files = sorted(Path("visits").glob("stream-*.mp4"))
    assert [indices_in(file) for file in files] == [around(FIRST_VISIT, 15, 30), around(SECOND_VISIT, 15, 30)]


def test_without_a_visitor_nothing_is_written():
    write_video("empty.mp4", [scene()] * 5)
    assert "nobody was seen" in rankface("render", "empty.mp4", "--when-faces", "-o", "out.mp4").err
    assert not Path("out.mp4").exists()
    photo("in/face.png")
    Image.new("L", SIZE, 150).save("in/wall.png")
    rankface("render", "in", "--when-faces", "-o", "out")
    assert [file.name for file in Path("out").glob("*.png")] == ["face.png"]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["detect", "--events", "--summary"], "cannot be given together"),
        (["detect", "--events", "--no-track"], "need tracking"),
        (["detect", "--start", 2, "--end", 1], "the end must come after the start"),
        (["render", "-o", "a.mp4", "--follow", "nobody"], "'nobody' is not largest, group or a person's id"),
        (["render", "-o", "a.mp4", "--after", 5], "are for --when-faces"),
        (["render", "-o", "udp://127.0.0.1:9", "--when-faces"], "to a file or a pipe"),
        (["render", "--crops", "c", "--mirror"], "are for a copy"),
    ],
)
def test_options_that_do_not_fit_are_refused(arguments, cause):
    assert cause in rankface(*arguments, PHOTO, status=2).err


def test_python_renders_what_the_program_does():
    write_stage(lambda index: [200 + 2 * index], 20)
    rankface("render", "stage.mp4", "--mask", "solid", "--colour", "ff8000", "--mirror", "--auto-frame", "-o", "a.y4m")
    shares = []
    summary = package.render(
        Path("stage.mp4"),
        "b.y4m",
        mask="solid",
        colour=(255, 128, 0),
        mirror=True,
        auto_frame=True,
        progress=shares.append,
    )
    assert Path("b.y4m").read_bytes() == Path("a.y4m").read_bytes()
    assert "of 1 person" in summary
    assert shares == sorted(shares)
    assert shares[-1] == 1


def test_python_analyses_and_keeps_by_those_ids():
    write_video("in.mp4", [scene((8, ASTRONAUT), (90, ADMIRAL))] * 10)
    appearances = package.analyse("in.mp4", "p.json")
    assert [(appearance.id, appearance.start) for appearance in appearances] == [(1, 0), (2, 0)]
    package.render("in.mp4", "out.mp4", project="p.json", keep=[1], mask="solid")
    assert sorted(len(clear_frames("out.mp4", left)) for left in (8, 90)) == [0, 10]
    assert json.loads(Path("p.json").read_text())["sources"][0]["file"] == "in.mp4"


@pytest.mark.parametrize(
    ("kind", "words", "options"),
    [
        (TypeError, "there is no option auto_zoom", {"auto_zoom": True}),
        (ValueError, "min_size: ", {"min_size": "small"}),
        (ValueError, "mirror is True or False", {"mirror": "yes"}),
        (ValueError, "only is empty", {"only": []}),
        (ValueError, "keep and only cannot", {"keep": [1], "only": [2]}),
        (package.Error, "exists already; force=True replaces it", {}),
    ],
)
def test_pythons_errors_name_its_keywords(kind, words, options):
    Path("out.png").touch()
    with pytest.raises(kind, match=words):
        package.render(photo("a.png"), "out.png", **options)


def test_ctrl_c_stops_pythons_render_and_leaves_no_file():
    def interrupt(_):
        raise KeyboardInterrupt

    ffmpeg("-stream_loop", 300, "-i", video("short.mp4"), "-c", "copy", "long.mp4")
    Path("out").mkdir()
    with pytest.raises(KeyboardInterrupt):
        package.render("long.mp4", "out/copy.mp4", track=False, progress=interrupt)
    assert list(Path("out").iterdir()) == []
