"""Drives the window under Xvfb, as a user would."""

import io

import numpy as np
from helpers import Text, eventually, pixels, run

# Where the picture lies in a window of 1280x720: left, top, right and bottom.
LIVE_PHOTO, LIVE_CAMERA = (0, 68, 1280, 688), (0, 68, 1280, 646)
INSPECT_PHOTO = (0, 68, 952, 688)
REVIEW_VIDEO, REVIEW_FOLDER = (0, 68, 952, 503.6), (0, 68, 952, 572.8)


def on_screen(point, size, room):
    """Where a point of a picture of this size is shown."""
    corner, space = np.array(room[:2]), np.subtract(room[2:], room[:2])
    scale = (space / size).min()
    return (corner + space / 2 + (np.array(point) - np.divide(size, 2)) * scale).round().astype(int).tolist()


class Window:
    def __init__(self, process, has_child=False):
        """With `has_child`, the window belongs to a process that this one has started."""
        self.process = process
        self.actions = 0  # Clicks and keys.
        owner = [] if has_child else ["--pid", process.pid]
        search = ["xdotool", "search", "--all", *owner, "--name", "^rankface - "]
        self.id = eventually(lambda: run(*search, status=None).out.strip())
        self.do("windowfocus", "--sync", self.id, "mousemove", 640, 12)

    def do(self, *words):
        run("xdotool", *words)

    def press(self, *keys):
        self.actions += len(keys)
        self.do("key", *keys)

    def title(self):
        return Text(run("xdotool", "getwindowname", self.id).out.strip())

    def wait_for_title(self, text):
        eventually(lambda: text in self.title(), self.title)

    def titled(self, text):
        """Waits for a title that has this text, and tells of no work in progress."""
        eventually(lambda: text in (title := self.title()) and "…" not in title and "%" not in title, self.title)

    def screen(self):
        return pixels(io.BytesIO(run("import", "-window", self.id, "-depth", 8, "ppm:-").stdout))

    def where(self, colour):
        """The rows and columns of the pixels with this colour."""
        return np.argwhere((self.screen() == colour).all(2))

    def drag(self, button, start, end):
        self.actions += 1
        self.do("mousemove", *start, "sleep", 0.3, "mousedown", button, "sleep", 0.4)
        self.do("mousemove", *end, "sleep", 0.4, "mouseup", button, "sleep", 0.2)

    def click(self, point, button=1):
        self.actions += 1
        self.do("mousemove", *point, "sleep", 0.3, "mousedown", button, "sleep", 0.2, "mouseup", button, "sleep", 0.2)

    def answer(self, key, text):
        """Opens a dialog, types into it, and confirms."""
        self.press(key)
        eventually(lambda: self.screen()[:60].max() < 200)  # The dialog dims the rest.
        self.do("sleep", 0.3, "type", text)
        self.do("sleep", 0.3, "key", "Return")
        eventually(lambda: self.screen()[:60].max() > 200)

    def quit(self):
        self.press("q")
        assert self.process.wait(60) == 0
