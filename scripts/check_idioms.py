#!/usr/bin/python3
"""Checks the C++ for idioms that pack several statements into one. clang-tidy has no check for these."""

import re
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent

NOT_CODE = re.compile(
    r"""
      //[^\n]* | /\*.*?\*/            # comments
    | R"(\w*)\(.*?\)\1"               # raw strings
    | "(?:\\.|[^"\\])*"               # strings
    | (?<!\w)'(?:\\.|[^'\\])+'        # characters, but not the separators in a number
    | ^[ ]*\#(?:\\\n|[^\n])*          # directives
    """,
    re.VERBOSE | re.DOTALL | re.MULTILINE,
)
TIED_ASSIGNMENT = re.compile(r"std::tie\([^;]*?\)\s*=\s*std::(tie|pair|tuple)\(")
CHAINED_ASSIGNMENT = re.compile(r"(?<![=!<>])= [\w*][\w.\[\]>-]* [-+*/|&]?= ")
EMPTY_RANGE = r"std::(span|vector)<[^;?]*?>\(\)"
LOOP_AS_CONDITION = re.compile(rf"for \([^;{{]*? : [^;{{]*?\?\s*({EMPTY_RANGE}|[^;{{]*?:\s*{EMPTY_RANGE})")
ASSERTION = re.compile(r"\b(?:EXPECT|ASSERT)_(TRUE|FALSE)\(")
USES_A_VALUE = re.compile(r"\b(return|throw)\b|(?<![=!<>])=(?!=)|<<")


def code_of(text: str) -> str:
    """Replaces comments, literals and directives by blanks, so that the code keeps its positions."""
    return NOT_CODE.sub(lambda match: re.sub(r"[^\n]", " ", match[0]), text)


def unused_conditionals(code: str) -> Iterator[int]:
    """The position of each `?` that is outside all brackets of its statement, and whose value goes nowhere."""
    statement = ""  # The statement up to this point, without whatever was in brackets.
    outer: list[tuple[str, str]] = []
    for position, character in enumerate(code):
        if character in "([{":
            outer.append((character, statement))
            statement = ""
        elif character in ")]}":
            statement = outer.pop()[1]
            ends_block = character == "}" and code[position + 1 : position + 2] == "\n" and not statement.count("?")
            statement = "" if ends_block else statement + "()"
        elif character == ";":
            statement = ""
        else:
            is_in_block = bool(outer) and outer[-1][0] == "{"
            is_outermost = character == "?" and is_in_block and "?" not in statement
            if is_outermost and not USES_A_VALUE.search(statement) and is_statement(code, position):
                yield position
            statement += character


def is_statement(code: str, position: int) -> bool:
    """Whether the expression at this position ends in a semicolon. If it ends in a brace, it is part of a list."""
    depth = 0
    for character in code[position:]:
        depth += (character in "([{") - (character in ")]}")
        if depth < 0 or (depth == 0 and character == ";"):
            return character == ";"
    return False


def outside_brackets(code: str, start: int) -> str:
    """The argument that begins at `start`, without whatever is in brackets inside it."""
    depth = 0
    argument = ""
    for character in code[start:]:
        depth += (character in "([{") - (character in ")]}")
        if depth < 0:
            break
        if depth == 0:
            argument += character
    return argument


def problems(code: str) -> Iterator[tuple[int, str]]:
    for match in TIED_ASSIGNMENT.finditer(code):
        yield match.start(), "write one assignment to a line, without std::tie"
    for match in CHAINED_ASSIGNMENT.finditer(code):
        yield match.start(), "write one assignment to a line, and not a chain of them"
    for match in LOOP_AS_CONDITION.finditer(code):
        yield match.start(), "write an `if`, not a loop over a range that may be an empty one"
    for position in unused_conditionals(code):
        yield position, "write an `if`, not a conditional expression whose value is unused"
    for match in ASSERTION.finditer(code):
        joins_claims = "&&" if match[1] == "TRUE" else "||"
        if joins_claims in outside_brackets(code, match.end()):
            yield match.start(), "write an assertion for each claim"


def main() -> None:
    files = sys.argv[1:] or subprocess.check_output(["git", "ls-files", "*.[ch]pp"], cwd=ROOT, text=True).split()
    found = []
    for file in files:
        code = code_of((ROOT / file).read_text())
        for position, advice in problems(code):
            line = code.count("\n", 0, position) + 1
            found.append(f"{file}:{line}: {advice}")
    if found:
        sys.exit("\n".join(found))
    print(f"{len(files)} files are free of packed idioms")


if __name__ == "__main__":
    main()
