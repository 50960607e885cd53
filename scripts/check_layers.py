#!/usr/bin/python3
"""Checks that includes go one way through the folders, and that each outside library stays where it belongs."""

import re
import sys
from collections.abc import Iterator
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
LAYERS = (
    "base",
    "gpu",
    "imaging",
    "filters",
    "nn",
    "detector",
    "hiding",
    "media",
    "pipeline",
    "bindings",
    "tools",
    "app",
)

# The start of an include, and the only places that may have it.
CONFINED = {
    ("libav", "libsw"): ("media/video/",),
    ("stb_", "libexif/", "libheif/", "lcms2", "tiffio", "jpeglib", "zlib"): ("media/photo/",),
    ("GLFW/", "imgui", "lazy_glfw"): ("app/gui/window", "app/gui/screen_texture", "app/gui/panels/"),
    ("EGL/",): ("gpu/",),
    ("unistd.h", "sys/", "linux/", "fcntl.h", "dlfcn.h", "malloc.h", "poll.h", "sched.h"): ("base/", "media/camera/"),
}
# The start of an include of the operating system's, and the only files that may have it.
SYSTEMS = {
    ("unistd.h", "sys/", "linux/", "fcntl.h", "dlfcn.h", "EGL/"): ("_posix.cpp", "_windows.cpp"),
    ("windows.h", "base/windows.hpp"): ("_windows.cpp", "base/windows.hpp"),
}


def layer_of(include: str) -> str | None:
    if include.startswith("rankface/"):
        return next((layer for layer in LAYERS if (ROOT / layer / "include" / include).exists()), "base")
    return next((layer for layer in LAYERS if include.startswith(layer + "/")), None)


def problems(file: str, text: str) -> Iterator[str]:
    for quote, include in re.findall(r'^#include ([<"])(.+?)[>"]', text, re.MULTILINE):
        layer = layer_of(include)
        if layer and LAYERS.index(layer) > LAYERS.index(file.split("/", maxsplit=1)[0]):
            yield f"{file}: {include} is from a later layer"
        if "/include/" in file and not (include.startswith("rankface/") or (quote == "<" and "." not in include)):
            yield f"{file}: a public header may not include {include}"
        for starts, places in CONFINED.items():
            if include.startswith(starts) and not file.startswith(places):
                yield f"{file}: {include} belongs only in {', '.join(places)}"
        for starts, endings in SYSTEMS.items():
            if include.startswith(starts) and not file.endswith(endings):
                yield f"{file}: {include} belongs only in *{', *'.join(endings)}"
    if re.search(r"^#\s*(el)?if.*\b(_WIN32|__MINGW\w+)", text, re.MULTILINE):
        yield f"{file}: what is special to Windows belongs in a *_windows.cpp file"


def main() -> None:
    files = sorted(file for layer in LAYERS for file in (ROOT / layer).rglob("*.[ch]pp"))
    found = [problem for file in files for problem in problems(str(file.relative_to(ROOT)), file.read_text())]
    if found:
        sys.exit("\n".join(found))
    print(f"{len(files)} files keep to their layers")


if __name__ == "__main__":
    main()
