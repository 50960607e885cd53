"""The command `rankface`. It stands outside the package, so that starting the program does not wait for NumPy."""

import os
import signal
import sys


def main() -> None:
    # Python ignores these two, and the program would inherit that.
    for ignored in (signal.SIGPIPE, signal.SIGXFSZ):
        signal.signal(ignored, signal.SIG_DFL)
    program = os.path.join(os.path.dirname(__file__), "rankface", "program", "rankface")
    os.execv(program, [program, *sys.argv[1:]])
