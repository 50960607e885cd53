"""What stricter drivers than Mesa's ask of the shaders, and of the way that a context is opened."""

import os
import re
from pathlib import Path

import pytest
from helpers import PHOTO, ROOT, rankface, run

TYPE = re.compile(r"bool|u?int|float|[biu]?vec[234]|[A-Z]\w*")
NO_COPYING_CALL = re.compile(r"|if|while|atomic[A-Z]\w*")  # An atomic function works on the memory itself.
ARGUMENT = r"(?:{names})\b(?:\[\]|\.\w+)*"


def without_indices(source):
    """Empties all square brackets, and keeps what was in them as statements of their own."""
    indices = []
    while inner := re.findall(r"\[([^\[\]]+)\]", source):
        indices += inner
        source = re.sub(r"\[[^\[\]]+\]", "@", source)
    return ";".join([source, *indices]).replace("@", "[]")


def function_around(source, place):
    depth = 0
    for index in range(place, 0, -1):
        depth += (source[index] == ")") - (source[index] == "(")
        if depth < 0:
            return re.search(r"\w*$", source[max(0, index - 80) : index])[0]
    return ""


def qualified_members_in_calls(source):
    """GLSL ES 3.10, section 4.9: a member of a readonly or coherent buffer may not be passed to a function."""
    source = without_indices(re.sub(r"//.*", "", source))
    blocks = re.findall(r"\b(?:readonly|coherent) buffer \w+ *\{(.*?)\}", source, re.DOTALL)
    names = [name for block in blocks for name in re.findall(r"(\w+)(?:\[\])?;", block)]
    if not names:
        return []
    arguments = re.finditer(rf"(?<=[(,])\s*({ARGUMENT.format(names='|'.join(names))})\s*(?=[,)])", source)
    calls = [(function_around(source, found.start(1)), found[1]) for found in arguments]
    return [call for call in calls if not TYPE.fullmatch(call[0]) and not NO_COPYING_CALL.fullmatch(call[0])]


def test_the_search_for_qualified_members_finds_one():
    source = "readonly buffer B { int a[]; }; void main() { f(1, a[g(2)].x); f(a[0] + 1); int(a[0]); b[h(a[1])]; }"
    assert qualified_members_in_calls(source) == [("f", "a[].x"), ("h", "a[]")]


@pytest.mark.parametrize("folder", ["nn/gl", "detector/gl"])
def test_no_member_of_a_qualified_buffer_is_passed_to_a_function(folder):
    shared = "".join(file.read_text() for file in [*(ROOT / folder).glob("*.glsl")])
    for shader in (ROOT / folder).glob("*.comp"):
        assert qualified_members_in_calls(shared + shader.read_text()) == [], shader.name


# An EGL of version 1.4, as embedded GPUs have it: it lists no devices, and has only a default display.
PLAIN_EGL = """
#include <dlfcn.h>
#include <string.h>
typedef void* Word;
typedef Word (*Function)(Word, Word, Word, Word);
static Function real(const char* name) { return (Function)dlsym(dlopen(REAL_EGL, RTLD_LAZY), name); }
#define FORWARD(name) Word name(Word a, Word b, Word c, Word d) { return real(#name)(a, b, c, d); }
FORWARD(eglBindAPI) FORWARD(eglCreateContext) FORWARD(eglDestroyContext) FORWARD(eglGetCurrentContext)
FORWARD(eglGetCurrentDisplay) FORWARD(eglGetCurrentSurface) FORWARD(eglInitialize) FORWARD(eglMakeCurrent)
FORWARD(eglQueryAPI)
Word eglGetDisplay(Word native) { return real("eglGetPlatformDisplay")((Word)0x31DD /* surfaceless */, 0, 0, 0); }
Word eglGetProcAddress(char* name) { return strncmp(name, "egl", 3) ? real("eglGetProcAddress")(name, 0, 0, 0) : 0; }
"""


def test_an_egl_with_only_a_default_display_is_used():
    real = run("cc", "-print-file-name=libEGL.so.1").out.strip()
    run("cc", "-shared", "-fPIC", f'-DREAL_EGL="{real}"', "-xc", "-", "-o", "libEGL.so.1", input=PLAIN_EGL.encode())
    search = ["detect", PHOTO, "--no-verify", "--backend"]
    on_gpu = rankface(*search, "gpu", env=os.environ | {"LD_LIBRARY_PATH": str(Path.cwd())})
    assert on_gpu.out == rankface(*search, "cpu").out
