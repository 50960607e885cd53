"""The manual's commands work, its links lead somewhere, and it names nothing that is gone."""

import os
import re
import shutil
import sys

import pytest
from helpers import BUILD, ROOT, rankface, run

PAGES = [ROOT / "README.md", ROOT / "CONTRIBUTING.md", *sorted((ROOT / "docs").glob("*.md"))]


def shell_blocks(page):
    return re.findall(r"```sh\n(.*?)```", page.read_text(), re.DOTALL)


@pytest.mark.parametrize("page", [page for page in PAGES if shell_blocks(page)], ids=lambda page: page.name)
def test_commands_run(page, monkeypatch):
    shutil.copytree(ROOT / "assets", "assets")
    for folder in ("build", "scripts", "classifiers"):
        os.symlink(ROOT / folder, folder)
    monkeypatch.setenv("PATH", f"{BUILD}:{os.environ['PATH']}")
    for block in shell_blocks(page):
        # scripts/test.sh is what is running now, and scripts/run.sh finds the checkout from its own name.
        commands = block.replace("scripts/test.sh", "true").replace("scripts/run.sh", f"{ROOT}/scripts/run.sh")
        run("bash", "-euo", "pipefail", "-c", commands)


@pytest.mark.parametrize("page", ["README.md", "docs/python.md"])
def test_python_code_runs(page, monkeypatch):
    os.symlink(ROOT / "assets", "assets")
    monkeypatch.setenv("PYTHONPATH", str(BUILD / "python"))
    code = "".join(re.findall(r"```python\n(.*?)```", (ROOT / page).read_text(), re.DOTALL))
    assert float(run(sys.executable, "-c", code).out.split()[0]) == pytest.approx(178, abs=8)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_and_paths_exist(page):
    text = page.read_text()
    assert all((page.parent / link).exists() for link in re.findall(r"\]\(([^)#]+)", text))
    paths = re.findall(
        r"`((?:scripts|tests|imaging|nn|detector|hiding|base|tools|gpu|assets|classifiers)/[a-z_./-]*)[` ]", text
    )
    assert [path for path in paths if not (ROOT / path).exists()] == []


def test_every_stage_is_in_the_manual():
    stages = re.findall(r"^(\w+): ", rankface("filter", "--list").out, re.MULTILINE)
    text = (ROOT / "docs/preprocessing.md").read_text()
    assert len(stages) > 20
    assert [stage for stage in stages if f"`{stage}`" not in text] == []
