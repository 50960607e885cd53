"""Drives the window under Xvfb as a user would, with real clicks and keys, and counts them.

The window logs its state and its controls to the file that RANKFACE_WINDOW_LOG names (app/gui/panels/state_log.cpp). So
a control is found by its name, and each step waits until the window has taken it. Nothing here sleeps for a guessed
time, so a busy machine only makes it slower.
"""

import contextlib
import io
import json
import time
from pathlib import Path
from types import SimpleNamespace

import numpy as np
from helpers import Text, pixels, run

LOG_VARIABLE = "RANKFACE_WINDOW_LOG"
LEFT, RIGHT, WHEEL_UP, WHEEL_DOWN = 1, 3, 4, 5
PATIENCE = 240  # Seconds without any progress. Only a test that fails waits so long.


class containing:
    """For `Window.wait`: it equals any text that has this phrase."""

    def __init__(self, phrase):
        self.phrase = phrase

    def __eq__(self, text):
        return self.phrase in Text(text)

    def __repr__(self):
        return f"containing({self.phrase!r})"


def saved(extension):
    """The snapshots or recordings in the working folder, oldest first."""
    return sorted(Path().glob(f"rankface-*.{extension}"), key=lambda file: file.stat().st_mtime_ns)


class Window:
    def __init__(self, process, log, has_child=False):
        """With `has_child`, the window belongs to a process that this one has started."""
        self.process = process
        self.actions = 0  # The clicks, drags and keys so far. Typing a name counts as one.
        self._has_child = has_child
        self._log = Path(log)
        self._bytes_read = 0
        self._state = None
        self.until(lambda state: True)
        owner = [] if has_child else ["--pid", process.pid]
        self.id = run("xdotool", "search", "--sync", "--all", *owner, "--name", "^rankface($| - )").out.split()[-1]
        self._send("windowfocus", "--sync", self.id)
        self._move((self.state.size[0] - 20, 12))  # There is nothing in that corner.

    # What the window shows.

    @property
    def state(self):
        """The last line of the log, or None before the first."""
        with contextlib.suppress(FileNotFoundError), self._log.open("rb") as log:
            log.seek(self._bytes_read)
            whole_lines, newline, _ = log.read().rpartition(b"\n")
            if newline:
                self._bytes_read += len(whole_lines) + 1
                self._state = SimpleNamespace(**json.loads(whole_lines.rpartition(b"\n")[2]))
        return self._state

    def until(self, holds, what="the condition"):
        """Waits for a state of which `holds` is true, and returns it."""
        deadline = time.monotonic() + PATIENCE
        activities = set()
        while not ((state := self.state) and holds(state)):
            if state and state.activity not in activities:
                activities.add(state.activity)
                deadline = time.monotonic() + PATIENCE
            shown = {key: value for key, value in vars(state).items() if key != "controls"} if state else None
            assert self._has_child or self.process.poll() is None, f"the window ended before {what}: {shown}"
            assert time.monotonic() < deadline, f"waited in vain for {what}: {shown}"
            time.sleep(0.02)
        return state

    def wait(self, **wanted):
        """Waits until the state has these values, and the work that has been asked for is done.

        To wait for a state in the middle of some work, name that work as `activity`."""
        wanted = {"activity": "", "behind": False, **wanted}
        return self.until(lambda state: all(value == getattr(state, key) for key, value in wanted.items()), wanted)

    def control(self, name):
        """Waits for a control to be in sight. The button of an action has the action's name, as in the menus."""
        return SimpleNamespace(**self.until(lambda state: name in state.controls, f"the control {name}").controls[name])

    def has(self, name):
        return name in self.state.controls

    def point_in(self, name, x=0.5, y=0.5):
        """A point on the screen, by its shares of a control's width and height."""
        left, top, right, bottom = self.control(name).box
        return round(left + x * (right - left)), round(top + y * (bottom - top))

    def at(self, x, y):
        """Where on the screen a pixel of the picture is."""
        state = self.state
        across = -x if state.mirrored else x
        return round(state.origin[0] + across * state.scale), round(state.origin[1] + y * state.scale)

    def title(self):
        """As the window manager has it."""
        return Text(run("xdotool", "getwindowname", self.id).out.strip())

    def screen(self):
        return pixels(io.BytesIO(run("import", "-window", self.id, "-depth", 8, "ppm:-").stdout))

    def picture(self, left, top, right, bottom):
        """The pixels of the screen that show this part of the picture."""
        (x0, y0), (x1, y1) = self.at(left, top), self.at(right, bottom)
        return self.screen()[y0:y1, x0:x1]

    def where(self, colour, within="Picture"):
        """The x and y on the screen of the pixels of a control that have this colour."""
        left, top, right, bottom = map(round, self.control(within).box)
        return np.argwhere((self.screen()[top:bottom, left:right] == colour).all(2))[:, ::-1] + (left, top)

    # What the user does. A target is the name of a control, or a point on the screen.

    def press(self, *keys):
        """Keys have the names that xdotool gives them, such as "m", "Home" or "ctrl+z"."""
        for key in keys:
            self.actions += 1
            self._send_keys("key", key)

    def press_at_once(self, *keys, milliseconds=12):
        """With so little time between them, and without waiting for the window."""
        self.actions += len(keys)
        self._send_keys("key", "--delay", milliseconds, *keys)

    @contextlib.contextmanager
    def holding(self, key):
        self.actions += 1
        self._send_keys("keydown", key)
        try:
            yield
        finally:
            self._send_keys("keyup", key)

    def type(self, text):
        self.actions += 1
        self.until(lambda state: state.typing, "a text field")
        self._send_keys("type", "--", text)

    def hover(self, target):
        if not isinstance(target, str):
            self._move(target)
            return

        def has_arrived(_):
            self._move(self.point_in(target))  # Again each time, since the layout may have moved it.
            return self.control(target).hovered

        self.until(has_arrived, f"the mouse to reach {target}")

    def click(self, target, button=LEFT):
        self.actions += 1
        self.hover(target)
        self._set_button("mousedown", button)
        self._set_button("mouseup", button)

    def drag(self, start, end, button=LEFT):
        self.actions += 1
        self.hover(start)
        self._set_button("mousedown", button)
        self._move(end)
        self._set_button("mouseup", button)

    def scroll(self, target, button, steps=1):
        self.actions += 1
        self.hover(target)
        before = self.state.wheel_steps
        self._send("click", "--repeat", steps, "--delay", 1, button)
        self._settle(lambda state: state.wheel_steps >= before + steps, "the wheel")

    def choose(self, menu, entry):
        self.click(f"{menu} menu")
        self.click(f"{menu}: {entry}")

    def answer(self, text=None):
        """Types into the dialog that is open, or else takes what it suggests, and presses Enter."""
        self.until(lambda state: state.dialog and state.typing, "a dialog")
        if text is not None:
            self.type(text)
        self.press("Return")
        self.until(lambda state: not state.dialog, "the dialog to close")

    def export(self, name=None):
        self.press("ctrl+e")
        self.answer(name)
        self.wait()

    def snapshot(self):
        """Saves one, and returns its file."""
        before = len(saved("png"))
        self.press("s")
        self.until(lambda _: len(saved("png")) > before, "the snapshot")
        return saved("png")[-1]

    def end_recording(self):
        """Returns its file."""
        self.press("r")
        self.until(lambda _: saved("mp4"), "the recording")
        return saved("mp4")[-1]

    def quit(self):
        self.actions += 1
        self._send("key", "q")
        assert self.process.wait(PATIENCE) == 0

    # Each piece of input is sent, and then awaited in the log.

    def _send(self, *words):
        run("xdotool", *words)

    def _settle(self, has_arrived, what):
        self.until(lambda state: has_arrived(state) and state.settled, f"the window to take {what}")

    def _send_keys(self, *words):
        """Keys cannot be counted in the log, since GLFW takes quick ones for repeats. But input arrives in order, so a
        move of the mouse by one pixel shows that the keys before it have been taken."""
        self._send(*words)
        x, y = map(int, self.state.mouse)
        self._move((x, y ^ 1))

    def _move(self, point):
        self._send("mousemove", "--window", self.id, *point)
        self._settle(lambda state: state.mouse == list(point), f"the mouse at {point}")

    def _set_button(self, command, button):
        self._send(command, button)
        self._settle(lambda state: state.button_down == (command == "mousedown"), command)
