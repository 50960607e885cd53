#!/usr/bin/python3
"""Shows whether ten times the input takes ten times as long. Usage: growth.py PROGRAM"""

import json
import os
import resource
import subprocess
import sys
import tempfile
from pathlib import Path

from PIL import Image

PROGRAM = Path(sys.argv[1]).resolve()
TINY = Image.new("L", (32, 32), 128)
HIDE = ["--mask", "solid"]


def seconds(*arguments):
    """Runs the program on one thread, and returns its processor time."""
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    subprocess.run([PROGRAM, *arguments, "--threads", "1"], check=True, capture_output=True)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


def photos_with_boxes(names):
    for number, name in enumerate(names):
        Path(name).parent.mkdir(exist_ok=True)
        Image.new("RGB", (32, 32), number).save(name)
    Path("b.csv").write_text("source,x,y,w,h\n" + "".join(f"{Path(name).resolve()},4,4,20,20\n" for name in names))


def pages_detected(count):
    TINY.save("a.tif", save_all=True, append_images=[TINY] * (count - 1))
    return seconds("detect", "a.tif")


def pages_rendered(count):
    pages_detected(count)
    return seconds("render", "a.tif", "-o", "b.tif", *HIDE)


def absolute_paths_in_boxes(count):
    photos_with_boxes([f"in/{number}.png" for number in range(count)])
    return seconds("analyse", "in", "--from", "b.csv", "-o", "p.json")


def only_one_photo_of_a_project(count):
    absolute_paths_in_boxes(count)
    return seconds("render", "in/0.png", "--project", "p.json", "--only", "1", "-o", "b.png", *HIDE)


def inputs_of_one_name(count):
    names = [f"{number}/a.png" for number in range(count)]
    photos_with_boxes(names)
    Path("list").write_text("\n".join(names))
    return seconds("render", "--files-from", "list", "-o", "out")


def only_one_box_of_a_photo(count):
    TINY.resize((1000, 1000)).save("a.png")
    rows = "".join(f"a.png,{number % 100 * 10},{number // 100 * 10},8,8\n" for number in range(count))
    Path("b.csv").write_text("source,x,y,w,h\n" + rows)
    return seconds("render", "a.png", "--from", "b.csv", "--only", "1", "-o", "b.png", *HIDE)


def a_long_film_of_passers_by(count):
    """Each person stays for three frames, and every tenth has a name."""
    grey = ["-f", "lavfi", "-i", "color=gray:s=32x32:r=30", "-frames:v", str(3 * count), "-pix_fmt", "gray"]
    subprocess.run(["ffmpeg", "-v", "error", *grey, "-c:v", "rawvideo", "a.nut"], check=True)
    rows = "".join(f"a.nut,{frame},{frame // 3 + 1},4,4,20,20\n" for frame in range(3 * count))
    Path("b.csv").write_text("source,frame,id,x,y,w,h\n" + rows)
    seconds("analyse", "a.nut", "--from", "b.csv", "-o", "p.json")
    project = json.loads(Path("p.json").read_text())
    for track in project["sources"][0]["tracks"][::10]:
        time, *box = track["sightings"][0][:5]
        person = {"file": "a.nut", "time": time, "box": box, "id": track["id"]}
        project["edits"].append({"kind": "name", "person": person, "name": "A name"})
    Path("p.json").write_text(json.dumps(project))
    return seconds("render", "a.nut", "--project", "p.json", "-o", "b.y4m", "--report", "r.html", *HIDE)


JOBS = {
    pages_detected: 1000,
    pages_rendered: 1000,
    absolute_paths_in_boxes: 5000,
    only_one_photo_of_a_project: 5000,
    inputs_of_one_name: 3000,
    only_one_box_of_a_photo: 10_000,
    a_long_film_of_passers_by: 18_000,
}

print("| job | count | a tenth of it, s | all, s | ratio |\n|---|---|---|---|---|")
for job, count in JOBS.items():
    times = []
    for part in (count // 10, count):
        with tempfile.TemporaryDirectory() as folder:
            os.chdir(folder)
            os.environ["XDG_CACHE_HOME"] = f"{folder}/.cache"
            times.append(job(part))
    name = job.__name__.replace("_", " ")
    tenth, whole = times
    print(f"| {name} | {count:,} | {tenth:.2f} | {whole:.2f} | {whole / tenth:.1f} |")
