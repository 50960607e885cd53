"""PyInstaller's hook. The native library is loaded by its path, so no analysis of imports finds it."""

from pathlib import Path

binaries = [(str(library), "rankface") for library in Path(__file__).parent.glob("*rankface-python*")]
