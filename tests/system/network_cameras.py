"""Stand-ins for cameras on a network. Each listens on this machine until its `with` block ends."""

import contextlib
import http.server
import itertools
import re
import socketserver
import struct
import threading
import time
from pathlib import Path

from helpers import ffmpeg
from scenes import video

RATE = 25
RTP_CLOCK = 90_000
START_CODE = b"\0\0\1"
ACCESS_UNIT_DELIMITER = 9


@contextlib.contextmanager
def serving(handler):
    """Gives the server's host and port."""
    with socketserver.ThreadingTCPServer(("127.0.0.1", 0), handler) as server:
        server.daemon_threads = True
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        try:
            yield f"127.0.0.1:{server.server_address[1]}"
        finally:
            server.shutdown()


def paced(rate, count=None):
    """Yields 0, 1, 2 and so on in real time, `rate` of them a second."""
    started = time.monotonic()
    for number in itertools.islice(itertools.count(), count):
        time.sleep(max(0, started + number / rate - time.monotonic()))
        yield number


def h264_second():
    """One second of the astronaut as bare H.264, in which every NAL unit fits a packet."""
    settings = ["-bf", 0, "-x264-params", "aud=1:slice-max-size=1000"]
    ffmpeg("-r", RATE, "-i", video("camera.mp4", RATE), *settings, "camera.h264")
    return Path("camera.h264").read_bytes()


def access_units(stream):
    """Each frame as a list of its NAL units."""
    frames = []
    for unit in stream.split(START_CODE)[1:]:
        if unit[0] & 31 == ACCESS_UNIT_DELIMITER:
            frames.append([])
        frames[-1].append(unit.rstrip(b"\0"))
    return frames


def read_request(stream):
    """Reads up to the empty line that ends a request. The result is empty if the viewer has left."""
    request = b""
    while (line := stream.readline()) not in (b"", b"\r\n"):
        request += line
    return request.decode()


class RtspCamera:
    """Serves one viewer for each entry of `sessions`, and turns any further one away.

    An entry is the number of frames after which the camera hangs up, or None if it never does. With `seconds`, the
    camera claims to play a recording of that length.
    """

    def __init__(self, sessions, seconds=None):
        self.sessions = list(sessions)
        self.transports = []  # What each SETUP has asked for.
        self.frames = access_units(h264_second())
        extent = f"0-{seconds}" if seconds else "now-"
        lines = ["v=0", "o=- 1 1 IN IP4 127.0.0.1", "s=stand-in", "t=0 0", f"a=range:npt={extent}"]
        lines += ["m=video 0 RTP/AVP 96", "a=rtpmap:96 H264/90000", "a=control:picture"]
        self.description = "".join(line + "\r\n" for line in lines)

    @contextlib.contextmanager
    def url(self):
        camera = self

        class Viewer(socketserver.StreamRequestHandler):
            def handle(self):
                with contextlib.suppress(OSError):
                    camera.serve(self.rfile, self.wfile)

        with serving(Viewer) as address:
            yield f"rtsp://{address}/door"

    def serve(self, requests, replies):
        while self.sessions and (request := read_request(requests)):
            replies.write(self.reply_to(request).encode())
            if request.startswith("PLAY"):
                return self.play(replies, self.sessions.pop(0))

    def reply_to(self, request):
        headers = {"CSeq": re.search(r"CSeq: (\d+)", request)[1], "Session": "7"}
        body = self.description if request.startswith("DESCRIBE") else ""
        if request.startswith("SETUP"):
            self.transports.append(re.search(r"Transport: (\S+)", request)[1])
            headers["Transport"] = self.transports[-1]
        headers["Content-Length"] = len(body)
        return "RTSP/1.0 200 OK\r\n" + "".join(f"{key}: {value}\r\n" for key, value in headers.items()) + "\r\n" + body

    def play(self, connection, count):
        sequence = itertools.count()
        for number in paced(RATE, count):
            units = self.frames[number % len(self.frames)]
            for place, unit in enumerate(units, 1):
                marker = 0x80 if place == len(units) else 0
                packet = struct.pack(">BBHII", 0x80, marker | 96, next(sequence), number * RTP_CLOCK // RATE, 1) + unit
                connection.write(b"$\0" + struct.pack(">H", len(packet)) + packet)


@contextlib.contextmanager
def web_camera(answer):
    """Yields the URL of a server that calls `answer` with each request. `request.begin` sends status and headers."""

    class Request(http.server.BaseHTTPRequestHandler):
        def do_GET(self):
            with contextlib.suppress(OSError):
                answer(self)

        def begin(self, headers, status=200):
            self.send_response(status)
            for key, value in headers.items():
                self.send_header(key, str(value))
            self.end_headers()

        def log_message(self, *_):
            pass

    with serving(Request) as address:
        yield f"http://{address}"


def mjpeg_of(jpeg, rate):
    """An `answer` that sends this picture for ever."""

    def answer(request):
        request.begin({"Content-Type": "multipart/x-mixed-replace;boundary=frame"})
        for _ in paced(rate):
            request.wfile.write(b"--frame\r\nContent-Type: image/jpeg\r\nContent-Length: %d\r\n\r\n" % len(jpeg))
            request.wfile.write(jpeg + b"\r\n")

    return answer
