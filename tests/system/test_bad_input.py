"""Files that are built to hurt are refused by name, and their text stays text."""

import json
import resource
import shutil
from pathlib import Path
from xml.etree import ElementTree

import pytest
from helpers import CLIP, ROOT, rankface
from scenes import hide, photo

FORGED = "\x1b[2J\nrankface: 0 doubtful places"


def capped(mebibytes):
    return {"preexec_fn": lambda: resource.setrlimit(resource.RLIMIT_AS, (mebibytes << 20,) * 2)}


@pytest.mark.parametrize("option", ["--project", "--model", "--from", "network"])
def test_json_that_is_nested_too_deep_is_refused(option):
    deep = b'{"a":' + b"[" * 200_000 + b"]" * 200_000 + b"}"
    name = "deep.json"
    Path(name).write_bytes(deep)
    if option == "network":
        shutil.copytree(ROOT / "classifiers", "model")
        magic = Path("model/refiner.net").read_bytes().split(b"\n")[0]
        Path("model/refiner.net").write_bytes(magic + b"\n" + deep + b"\n")
        option = "--model"
        name = "model"
    said = hide(photo("a.png"), option, name, "-o", "out.png", status=1)
    assert name in said
    assert "64" in said


def test_names_and_cells_reach_the_terminal_as_text():
    photo("a.png")
    Path(f"{FORGED}.png").write_text("no picture")
    Path("b.csv").write_text(f'source,x,y,w,h\na.png,"{FORGED}",1,9,9\n')
    for arguments in ([f"{FORGED}.png"], ["a.png", "--from", "b.csv"]):
        said = hide(*arguments, "-o", "out.png", status=1)
        assert "\x1b" not in said
        assert len(said.splitlines()) == 1


def test_eval_reads_a_spreadsheets_true_and_plots_any_name_but_over_no_file():
    shutil.copytree(ROOT / "classifiers", "model")
    model = json.loads(Path("model/model.json").read_text())
    Path("model/model.json").write_text(json.dumps(model | {"name": f"<&{FORGED}"}))
    photo("a.png")
    Path("l.csv").write_text("image,x,y,w,h,ignore\na.png,22,30,36,36,FALSE\na.png,104,30,36,36,TRUE\n")
    command = ["eval", "l.csv", ".", "--model", "model", "--plot", "p.svg"]
    assert json.loads(rankface(*command, "--json").out)["faces"] == 1
    assert "<&" in "".join(ElementTree.parse("p.svg").getroot().itertext())
    assert "--force" in rankface(*command, status=1).err
    assert "\x1b" not in rankface(*command, "--force").out


@pytest.mark.parametrize(
    ("name", "option", "unit", "count"),
    [("b.csv", "--from", ",", 20 << 20), ("c.xml", "--classifier", "<a/>", 15 << 20)],
)
def test_a_huge_file_is_refused_by_name_and_limit(name, option, unit, count):
    Path(name).write_text(unit * count)
    said = hide(photo("a.png"), option, name, "-o", "out.png", "--threads", 1, status=1, **capped(1024))
    assert name in said
    assert "the limit of" in said
    assert "memory" not in said


def test_too_little_memory_is_named_as_the_cause():
    said = rankface("detect", CLIP, "--threads", 1, status=1, **capped(150)).err
    assert "memory" in said
    assert "not installed" not in said
