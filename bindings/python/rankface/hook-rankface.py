"""PyInstaller's hook. The native libraries are loaded by their paths, so no analysis of imports finds them."""

from pathlib import Path

binaries = [(str(file), "rankface") for file in Path(__file__).parent.iterdir() if file.suffix in (".so", ".dll")]
