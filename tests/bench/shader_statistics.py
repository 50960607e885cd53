#!/usr/bin/python3
"""Prints what Mesa's compilers for Radeon and Iris Xe make of the networks' shaders. It needs no card.

    shader_statistics.py BENCH_SHADERS RADEON_SHIM INTEL_SHIM

The shims are Mesa's libamdgpu_noop_drm_shim.so and libintel_noop_drm_shim.so, which stand in for a card.
"""

from __future__ import annotations

import os
import re
import subprocess
import sys
from collections.abc import Callable
from dataclasses import dataclass

# A loop with fewer multiply-adds serves a layer of one pixel, or is no convolution.
FEWEST_IN_A_MAIN_LOOP = 64


@dataclass(frozen=True)
class Compiler:
    name: str
    environment: dict[str, str]
    label: str  # These three are patterns for lines of the disassembly.
    instruction: str
    jump_back: str
    multiply_add: str
    occupancy: Callable[[str], str]
    spills: Callable[[str], int]


def first_match(pattern: str, listing: str) -> str:
    found = re.search(pattern, listing)
    if found is None:
        raise SystemExit(f"the driver printed nothing like '{pattern}'")
    return found[1]


RADEON = Compiler(
    name="Radeon RX 6800",
    environment={"AMDGPU_GPU_ID": "navi21", "AMD_DEBUG": "useaco,cs,asm,nonir,noir"},
    label=r"(BB\d+):",
    instruction=r"\s+((?:[sv]|ds|buffer|image|global|scratch)_\w+)",
    jump_back=r"\s+s_c?branch\w*\s+(BB\d+)",
    multiply_add="v_fma",
    occupancy=lambda listing: first_match(r"Max Waves: (\d+)", listing) + " of 16 waves",
    spills=lambda listing: sum(int(first_match(rf"Spilled {kind}GPRs: (\d+)", listing)) for kind in "SV"),
)
IRIS = Compiler(
    name="Iris Xe",
    environment={"INTEL_STUB_GPU_PLATFORM": "tgl", "INTEL_DEBUG": "cs", "sync_compile": "true"},
    label=r"(LABEL\d+):",
    instruction=r"(?:\([+-]f[\w.]+\) )?([a-z][a-z0-9]*)[\w. ]*\(\d+\)",
    jump_back=r"(?:\([+-]f[\w.]+\) )?while.*(LABEL\d+)",
    multiply_add="mad",
    occupancy=lambda listing: first_match(r"(SIMD\d+) shader:", listing),
    spills=lambda listing: int(first_match(r"(\d+):\d+ spills:fills", listing)),
)


def innermost_loops(compiler: Compiler, listing: str) -> list[list[str]]:
    """The operations of each loop that has no other in it."""
    operations: list[str] = []
    labels: dict[str, int] = {}
    loops: list[tuple[int, int]] = []
    for line in listing.splitlines():
        if label := re.match(compiler.label, line):
            labels[label[1]] = len(operations)
        elif instruction := re.match(compiler.instruction, line):
            operations.append(instruction[1])
            jump = re.match(compiler.jump_back, line)
            if jump and jump[1] in labels and (not loops or loops[-1][1] <= labels[jump[1]]):
                loops.append((labels[jump[1]], len(operations)))
    return [operations[first:end] for first, end in loops]


def cost_of_main_loops(compiler: Compiler, listing: str) -> str:
    costs = []
    for loop in innermost_loops(compiler, listing):
        multiply_adds = sum(operation.startswith(compiler.multiply_add) for operation in loop)
        if multiply_adds >= FEWEST_IN_A_MAIN_LOOP:
            costs.append(len(loop) / multiply_adds)
    if not costs:
        return "no floats"
    least, most = f"{min(costs):.2f}", f"{max(costs):.2f}"
    return least if least == most else f"{least} to {most}"


def report(compiler: Compiler, program: str, shim: str) -> None:
    environment = os.environ | compiler.environment | {"LD_PRELOAD": shim, "MESA_SHADER_CACHE_DISABLE": "true"}
    done = subprocess.run([program], env=environment, capture_output=True, text=True, errors="replace", check=False)
    if done.returncode != 0:
        raise SystemExit(f"{compiler.name}: {done.stderr[-500:]}")
    for name, listing in re.findall(
        r"^Compiling (\S+)\n(.*?)(?=^Compiling |\Z)", done.stderr, re.DOTALL | re.MULTILINE
    ):
        if name.startswith("network"):
            figures = (cost_of_main_loops(compiler, listing), compiler.spills(listing), compiler.occupancy(listing))
            print(f"| {compiler.name} | `{name}` |", " | ".join(map(str, figures)), "|")


def main() -> None:
    if len(sys.argv) != 4:
        raise SystemExit(__doc__)
    program, radeon_shim, intel_shim = sys.argv[1:]
    print("| GPU | shader | instructions for each multiply-add | spills | occupancy |\n|---|---|---|---|---|")
    report(RADEON, program, radeon_shim)
    report(IRIS, program, intel_shim)


if __name__ == "__main__":
    main()
