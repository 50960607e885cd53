"""Puts the program and every library that it needs into the Python package, so that a Linux wheel needs only glibc."""

from __future__ import annotations

import os
import re
import shutil
import subprocess
from pathlib import Path

HERE = Path(__file__).resolve().parent
# Every system has the first of these, and graphics drivers need the system's own copies. The X libraries are wanted
# only for the window, and then a desktop has them.
FROM_THE_SYSTEM = re.compile(r"(ld-linux.*|lib(c|m|mvec|dl|pthread|rt|z|gcc_s|stdc\+\+|X\w+|xcb))\.so")
FONTS = {
    "fonts-dejavu-core": ("dejavu/DejaVuSans.ttf", "dejavu/DejaVuSansMono.ttf"),
    "fonts-font-awesome": ("font-awesome/fontawesome-webfont.ttf",),
}


def output_of(*command: str | Path, search_first: Path | None = None) -> str:
    environment = os.environ | {"LD_LIBRARY_PATH": str(search_first or "")}
    return subprocess.run(command, env=environment, check=True, capture_output=True, text=True).stdout


def dependencies_of(file: Path, prefix: Path) -> dict[str, Path]:
    """Direct and indirect ones, by their sonames."""
    found = re.findall(r"(\S+) => (/.+) \(0x", output_of("ldd", file, search_first=prefix / "lib"))
    return {soname: Path(path) for soname, path in found if not FROM_THE_SYSTEM.match(soname)}


def lazily_loaded(build: Path, prefix: Path) -> dict[str, Path]:
    """The libraries that rankface opens by name. Those that were built for the wheel take the place of Debian's."""
    libraries = {}
    for file in map(Path, (build / "packaging/lazy_libraries.txt").read_text().split(";")):
        soname = output_of("patchelf", "--print-soname", file).strip()
        built = prefix / "lib" / soname
        libraries[soname] = built if built.exists() else file
    return libraries


def write_terms(package: str, folder: Path) -> None:
    origin = output_of("dpkg-query", "--show", "--showformat", "${source:Package} ${source:Version}", package)
    terms = Path("/usr/share/doc", package, "copyright").read_text(encoding="utf-8")
    (folder / f"{package}.txt").write_text(f"{origin}, from Debian 12\n\n{terms}", encoding="utf-8")


def owner_of(library: Path) -> str:
    return output_of("dpkg-query", "--search", f"*/{library.resolve().name}").split(":")[0]


def relink(file: Path, library_folder: Path, new_names: dict[str, str]) -> None:
    for needed in output_of("patchelf", "--print-needed", file).split():
        if needed in new_names:
            output_of("patchelf", "--replace-needed", needed, new_names[needed], file)
    output_of("patchelf", "--set-rpath", f"$ORIGIN/{os.path.relpath(library_folder, file.parent)}", file)


def carry(package: Path, build: Path, prefix: Path) -> None:
    """`package` is the installed package, and `prefix` is where libraries.sh has put what it built."""
    program = package / "program/rankface"
    program.parent.mkdir()
    output_of("strip", "-o", program, build / "rankface")
    own_files = [program, *package.glob("*rankface-python.so")]

    lazy = lazily_loaded(build, prefix)
    linked: dict[str, Path] = {}
    for file in [*own_files, *lazy.values()]:
        linked |= dependencies_of(file, prefix)
    # Under its usual name, a library of ours could be handed to another module of the process, which needs a newer one.
    new_names = {soname: soname.replace(".so", "-rankface.so", 1) for soname in linked.keys() - lazy.keys()}

    library_folder = package / "libraries"
    library_folder.mkdir()
    for soname, library in (linked | lazy).items():
        copy = Path(shutil.copyfile(library, library_folder / new_names.get(soname, soname)))
        output_of("patchelf", "--set-soname", copy.name, copy)
        relink(copy, library_folder, new_names)
        if not library.is_relative_to(prefix):
            write_terms(owner_of(library), package / "licences")
    for file in own_files:
        relink(file, library_folder, new_names)

    (program.parent / "fonts").mkdir()
    for font_package, fonts in FONTS.items():
        write_terms(font_package, package / "licences")
        for font in fonts:
            shutil.copy(Path("/usr/share/fonts/truetype", font), program.parent / "fonts")
    shutil.copytree(prefix / "licences", package / "licences", dirs_exist_ok=True)
    shutil.copy(HERE / "linux/NOTICE.txt", package)
    shutil.copy(HERE / "linux/rankface_program.py", package.parent)
