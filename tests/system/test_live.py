"""Recording a camera, and sending it on, against readers on this machine."""

import os
import re
import signal
import socket
import subprocess
import time
from pathlib import Path

import numpy as np
import pytest
from helpers import PHOTO, Process, detail, eventually, ffmpeg, rankface, read_video, sound_of, start

HIDE = ["--mask", "solid", "--preset", "fast"]
FRAME_BYTES = 320 * 240 * 3 // 2
FACE = np.s_[:, 80:164, 182:266]


@pytest.fixture
def camera(camera):
    """A face is there in every other half second. The last rows count the frames of the loop."""
    ffmpeg("-i", PHOTO, "-vf", "crop=320:240:0:0", "-pix_fmt", "yuyv422", "-f", "rawvideo", "one")
    frames = np.tile(np.fromfile("one", "u1").reshape(240, 320, 2), (210, 1, 1, 1))
    frames[np.arange(210) // 15 % 2 == 0] = 128
    frames[:, 232:, :, 0] = 16 + np.arange(210)[:, None, None]
    frames.tofile(camera / "yuyv")
    os.remove("one")
    return camera


def assert_hidden(frames):
    with_face = frames[[detail(frame[:, :120]) > 1 for frame in frames]]
    assert len(with_face) > 0 and with_face[FACE].max() < 60


def next_number(stream):
    """Of the next frame in a Y4M stream."""
    assert stream.readline().startswith(b"FRAME")
    return stream.read(FRAME_BYTES)[236 * 320] - 16


def free_port(kind):
    with socket.socket(type=kind) as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


@pytest.mark.parametrize("ending", ["interrupt", "unplug"])
def test_a_recording_is_finished_however_it_ends(ending, camera):
    with start("render", "camera:1", "-o", "out.mp4", "--crops", "crops", *HIDE, stderr=subprocess.PIPE) as process:
        eventually(Path("crops").exists)
        process.send_signal(signal.SIGINT) if ending == "interrupt" else (camera / "unplugged").touch()
        message = process.communicate(timeout=60)[1].decode()
    assert (process.returncode, "unplugged" in message) == ((0, False) if ending == "interrupt" else (1, True))
    assert_hidden(read_video("out.mp4", 320, 240))


def test_no_frame_leaves_unmasked_and_the_delay_is_told(camera):
    result = rankface("render", "camera:1", "-o", "-", "--end", 2, *HIDE)
    assert result.stdout.startswith(b"\x1a\x45\xdf\xa3"), "Matroska"
    assert re.search(r"sent \d+ frames, dropped \d+; delay in frames: [\d.]+ on average", result.err)
    Path("got.mkv").write_bytes(result.stdout)
    assert_hidden(read_video("got.mkv", 320, 240))


def test_a_slow_reader_gets_new_frames_and_may_leave(camera):
    os.mkfifo("pipe")
    with start("render", "camera:1", "-o", "pipe", "--container", "y4m", *HIDE, stderr=subprocess.PIPE) as process:
        with open("pipe", "rb") as stream:
            stream.readline()
            first = next_number(stream)
            time.sleep(2)
            # One frame was on its way into the pipe. The next is the camera's newest, not the one after that.
            numbers = [next_number(stream) for _ in range(2)]
        assert b"--preset fast" in process.stderr.readline()
        assert (process.stderr.read(), process.wait(60)) == (b"", 0)
    assert (numbers[1] - first) % 210 > 15


def test_a_virtual_camera_gets_plain_frames(camera):
    rankface("render", "camera:1", "-o", "/dev/video9", "--end", 1.5, *HIDE)
    assert (camera / "format").read_text() == "320 240 YU12"
    assert_hidden(np.fromfile(camera / "sent", "u1").reshape(-1, 360, 320)[:, :240])


def test_a_file_is_sent_over_udp_with_its_sound(short_clip):
    ffmpeg("-i", short_clip, "-f", "lavfi", "-i", "sine=d=1", "-c:v", "copy", "in.mp4")
    with socket.socket(type=socket.SOCK_DGRAM) as reader, open("got.ts", "wb") as got:
        reader.bind(("127.0.0.1", 0))
        reader.settimeout(0.5)
        with start("render", "in.mp4", "-o", f"udp://127.0.0.1:{reader.getsockname()[1]}") as process:
            while True:
                try:
                    got.write(reader.recv(65536))
                except TimeoutError:
                    if process.poll() is not None:
                        break
    assert process.returncode == 0 and len(read_video("got.ts", 320, 240)) == 30
    assert len(sound_of("got.ts")) == pytest.approx(8000, abs=600)


def test_an_rtmp_server_that_leaves_ends_the_run_quietly(camera):
    address = f"rtmp://127.0.0.1:{free_port(socket.SOCK_STREAM)}/live/a"
    assert "refused" in rankface("render", "camera:1", "-o", address, status=1).err
    listen = ["ffmpeg", "-nostdin", "-v", "error", "-analyzeduration", "1", "-listen", "1", "-i", address]
    with Process([*listen, "-t", "2", "-c", "copy", "got.flv"]):
        eventually(lambda: rankface("render", "camera:1", "-o", address, *HIDE, status=None).returncode == 0)
    assert_hidden(read_video("got.flv", 320, 240))
