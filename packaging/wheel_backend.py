"""What pip calls to build the Python package. It needs no other package, so that pip works without a network."""

from __future__ import annotations

import base64
import hashlib
import os
import re
import stat
import subprocess
import sysconfig
import tempfile
import zipfile
from pathlib import Path

from carried_libraries import carry

ROOT = Path(__file__).resolve().parent.parent
VERSION, SUMMARY = re.findall(
    r'project\(rankface VERSION (\S+) DESCRIPTION "(.+?)"', (ROOT / "CMakeLists.txt").read_text()
)[0]
NAME = f"rankface-{VERSION}"
OWN_TERMS = "MIT for rankface's own code"
# A wheel with its own libraries holds x264, x265 and an FFmpeg that is built with them.
TERMS_WITH_FFMPEG = f"GPL-3.0-or-later as a whole, since it holds FFmpeg, x264 and x265; {OWN_TERMS}"


def metadata(terms: str) -> str:
    return f"""Metadata-Version: 2.2
Name: rankface
Version: {VERSION}
Summary: {SUMMARY}
License: {terms}. The package's NOTICE.txt and model-card.md have the terms of its libraries and weights.
Requires-Python: >=3.10
Requires-Dist: numpy
"""


def compile_package(build: Path) -> None:
    # FFmpeg decodes some kinds of photo, such as WebP. The package does without them where it is missing.
    has_ffmpeg = subprocess.run(["pkg-config", "--exists", "libavformat", "libavdevice"]).returncode == 0
    options = ["-DRANKFACE_PYTHON_ONLY=ON", "-DCMAKE_UNITY_BUILD=ON", f"-DRANKFACE_WITH_DESKTOP={has_ffmpeg}"]
    # Through PYTHONPATH, pip hides every installed package from a build. That would hide glad from configuring.
    environment = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
    subprocess.run(["cmake", "-S", str(ROOT), "-B", str(build), *options], env=environment, check=True)
    subprocess.run(["cmake", "--build", str(build), "--parallel", str(os.cpu_count() or 1)], check=True)


def record_of(name: str, content: bytes) -> str:
    digest = base64.urlsafe_b64encode(hashlib.sha256(content).digest()).rstrip(b"=").decode()
    return f"{name},sha256={digest},{len(content)}\n"


def build_wheel(
    wheel_directory: str, config_settings: dict[str, str] | None = None, metadata_directory: str | None = None
) -> str:
    """The setting build-dir names a folder that CMake has built already, whose package is then taken as it is.
    If that was built for another system, the setting platform names it, as in win_amd64. The setting libraries names
    the folder in which libraries.sh has built for Linux. The wheel then carries the program and all their libraries."""
    settings = config_settings or {}
    with tempfile.TemporaryDirectory() as work:
        build = settings.get("build-dir")
        if not build:
            build = f"{work}/build"
            compile_package(Path(build))
        subprocess.run(["cmake", "--install", build, "--component", "python", "--strip", "--prefix", work], check=True)
        package = Path(work, "lib/python3/dist-packages/rankface")
        if "libraries" in settings:
            carry(package, Path(build), Path(settings["libraries"], "prefix").resolve())
        found = sorted(file for file in package.parent.rglob("*") if file.is_file())
        files = {str(file.relative_to(package.parent)): file.read_bytes() for file in found}

    platform = settings.get("platform", sysconfig.get_platform())
    tag = "py3-none-" + re.sub(r"\W", "_", platform)
    about = f"{NAME}.dist-info"
    holds_ffmpeg = "libraries" in settings or platform.startswith("win")
    entry_points = "[pyinstaller40]\nhook-dirs = rankface._freezing:hook_folders\n"
    if "libraries" in settings:
        entry_points += "[console_scripts]\nrankface = rankface_program:main\n"
    files[f"{about}/METADATA"] = metadata(TERMS_WITH_FFMPEG if holds_ffmpeg else OWN_TERMS).encode()
    files[f"{about}/entry_points.txt"] = entry_points.encode()
    for notice in ("LICENSE", "NOTICE.txt"):
        files[f"{about}/{notice}"] = files[f"rankface/{notice}"]
    files[f"{about}/WHEEL"] = f"Wheel-Version: 1.0\nGenerator: rankface\nRoot-Is-Purelib: false\nTag: {tag}\n".encode()
    files[f"{about}/RECORD"] = ("".join(map(record_of, files, files.values())) + f"{about}/RECORD,,\n").encode()
    with zipfile.ZipFile(Path(wheel_directory, f"{NAME}-{tag}.whl"), "w", zipfile.ZIP_DEFLATED) as wheel:
        for name, content in files.items():
            entry = zipfile.ZipInfo(name)
            entry.external_attr = (stat.S_IFREG | (0o755 if content.startswith(b"\x7fELF") else 0o644)) << 16
            wheel.writestr(entry, content, zipfile.ZIP_DEFLATED)
    return f"{NAME}-{tag}.whl"


def build_sdist(sdist_directory: str, config_settings: dict[str, str] | None = None) -> str:
    archive = Path(sdist_directory, f"{NAME}.tar.gz").resolve()
    contents = [f"--prefix={NAME}/", f'--add-virtual-file="{NAME}/PKG-INFO":{metadata(OWN_TERMS)}']
    subprocess.run(["git", "-C", str(ROOT), "archive", *contents, "-o", str(archive), "HEAD"], check=True)
    return archive.name
