"""Tells PyInstaller, through the wheel's entry point, where hook-rankface.py is."""

from pathlib import Path


def hook_folders() -> list[str]:
    return [str(Path(__file__).parent)]
