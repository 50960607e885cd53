"""What is special to the build for Windows. Only scripts/test_windows.sh runs these, under Wine."""

import json
import os
import pty
import re
import shutil
import signal
import subprocess
import zipfile
from pathlib import Path

import pytest
from helpers import BUILD, CLIP, PHOTO, ROOT, detail, detect, ffmpeg, pixels, rankface, run, start
from test_network_sources import serve  # noqa: F401
from window import LOG_VARIABLE, Window

UNPACKED = Path(os.environ["WINE_UNPACKED"])
OF_WINDOWS = {
    f"{name}.dll"
    for name in [
        "advapi32",
        "bcrypt",
        "gdi32",
        "imm32",
        "kernel32",
        "msvcrt",
        "ole32",
        "oleaut32",
        "opengl32",
        "secur32",
        "shell32",
        "shlwapi",
        "user32",
        "winmm",
        "ws2_32",
    ]
}


def test_the_zip_needs_nothing_but_windows_and_has_every_licence():
    binaries = {file.name.lower(): file for file in UNPACKED.iterdir() if file.suffix in (".dll", ".exe")}
    assert {"rankface.exe", "rankface-window.exe", "rankface.dll"} < set(binaries)
    headers = {name: run("x86_64-w64-mingw32-objdump", "-p", file).out for name, file in binaries.items()}
    needed = {name.lower() for text in headers.values() for name in re.findall(r"DLL Name: (\S+)", text)}
    assert needed - set(binaries) - OF_WINDOWS == set()
    assert "Windows GUI" in headers["rankface-window.exe"]
    declared = set(re.findall(r"\b(rankface_\w+)\(", (UNPACKED / "include/rankface.h").read_text()))
    assert set(re.findall(r"\] (rankface_\w+)\n", headers["rankface.dll"])) == declared
    packages = re.findall(r"([\w-]+) \d\S* (?:Sources|Packages)", (ROOT / "packaging/windows/recipes.sh").read_text())
    assert len(packages) > 25
    assert all((UNPACKED / f"licences/{name}.txt").stat().st_size > 500 for name in packages)


def test_the_wheel_has_the_package_and_its_libraries():
    (wheel,) = (ROOT / "build-windows").glob("rankface-*-py3-none-win_amd64.whl")
    names = set(zipfile.ZipFile(wheel).namelist())
    assert {f"rankface/{name}" for name in ("__init__.py", "rankface-python.dll", "licences/ffmpeg.txt")} < names
    assert {f"rankface/{file.name}" for file in UNPACKED.glob("av*.dll")} < names


def test_no_vector_code_of_ours_needs_an_aligned_stack():
    ours = (ROOT / "build-windows").glob("*/librankface_*.a")
    code = run("x86_64-w64-mingw32-objdump", "-d", "--no-show-raw-insn", *ours).stdout
    wide = re.findall(rb"\t(vmov\w+) +\S*(?:[yz]mm\d+\S*,\S*\(%r[sb]p|\(%r[sb]p\S*,%[yz]mm)", code)
    assert len(wide) > 20
    assert {move for move in wide if re.match(rb"vmov(dqa|ap|nt)", move)} == set()


@pytest.mark.parametrize(
    ("backend", "search", "step"),
    [
        *(("cpu", f"--preset={preset}", 1) for preset in ("fast", "balanced", "thorough")),
        ("cpu", "--angles=all", 8),
        ("cpu", "--no-verify", 4),
        ("gpu", "--preset=balanced", 40),
        ("gpu", "--no-verify", 80),
    ],
)
def test_the_faces_are_those_of_linux(data, backend, search, step):
    photos = sorted((data / "wild/images").iterdir())[::step]
    arguments = ("detect", "--backend", backend, search, "--files-from", "-")
    names = "\n".join(map(str, [*photos, PHOTO])).encode()
    expected = run(BUILD / "rankface", *arguments, input=names).stdout
    assert expected.count(b'"id"') > len(photos) / 2
    assert rankface(*arguments, input=names).stdout == expected


def test_a_project_has_the_unrounded_numbers_of_linux(data):
    shutil.copy(data / "video/meeting.mp4", ".")
    run(BUILD / "rankface", "analyse", "meeting.mp4", "-o", "linux.json")
    rankface("analyse", "meeting.mp4", "-o", "windows.json")
    assert Path("windows.json").read_bytes() == Path("linux.json").read_bytes()


def test_wildcards_and_names_in_any_script():
    for name in ("Ünal.jpg", "写真.jpg", "other.png"):
        shutil.copy(PHOTO, name)
    assert sorted(record["source"] for record in detect("*.jpg")) == ["Ünal.jpg", "写真.jpg"]
    ffmpeg("-i", CLIP, "-t", 0.2, "клип.mp4")
    os.mkdir("コピー")
    rankface("render", "клип.mp4", "--mask", "blur", "-o", "コピー/клип.mkv")
    assert os.listdir("コピー") == ["клип.mkv"]


def test_names_that_differ_only_in_case_are_one_file():
    for name in ("a/Photo.jpg", "b/PHOTO.JPG"):
        Path(name).parent.mkdir()
        shutil.copy(PHOTO, name)
    rankface("render", "a/Photo.jpg", "b/PHOTO.JPG", "--mask", "blur", "--force", "-o", "out")
    assert sorted(os.listdir("out")) == ["PHOTO-2.JPG", "Photo.jpg"]
    assert "replace an input" in rankface("render", "a/Photo.jpg", "--force", "-o", "A/photo.JPG", status=1).err
    assert Path("a/Photo.jpg").read_bytes() == PHOTO.read_bytes()
    assert rankface("render", "a", "--mask", "blur", "-o", "New", "--crops", "NEW/crops", status=None).returncode == 2


@pytest.mark.parametrize("name", ["CON", "nul.png", "a:b.png", "out.png:b", "x" * 260 + ".png", "/dev/video10"])
def test_what_windows_cannot_write_is_refused_by_name(name):
    done = rankface("render", CLIP, "--mask", "blur", "-o", name, status=None)
    assert done.returncode in (1, 2)
    assert name in done.err
    assert "Windows" in done.err
    assert os.listdir() == []


def test_a_source_with_a_colon_gives_names_without_one():
    rankface("render", "sample:photo", "--crops", "faces", "-o", "out/")
    assert os.listdir("out") == ["sample-photo.png"]
    assert len(os.listdir("faces")) == 2


def test_the_copy_of_a_private_file_is_private():
    os.chmod(shutil.copy(PHOTO, "private.jpg"), 0o600)
    rankface("render", "private.jpg", "-o", "copy.jpg")
    rankface("render", PHOTO, "-o", "public.jpg")
    # Wine gives the access of the administrators to the file's group.
    assert [os.stat(name).st_mode & 0o004 for name in ("copy.jpg", "public.jpg")] == [0, 4]


def test_a_console_shows_progress_and_ctrl_c_leaves_nothing(data):
    ours, theirs = pty.openpty()
    source = data / "video/station.mp4"
    with start("render", source, "--mask", "blur", "-o", "out.mp4", stdin=theirs, stdout=theirs, stderr=theirs) as job:
        shown = b""
        while not re.search(rb"%.*left", shown, re.DOTALL):
            shown += os.read(ours, 4096)
        job.send_signal(signal.SIGINT)
        assert job.wait(60) == 130
    assert os.listdir() == []


def test_windows_is_asked_to_verify_a_certificate_unless_the_user_declines(serve, monkeypatch):  # noqa: F811
    automatic_validation = 0x20  # SCH_CRED_AUTO_CRED_VALIDATION
    url = serve("localhost") + "/a.mkv"
    monkeypatch.setenv("WINEDEBUG", "-all,trace+secur32")
    for options, verifies in ([], True), (["--insecure"], False):
        requests = re.findall(r"dwFlags = (\w+)", rankface("detect", url, *options).err)
        assert {bool(int(flags, 16) & automatic_validation) for flags in requests} == {verifies}


def test_the_launcher_opens_a_window_that_hides_and_exports(monkeypatch):
    monkeypatch.setenv("DISPLAY", os.environ["WINE_DISPLAY"])
    (home,) = (folder for folder in Path(os.environ["WINEPREFIX"]).glob("drive_c/users/*/AppData"))
    for folder in ("Roaming/rankface", "Local/rankface/data"):
        shutil.rmtree(home / folder, ignore_errors=True)
    shutil.copy(PHOTO, "Ünal 写真.jpg")
    monkeypatch.setenv(LOG_VARIABLE, "log.jsonl")
    with subprocess.Popen(["wine", UNPACKED / "rankface-window.exe", "Ünal 写真.jpg"]) as launcher:
        try:
            window = Window(launcher, "log.jsonl", has_child=True)
            window.wait(faces=1)
            box = window.where((0, 255, 64))
            assert len(box) > 200
            assert abs(box.max(0) - window.at(270, 168)).max() < 15  # Its label is at the opposite corner.
            run("import", "-window", window.id, "live.png")
            window.press("2")
            window.wait(faces=1, hidden=1)
            run("import", "-window", window.id, "review.png")
            window.press("ctrl+e")
            run("import", "-window", window.id, "export.png")
            window.answer()
            window.wait()
            (copy,) = Path().glob("*-hidden.jpg")
            window.quit()
        finally:
            run("wine", "taskkill", "/f", "/im", "rankface-window.exe", status=None)
    face = (slice(90, 160), slice(190, 260), 0)
    assert detail(pixels(copy)[face]) < 0.3 * detail(pixels(PHOTO)[face])
    assert "Ünal 写真.jpg" in str(json.loads((home / "Roaming/rankface/settings.json").read_text()))
