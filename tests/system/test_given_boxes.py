"""--from: every row lands where it belongs, or the user is told."""

import json
from pathlib import Path

import pytest
from helpers import ON_WINDOWS, detect, ffmpeg, native, rankface, write_video
from scenes import ADMIRAL, ASTRONAUT, clear_frames, hide, is_hidden, photo, scene, video

HEADER = "source,x,y,w,h\n"
LEFT = "22,30,36,36"
RIGHT = "104,30,36,36"


def hide_from(text, *arguments, **options):
    Path("b.csv").write_text(text)
    return hide(*arguments, "--from", "b.csv", "--force", **options)


def test_frames_are_truly_counted_in_a_video_with_a_gap():
    write_video("all.mp4", [scene((8 if index < 250 else 90, ASTRONAUT)) for index in range(270)])
    ffmpeg("-i", "all.mp4", "-vf", "select='not(between(n,30,59))'", "-fps_mode", "vfr", "-g", 10, "in.mp4")
    rows = "".join(f"in.mp4,{frame},{LEFT if frame < 220 else RIGHT}\n" for frame in range(240))
    hide_from("source,frame,x,y,w,h\n" + rows, "in.mp4", "--start", 8, "-o", "out.y4m")
    assert all(frame >= 10 for frame in clear_frames("out.y4m"))
    assert all(frame < 10 for frame in clear_frames("out.y4m", 90))


@pytest.mark.parametrize("columns", ["time", "time,frame"])
def test_time_serves_where_there_is_no_frame(columns):
    video("in.mp4", 90)
    blank = "," * columns.count(",")
    rows = "".join(f"in.mp4,{frame / 30:.3f}{blank},{LEFT}\n" for frame in range(80, 90))
    hide_from(f"source,{columns},x,y,w,h\n{rows}", "in.mp4", "-o", "out.y4m")
    clear = clear_frames("out.y4m")
    assert clear[0] == 0
    assert clear[-1] < 80


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (f'{HEADER}"a.png,{LEFT}\na.png,{RIGHT}\n', "line 2: a quote"),
        (f"a.png,{LEFT}\n{HEADER}a.png,{RIGHT}\n", "line 1: this row stands above the header"),
        (f"{HEADER}a.png,22,75,30,18,36,4,36,5\n", "line 2: the row has 9 cells"),
        (f'{HEADER}a.png,"1,225",30,36,36\n', "line 2: '1,225'"),
        (f"{HEADER}a.png,{LEFT}\na.png,900,30,36,36\n", "line 3: the box lies outside"),
        (f"{HEADER}a.png,0.1,0.3,0.2,0.4\n", "line 2: x, y, w and h are from 0 to 1"),
        (f"source,width,height,x,y,w,h\nother.png,320,192,{LEFT}\n", "line 2: the row is for a picture of 320x192"),
        (f"source,frame,x,y,w,h\nv.mp4,0,{LEFT}\nv.mp4,12,{LEFT}\n", "line 3: the row lies past the end"),
        (f"source,frame,x,y,w,h\nv.mp4,0,{LEFT}\nv.mp4,,{LEFT}\n", "line 3: v.mp4 has many pictures"),
    ],
    ids=range(9),
)
def test_a_row_that_cannot_be_placed_is_an_error_that_names_its_line(text, message):
    source, copy = (video("v.mp4"), "out.mp4") if "v.mp4" in text else (photo("a.png"), "out.png")
    assert f"b.csv: {message}" in hide_from(text, source, "-o", copy, status=1)
    assert not Path(copy).exists()


def test_the_decimal_mark_is_settled_for_the_whole_file():
    photo("a.png")
    for rest, x in (('"30,5"', 1.225), ("30.5", 1225)):
        Path("b.csv").write_text(f'source,width,height,x,y,w,h\na.png,1600,960,"1,225",{rest},360,360\n')
        rankface("analyse", "a.png", "--from", "b.csv", "-o", "p.json")
        assert detect("a.png", "--project", "p.json")[0]["faces"][0]["x"] == pytest.approx(x / 10, abs=0.13)


def test_names_are_compared_as_paths_and_serve_without_their_folder():
    photo("im/a.png")
    photo("im/b.png")
    hide_from(f"{HEADER}im/a.png,{LEFT}\n./im//a.png,{RIGHT}\nim/b.png,{LEFT}\nb.png,{RIGHT}\n", "im", "-o", "out")
    assert all(is_hidden(f"out/{name}.png", left) for name in "ab" for left in (8, 90))


def test_a_file_of_the_same_name_in_another_folder_has_no_record():
    photo("d/mon/IMG_1.png")
    photo("d/tue/IMG_1.png", (90, ADMIRAL))
    assert native("no record for d/tue/IMG_1.png") in hide_from(
        f"{HEADER}d/mon/IMG_1.png,{LEFT}\n", "d", "-o", "out", status=1
    )
    assert is_hidden("out/mon/IMG_1.png")
    assert not Path("out/tue/IMG_1.png").exists()
    assert "may stand for" in hide_from(f"{HEADER}IMG_1.png,{LEFT}\n", "d", "-o", "out", status=1)


def test_boxes_of_another_file_are_a_warning_or_a_refusal():
    assert "the boxes of b.png are used for a.png" in hide_from(
        f"{HEADER}b.png,{LEFT}\n", photo("a.png"), "-o", "o.png"
    )
    said = hide_from(f"source,frame,x,y,w,h\nb.mp4,0,{LEFT}\n", video("a.mp4"), "-o", "o.mp4", status=1)
    assert "but a.mp4 goes on" in said


def test_the_id_column_rules():
    hide_from(f"source,x,y,w,h,id\na.png,{LEFT},2\na.png,{RIGHT},3\n", photo("a.png"), "--only", 2, "-o", "out.png")
    assert is_hidden("out.png")
    assert not is_hidden("out.png", 90)


def test_what_detect_wrote_is_read_whatever_the_names():
    names = [photo(name) for name in (" a.png", "b.png" if ON_WINDOWS else "\tb.png", "'=c.png", "=d.png")]
    for text in (rankface("detect", *names, "--format", "csv").out, json.dumps(detect(*names), indent=1)):
        hide_from(text, *names, "-o", "out")
        assert all(is_hidden(f"out/{name}") for name in names)
