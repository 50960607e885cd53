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
from helpers import (
    ON_WINDOWS,
    PHOTO,
    Process,
    detail,
    detect,
    eventually,
    ffmpeg,
    probe,
    rankface,
    read_video,
    said_by,
    sound_of,
    start,
)

HIDE = ["--mask", "solid", "--preset", "fast"]
FRAME_BYTES = 320 * 240 * 3 // 2
FACE = np.s_[:, 80:164, 182:266]


@pytest.fixture
def camera(camera):
    """Shows a face in every other half second. The brightness of its bottom rows gives the frame's number."""
    ffmpeg("-i", PHOTO, "-vf", "crop=320:240:0:0", "-pix_fmt", "yuyv422", "-f", "rawvideo", "one")
    frames = np.tile(np.fromfile("one", "u1").reshape(240, 320, 2), (210, 1, 1, 1))
    frames[np.arange(210) // 15 % 2 == 0] = 128
    frames[:, 232:, :, 0] = 16 + np.arange(210)[:, None, None]
    frames.tofile(camera / "yuyv")
    os.remove("one")
    return camera


def assert_hidden(frames):
    with_face = frames[[detail(frame[:, :120]) > 1 for frame in frames]]
    assert len(with_face) > 0
    assert with_face[FACE].max() < 60


def next_number(stream):
    """Reads one frame of a Y4M stream, and returns the number that the camera wrote into it."""
    assert stream.readline().startswith(b"FRAME")
    return stream.read(FRAME_BYTES)[236 * 320] - 16


def free_port(kind):
    with socket.socket(type=kind) as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


@pytest.mark.parametrize("ending", ["interrupt", "unplug"])
def test_a_recording_is_finished_however_it_ends(ending, camera):
    options = ["--crops", "crops", "--timeout", 2]
    with start("render", "camera:1", "-o", "out.mp4", *options, *HIDE, stderr=subprocess.PIPE) as process:
        eventually(Path("crops").exists)
        if ending == "interrupt":
            process.send_signal(signal.SIGINT)
        else:
            (camera / "unplugged").touch()
        message = said_by(process)
    assert process.returncode == (0 if ending == "interrupt" else 1)
    assert ("unplugged" in message) == (ending != "interrupt")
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
        assert process.stderr.read() == b""
        assert process.wait(60) == 0
    assert (numbers[1] - first) % 210 > 15


@pytest.mark.parametrize("v4l2loopback", ["older", "recent"])
def test_a_virtual_camera_gets_plain_frames(v4l2loopback, camera):
    (camera / v4l2loopback).touch()
    rankface("render", "camera:1", "-o", "/dev/video9", "--end", 1.5, *HIDE)
    assert (camera / "format").read_text() == "320 240 YU12"
    assert_hidden(np.fromfile(camera / "sent", "u1").reshape(-1, 360, 320)[:, :240])


def test_a_virtual_camera_takes_a_second_sender_and_the_format_that_a_call_holds(camera):
    colour = ["-f", "lavfi", "-i", "color=0x30c040:1280x720:d=0.1", "-vf", "scale=out_color_matrix=bt709"]
    ffmpeg(*colour, "-colorspace", "bt709", "-pix_fmt", "yuv420p", "green.mp4")
    rankface("render", "green.mp4", "-o", "/dev/video9")
    (camera / "sent").unlink()
    (camera / "held").touch()
    rankface("render", "green.mp4", "-o", "/dev/video9")
    frames = np.fromfile(camera / "sent", "u1").reshape(3, 120 * 80, 4)
    assert frames.mean((0, 1)) == pytest.approx([131, 93, 131, 74], abs=3), "the same green in BT.601"


@pytest.mark.parametrize("name", ["/dev/video1", "/dev/v4l/by-id/stand-in", "camera:/dev/v4l/by-id/stand-in"])
def test_a_camera_is_known_by_its_path_and_asked_for_at_most_60_frames(name, camera):
    rankface("render", name, "-o", "out.mp4", "--end", 0.2)
    assert (camera / "rate").read_text() == "60"


def test_a_camera_that_needs_libcamera_is_named_as_such(camera):
    assert "needs libcamera" in rankface("detect", "camera:0", status=1).err
    assert "libcamera" not in rankface("info").out
    (camera / "ipu6").touch()
    assert "needs libcamera" in rankface("info").out


@pytest.mark.parametrize(("fault", "cause"), [("short", "do not have the size"), ("crowded", "bandwidth")])
def test_a_mode_that_fails_is_named_or_gives_way_to_mjpeg(fault, cause, camera):
    (camera / fault).touch()
    assert cause in rankface("detect", "camera:1", "--timeout", 0.3, status=1).err
    ffmpeg("-i", PHOTO, "-vf", "crop=320:240:0:0", "-f", "mjpeg", camera / "mjpeg")
    rankface("render", "camera:1", "-o", "out.mp4", "--end", 0.2, *HIDE)
    assert_hidden(read_video("out.mp4", 320, 240))


def test_a_node_for_metadata_is_explained(camera):
    assert "gives no pictures" in rankface("detect", "camera:2", status=1).err


def test_a_recording_has_the_colours_that_the_camera_states(camera):
    rankface("render", "camera:1", "-o", "usual.mp4", "--end", 0.2)
    (camera / "bt709").touch()
    rankface("render", "camera:1", "-o", "hd.mp4", "--end", 0.2)
    assert [probe(name)["streams"][0]["color_space"] for name in ("usual.mp4", "hd.mp4")] == ["smpte170m", "bt709"]


def test_a_recording_has_the_microphones_sound_in_step_only_if_asked():
    flash = "lavfi:color=s=64x64:r=25,geq=lum='255*gte(T,1)':cb=128:cr=128"
    beep = "lavfi:aevalsrc='gte(t,1)*sin(3000*t)',arealtime"
    rankface("render", flash, "-o", "out.mp4", "--end", 2, "--microphone", beep)
    seen = np.argmax(read_video("out.mp4", 64, 64).mean((1, 2)) > 128) / 25
    heard = np.argmax(np.abs(sound_of("out.mp4")) > 0.3) / 8000
    assert heard == pytest.approx(seen, abs=0.03)
    assert seen == pytest.approx(1, abs=0.05)
    rankface("render", flash, "-o", "mute.mp4", "--end", 0.2)
    assert len(probe("mute.mp4")["streams"]) == 1
    missing = "lavfi:none" if ON_WINDOWS else "alsa:none"
    assert "cannot open the microphone" in rankface("detect", flash, "--microphone", missing, status=1).err


def test_a_real_camera_and_a_microphone_share_the_wall_clock(camera):
    tone = "lavfi:sine,arealtime,asetpts=PTS+RTCSTART/1e6/TB"
    rankface("render", "camera:1", "-o", "out.mkv", "--end", 1.5, "--microphone", tone)
    assert 1 < (np.abs(sound_of("out.mkv")) > 0).sum() / 8000 < 1.6


@pytest.mark.parametrize(
    ("source", "container"), [("in.mp4", "flv"), ("in.mp4", "nut"), ("in.ts", "mkv"), ("in.ts", "mp4")]
)
def test_aac_is_sent_in_any_container(source, container, short_clip):
    ffmpeg("-i", short_clip, "-f", "lavfi", "-i", "sine=d=1", "-c:v", "copy", "-c:a", "aac", source)
    Path("got").write_bytes(rankface("render", source, "-o", "-", "--container", container).stdout)
    assert len(detect("got")) == 30
    assert len(sound_of("got")) == pytest.approx(8000, abs=600)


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
    assert process.returncode == 0
    assert len(read_video("got.ts", 320, 240)) == 30
    assert len(sound_of("got.ts")) == pytest.approx(8000, abs=600)


def test_an_rtmp_server_that_leaves_ends_the_run_quietly(camera):
    address = f"rtmp://127.0.0.1:{free_port(socket.SOCK_STREAM)}/live/a"
    assert "refused" in rankface("render", "camera:1", "-o", address, status=1).err
    listen = ["ffmpeg", "-nostdin", "-v", "error", "-analyzeduration", "1", "-listen", "1", "-i", address]
    with Process([*listen, "-t", "2", "-c", "copy", "got.flv"]):
        eventually(lambda: rankface("render", "camera:1", "-o", address, *HIDE, status=None).returncode == 0)
    assert_hidden(read_video("got.flv", 320, 240))
