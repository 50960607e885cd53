"""A face that should be hidden is hidden, or the user is told where it is not."""

import csv
import os
import re
import shutil
import subprocess
from pathlib import Path

import numpy as np
import pytest
import solid_masks
from helpers import detect, ffmpeg, pixels, probe, rankface, read_page, read_video, run, said_by, start, write_video
from scenes import ADMIRAL, ASTRONAUT, SIZE, SOLID, clear_frames, hide, is_hidden, photo, scene, video


@pytest.mark.parametrize("source_column", ["size.x - 1 - here.x", "(here.x + 80) % size.x"])
def test_a_script_that_moves_the_picture_does_not_move_the_masks(source_column):
    Path("move.ppl").write_text(f"""
        REQUIRED_FORMAT:format(inputFormat0)
        SOURCE:shader
        {{
            #version 130
            uniform sampler2D given;
            out vec4 moved;
            void main() {{
                ivec2 here = ivec2(gl_FragCoord.xy);
                ivec2 size = textureSize(given, 0);
                moved = texelFetch(given, ivec2({source_column}, here.y), 0);
            }}
        }}
        FILTER_LAYOUT:move(format, shader)
        PIPELINE_MAIN:main
        {{
            INPUT_PORTS(given)
            OUTPUT_PORTS(moved)
            FILTER_INSTANCE:move
        }}""")
    hide(photo("a.png"), "--script", "move.ppl", "-o", "out.png")
    assert is_hidden("out.png")
    assert not is_hidden("out.png", 88)


def test_no_frame_of_a_growing_file_is_written_unsearched():
    video("whole.ts", 150)
    content = Path("whole.ts").read_bytes()
    Path("in.ts").write_bytes(content[: len(content) // 376 * 188])
    # The reference back end is slow enough for the file to grow during the search.
    options = ["-o", "out.y4m", *SOLID, "--backend", "reference", "--preset", "fast", "--angles", 0, "--min-size", 30]
    with start("render", "in.ts", *options, stderr=subprocess.PIPE) as process, open("in.ts", "ab", 0) as file:
        for packet in range(file.tell(), len(content), 188):
            file.write(content[packet : packet + 188])
            run("sleep", 0.01)
        said = said_by(process)
    assert process.returncode == 0
    assert "still being written" in said
    assert len(read_video("out.y4m", *SIZE)) > 0
    assert clear_frames("out.y4m") == []


def test_skip_existing_counts_its_own_copies_and_refuses_all_others():
    photo("c/a.png"), photo("c/b.png")
    rankface("render", "c", "-o", "boxes")
    shutil.copytree("c", "plain")
    for folder in ("boxes", "plain"):
        said = hide("c", "-o", folder, "--skip-existing", status=1)
        assert "not known to have been made" in said
        assert "2 of 2 inputs failed" in said
        hide("c", "-o", folder, "--skip-existing", "--force")
        assert is_hidden(f"{folder}/a.png")
    photo("c/c.png")
    assert "2 files skipped as done" in hide("c", "-o", "plain", "--skip-existing")
    photo("c/a.png", (90, ASTRONAUT))
    assert "a.png exists, but" in hide("c", "-o", "plain", "--skip-existing", status=1)


def labels_of(data, name):
    rows = csv.DictReader((data / "wild/labels.csv").read_text().splitlines())
    return [[float(row[key]) for key in "xywh"] for row in rows if row["image"] == name]


def test_turned_faces_in_a_photo_are_hidden(data):
    name = "20_Family_Group_Family_Group_20_447.jpg"
    hide(data / "wild/images" / name, "-o", "out.png")
    black = pixels("out.png").max(2) == 0
    assert [solid_masks.covered(black, box) for box in labels_of(data, name)] == [True] * 6


@pytest.mark.parametrize("turns", [1, 2, 3])
def test_a_video_on_its_side_or_its_head_is_hidden(turns):
    write_video("in.mp4", [np.rot90(scene((8 + index, ASTRONAUT)), turns) for index in range(20)])
    hide("in.mp4", "-o", "out.y4m")
    frames = read_video("out.y4m", *(SIZE[::-1] if turns % 2 else SIZE))
    assert all(is_hidden(np.rot90(frame, -turns), 8 + index) for index, frame in enumerate(frames))


def test_a_turned_face_that_comes_in_the_middle_of_a_shot_is_hidden_from_its_first_frame():
    write_video("in.mp4", [scene((8, ASTRONAUT), *[(90, ADMIRAL[::-1])] * (index >= 7)) for index in range(45)])
    hide("in.mp4", "-o", "out.y4m")
    assert [frame for frame in clear_frames("out.y4m", 90) if frame >= 7] == []


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (["--no-verify"], "a cascade without networks"),
        (["--preset", "fast"], "--preset fast leaves"),
        (["--threshold", 2], "--threshold 2 leaves"),
        (["--angles", 0], "turned faces unsearched"),
        (["--max-size", 60], "above 60 pixels"),
    ],
)
def test_a_search_that_finds_less_is_a_warning_and_a_doubtful_place(options, message):
    photo("a.png")
    assert "0 doubtful places" in hide("a.png", "-o", "usual.png")
    said = hide("a.png", "-o", "out.png", *options)
    assert message in said
    assert "0 doubtful places" not in said
    rankface("analyse", "a.png", "-o", "p.json", *options)
    assert "may leave faces unfound" in hide("a.png", "-o", "later.png", "--project", "p.json")


def test_clear_crops_and_reports_never_lie_beside_the_hidden_copies():
    photo("c/a.png")
    for option in (["--crops", "pub"], ["--crops", "pub/faces"], ["--report", "pub/r.html"]):
        assert "beside the copies" in hide("c", "-o", "pub/", *option, status=2)
    assert not Path("pub").exists()


def test_what_shows_a_private_face_is_private():
    os.chmod(photo("a.png"), 0o600)
    hide("a.png", "--crops", "faces", "--report", "r.html")
    rankface("analyse", "a.png", "-o", "p.json")
    made = [*Path("faces").iterdir(), Path("r.html"), Path("p.json")]
    assert [file.stat().st_mode & 0o777 for file in made] == [0o600] * 4  # With the crops' manifest.
    os.chmod("a.png", 0o644)
    rankface("analyse", "a.png", "-o", "p.json", "--preset", "fast")
    assert Path("p.json").stat().st_mode & 0o777 == 0o600


def test_the_report_tells_the_truth_about_every_input():
    photo("c/a.png")
    rankface("render", "c", "-o", "marked", "--report", "marked.html")
    assert ": hidden" not in read_page("marked.html")
    hide("c", "-o", "out")
    photo("c/b.png")
    Path("c/broken.png").write_bytes(Path("c/a.png").read_bytes()[:90])
    hide("c", "-o", "out", "--skip-existing", "--report", "r.html", status=1)
    page = read_page("r.html")
    files = re.sub("<h2>Likely the same.*?</section>", "", page, flags=re.DOTALL)
    assert files.count(": hidden") == 2
    assert all(name in files for name in ("a.png", "b.png", "broken.png"))
    assert "r.html" in hide("c", "-o", "other", "--report", "r.html", status=1)
    assert read_page("r.html") == page


def test_given_boxes_are_said_to_be_unchecked():
    rankface("analyse", photo("a.png"), "-o", "p.json")
    Path("boxes").write_bytes(rankface("detect", "a.png", "--project", "p.json").stdout)
    assert "not checked" in hide("a.png", "--from", "boxes", "-o", "out.png")


def test_the_title_of_a_sound_track_is_dropped():
    sound = ["-f", "lavfi", "-i", "sine=d=0.4", "-metadata:s:a", "title=Mae Jones", "-metadata:s:a", "language=deu"]
    ffmpeg("-i", video("silent.mp4"), *sound, "in.mkv")
    hide("in.mkv", "-o", "out.mkv")
    assert b"Mae Jones" not in Path("out.mkv").read_bytes()
    assert probe("out.mkv")["streams"][1]["tags"]["language"] == "deu"
    hide("in.mkv", "-o", "kept.mkv", "--keep-metadata")
    assert b"Mae Jones" in Path("kept.mkv").read_bytes()


def test_a_project_never_renumbers_and_ids_of_several_files_need_one():
    photo("c/b.png"), photo("c/c.png", (8, ADMIRAL))
    said = hide("c", "--keep", 2, "-o", "out", status=2)
    assert "rankface analyse" in said
    assert "--project" in said
    rankface("analyse", "c", "-o", "p.json")
    photo("c/a.png")
    Path("c/b.png").write_bytes(Path("c/a.png").read_bytes()[:90])
    rankface("analyse", "c", "-o", "p.json", status=1)
    hide("c", "--project", "p.json", "--keep", 2, "-o", "out", status=1)
    assert is_hidden("out/a.png")
    assert not is_hidden("out/c.png")


def test_the_id_that_detect_prints_keeps_that_face(data):
    file = data / "wild/images/0_Parade_Parade_0_364.jpg"
    faces = detect(file)[0]["faces"]
    for kept in faces[:2]:
        hide(file, "--keep", kept["id"], "-o", "out.png", "--margin", 0.1, "--force")
        copy = pixels("out.png")
        middles = [copy[int(face["y"] + face["h"] / 2), int(face["x"] + face["w"] / 2)] for face in faces]
        assert [face["id"] for face, middle in zip(faces, middles, strict=True) if middle.any()] == [kept["id"]]


def keep_the_first_person_of_a_dissolve(data, *, start, seconds, rate=30, second_clip="null"):
    """Dissolves one person into another, and renders with `--keep 1`. `second_clip` is a filter for the second one.

    Returns the brightest pixel in the middle of each frame, where both faces are. It is dark under a mask.
    """
    each = f"scale=176:144,setsar=1,fps={rate},settb=1/{rate},format=yuv420p"
    graph = f"[0]{each}[a];[1]{second_clip},{each}[b];[a][b]xfade=duration={seconds}:offset={start}"
    inputs = ["-i", data / "video/carphone_pristine.mp4", "-i", data / "video/foreman.avi"]
    ffmpeg(*inputs, "-filter_complex", graph, "-t", 1.6 + seconds, "-crf", 16, "in.mp4")
    rankface("analyse", "in.mp4", "-o", "p.json")
    hide("in.mp4", "--project", "p.json", "--keep", 1, "-o", "out.y4m")
    return read_video("out.y4m", 176, 144)[:, 60:80, 80:96].max((1, 2))


@pytest.mark.parametrize("seconds", [0.2, 0.6, 1.5])
def test_a_dissolve_is_a_cut(data, seconds):
    middles = keep_the_first_person_of_a_dissolve(data, start=1, seconds=seconds)
    assert middles[: round(27 - 15 * seconds)].min() > 60
    assert middles[round(30 + 15 * seconds) :].max() < 30


@pytest.mark.parametrize(("rate", "seconds"), [(60, 2), (30, 3.5)])
def test_a_kept_id_does_not_pass_through_a_slow_dissolve(data, rate, seconds):
    looped = "loop=-1:30,setpts=N/30/TB"
    middles = keep_the_first_person_of_a_dissolve(data, start=0.4, seconds=seconds, rate=rate, second_clip=looped)
    assert middles[round((0.4 + seconds) * rate) :].max() < 30


@pytest.mark.parametrize("gap", [0, 10])
def test_a_kept_id_never_passes_to_another_who_stands_in_the_same_place(gap):
    write_video("in.mp4", [scene((8, ASTRONAUT))] * 20 + [scene()] * gap + [scene((8, ADMIRAL))] * 20)
    assert "2 people" in hide("in.mp4", "--keep", 1, "-o", "out.y4m")
    clear = clear_frames("out.y4m")
    assert clear[:10] == list(range(10))
    assert clear[-1] < 20 + gap


def test_a_stream_warns_at_its_start_that_ids_are_not_known():
    said = hide("-", "--only", 9, "-o", "-", input=Path(video("in.mkv")).read_bytes(), status=1)
    assert "not known yet" in said.splitlines()[0]
