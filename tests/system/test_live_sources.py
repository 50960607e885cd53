"""Every live source is live: it never lags, and it outlasts a camera that hangs up."""

import json
import re
import signal
import subprocess
from pathlib import Path

import numpy as np
import pytest
from helpers import detect, probe, rankface, records, said_by, start
from network_cameras import RATE, RtspCamera, h264_second, mjpeg_of, paced, web_camera
from scenes import clear_frames, hide, is_hidden, photo, video

PIPES = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}


@pytest.fixture(autouse=True)
def no_proxy(monkeypatch):
    monkeypatch.setenv("no_proxy", "127.0.0.1")


def record_of(process):
    return json.loads(process.stdout.readline())


def interrupt(process):
    """Sends Ctrl-C, and returns the process's messages."""
    process.send_signal(signal.SIGINT)
    return said_by(process)


def test_rtsp_goes_over_tcp():
    camera = RtspCamera([None])
    with camera.url() as url, start("detect", url, **PIPES) as process:
        record_of(process)
        interrupt(process)
    assert camera.transports[0].startswith("RTP/AVP/TCP")


def test_time_goes_on_when_a_camera_hangs_up_and_comes_back():
    with RtspCamera([RATE, RATE]).url() as url:
        result = rankface("detect", url, "--timeout", 2, status=1)
    times = [record["time"] for record in records(result)]
    assert np.diff(times).min() > 0
    assert times[-1] > 1.9
    assert "connecting again" in result.err
    assert "did not come back within 2 s" in result.err


def test_a_recording_stays_whole_when_a_camera_hangs_up_and_comes_back():
    with RtspCamera([RATE, None]).url() as url:
        said = hide(url, "--end", 2.5, "-o", "out.mp4")
    assert "it is back" in said
    assert float(probe("out.mp4")["format"]["duration"]) == pytest.approx(2.5, abs=0.6)
    assert clear_frames("out.mp4") == []


def test_a_stream_that_states_its_length_simply_ends():
    with RtspCamera([RATE], seconds=1).url() as url:
        result = rankface("detect", url)
    assert len(records(result)) >= RATE - 1
    assert result.err == ""


def test_a_slow_reader_gets_the_newest_frame_and_the_dropped_ones_are_counted():
    slowly = ["--backend", "reference", "--preset", "thorough", "--no-track", "--min-size", 10, "--angles", "all"]
    with RtspCamera([None]).url() as url, start("detect", url, *slowly, **PIPES) as process:
        numbers = [record_of(process)["frame"] for _ in range(4)]
        said = interrupt(process)
    assert numbers[3] - numbers[1] > 2  # The first ones may have been read ahead together.
    assert re.search(r"dropped [1-9]\d* of \d+ frames", said)


def test_damage_is_told_when_the_user_ends_the_run():
    camera = RtspCamera([None])
    key_frame = camera.frames[0]
    key_frame.remove(max(key_frame, key=len))
    with camera.url() as url, start("detect", url, **PIPES) as process:
        while record_of(process)["frame"] <= RATE:
            pass
        assert "damaged" in interrupt(process)


def test_mjpeg_over_http_is_timed_by_its_arrival():
    rate = 6
    with web_camera(mjpeg_of(Path(photo("a.jpg")).read_bytes(), rate)) as url, start("detect", url, **PIPES) as process:
        last = [record_of(process) for _ in range(13)][-1]
        interrupt(process)
    assert last["time"] == pytest.approx(last["frame"] / rate, rel=0.3)


def test_a_pipe_that_is_called_live_is_not_held_back():
    second = h264_second()
    options = ["--live", "--mask", "solid", "-o", "-", "--container", "y4m"]
    with start("render", "-", *options, stdin=subprocess.PIPE, **PIPES) as process:
        for _ in paced(5, 2):
            process.stdin.write(second)
            process.stdin.flush()
        # Without --live this would block: frames would be held back, and FFmpeg would read on to probe the format.
        assert process.stdout.readline().startswith(b"YUV4MPEG2")
        said = said_by(process)
    assert re.search(r"sent \d+ frames?, dropped \d+", said)


def test_a_download_that_breaks_off_is_resumed():
    content = Path(video("a.ts", 90)).read_bytes()
    broken_at = len(content) // 2

    def answer(request):
        first = int(re.search(r"\d+", request.headers["Range"])[0])
        extent = f"bytes {first}-{len(content) - 1}/{len(content)}"
        request.begin({"Content-Range": extent, "Content-Length": len(content) - first}, status=206)
        request.wfile.write(content[first : broken_at if first < broken_at else None])

    with web_camera(answer) as url:
        result = rankface("detect", url + "/a.ts")
    assert len(records(result)) == 90
    assert result.err == ""


@pytest.mark.parametrize("path", ["/snapshot.jpg", "/cgi?picture=a.jpg", "/current"])
@pytest.mark.parametrize("states_length", [True, False])
def test_a_url_that_gives_one_jpeg_is_a_photo(path, states_length):
    jpeg = Path(photo("a.jpg")).read_bytes()

    def answer(request):
        request.begin({"Content-Type": "image/jpeg"} | ({"Content-Length": len(jpeg)} if states_length else {}))
        request.wfile.write(jpeg)

    with web_camera(answer) as url:
        assert detect(url + path)[0]["faces"] == detect("a.jpg")[0]["faces"]
        hide(url + path, "-o", "out.jpg")
    assert is_hidden("out.jpg")
