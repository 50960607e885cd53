"""The program's `render` and `analyse`."""

from __future__ import annotations

import ctypes
import json
import os
import re
import warnings
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass
from typing import Any, TypeAlias

from ._library import Error, library

Name: TypeAlias = "str | os.PathLike[str]"
Progress: TypeAlias = Callable[[float], object]

# Keywords that are not just an option's name with underscores.
RENAMED = {"boxes": "from"}
NEGATED = {"verify": "no-verify", "track": "no-track", "subtitles": "no-subtitles"}
# The program takes each of these once for each value.
REPEATED = {"hide_like", "files_from"}


@dataclass(frozen=True)
class Appearance:
    """A person is in a source from `start` to `end`, in seconds. Those of a photo are its page, from 0."""

    id: int
    source: str
    start: float
    end: float


def text_of(value: Any) -> str:
    if isinstance(value, (str, os.PathLike)):
        return os.fsdecode(value)
    if isinstance(value, Iterable):
        return ",".join(map(text_of, value))
    return str(value)


def values_of(keyword: str, value: Any) -> list[str]:
    """The text for each time that the program would be given this option."""
    if isinstance(value, bool):
        return [""] if value != (keyword in NEGATED) else []
    if isinstance(value, Mapping):
        return [f"{name}={text_of(part)}" for name, part in value.items()]
    if not isinstance(value, Iterable) or isinstance(value, str):
        return [] if value is None else [text_of(value)]
    parts = list(value)
    if keyword == "colour":
        return [bytes(parts).hex()]
    if keyword == "size":
        return ["x".join(map(str, parts))]
    if keyword in REPEATED or any(isinstance(part, (tuple, list)) for part in parts):
        return [text_of(part) for part in parts]
    # An empty list of people to hide must not turn into hiding as usual, or the other way round, unnoticed.
    if not parts and keyword != "keep":
        raise ValueError(f"{keyword} is empty")
    return [text_of(parts)] if parts else []


def named_options(options: Mapping[str, Any]) -> Iterator[str]:
    for keyword, value in options.items():
        name = (RENAMED | NEGATED).get(keyword, keyword.replace("_", "-"))
        for text in values_of(keyword, value):
            yield from (name, text)


def in_python_words(message: str) -> str:
    """Puts keywords in place of the program's options."""
    keywords = {name: keyword for keyword, name in RENAMED.items()}
    keywords |= {name: f"{keyword}=False" for keyword, name in NEGATED.items()}
    keywords |= {"force": "force=True"}

    def keyword_for(option: re.Match[str]) -> str:
        return keywords.get(option[1], option[1].replace("-", "_"))

    # What stands in backticks is a command to type, and stays as it is.
    parts = re.split(r"(`[^`]*`)", message)
    parts[::2] = (re.sub(r"(?<![\w/.-])--([a-z][a-z-]*)", keyword_for, part) for part in parts[::2])
    return re.sub(r"(?<= )-o\b", "output", "".join(parts))


def c_strings(texts: Iterable[str]) -> ctypes.Array[ctypes.c_char_p]:
    encoded = [os.fsencode(text) for text in texts]
    return (ctypes.c_char_p * (len(encoded) + 1))(*encoded)


class Job:
    def __init__(self, progress: Progress | None) -> None:
        self._progress = progress
        self._reported = 0.0
        self.problems: list[str] = []
        self.notes: list[str] = []
        self.news: dict[str, Any] = {}

    def _take_news(self, handle: ctypes.c_void_p) -> None:
        self.news = json.loads(library.rankface_job_news(handle))
        for message in map(in_python_words, self.news["messages"]):
            if message.startswith("warning: "):
                warnings.warn(message.removeprefix("warning: "), RuntimeWarning, stacklevel=5)
            elif message.startswith("error: "):
                self.problems.append(message.removeprefix("error: "))
            else:
                self.notes.append(message)
        self._report(self.news["progress"])

    def _report(self, done: float) -> None:
        if self._progress and done > self._reported:
            self._reported = done
            self._progress(done)

    def _follow(self, handle: ctypes.c_void_p) -> None:
        has_ended = ctypes.c_bool()
        while not has_ended:
            try:
                library.rankface_job_wait(handle, has_ended)
            except (Error, ValueError) as error:
                raise type(error)(in_python_words(str(error))) from None
            self._take_news(handle)

    def run(self, source: Name | Iterable[Name], options: Mapping[str, Any], *, analyses: bool) -> None:
        sources = [source] if isinstance(source, (str, os.PathLike)) else source
        arguments = c_strings(map(os.fsdecode, sources)), c_strings(named_options(options))
        handle = ctypes.c_void_p()
        try:
            library.rankface_job_start(analyses, *arguments, handle)
        except ValueError as error:
            kind = TypeError if str(error).startswith("there is no option") else ValueError
            raise kind(in_python_words(str(error))) from None
        try:
            self._follow(handle)
        finally:
            library.rankface_job_free(handle)
        if self.news["failed"]:
            raise Error("\n".join(self.problems))
        self._report(1)


def render(
    source: Name | Iterable[Name], output: Name | None = None, *, progress: Progress | None = None, **options: Any
) -> str:
    """Writes a copy of photos, videos or a camera as `rankface render` does, and returns its summary.

    The options are the program's, with underscores: mask="blur", keep=[1], project=..., mirror=True, auto_frame=True,
    when_faces=True, start=..., report=..., force=True, and so on. Without `mask`, faces are only marked.
    progress: Is called now and then with the share that is done. If it raises an exception, the work stops.

    Ctrl-C stops the work too. That leaves no half-written copy of a file, and keeps a camera's recording.
    If an input fails, the others are still done, and Error is raised at the end.
    """
    job = Job(progress)
    job.run(source, {"output": output} | options, analyses=False)
    return "\n".join(job.notes)


def analyse(
    source: Name | Iterable[Name], output: Name, *, progress: Progress | None = None, **options: Any
) -> list[Appearance]:
    """Finds the people to hide as `rankface analyse` does, and keeps them in the project `output`.

    The ids of the result are those that `render(source, ..., project=output, keep=...)` takes.
    Options, progress and Ctrl-C are as for `render`. The same call goes on with an analysis that was stopped.
    """
    job = Job(progress)
    job.run(source, {"output": output} | options, analyses=True)
    return [Appearance(**track) for track in job.news["tracks"]]
