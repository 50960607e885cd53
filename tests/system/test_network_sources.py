"""Passwords stay secret and TLS is verified, against servers on this machine."""

import base64
import contextlib
import functools
import http.server
import os
import socket
import ssl
import threading
from pathlib import Path

import pytest
from helpers import ON_WINDOWS, detect, ffmpeg, rankface, read_page, run
from scenes import SOLID, video

PASSWORD = "Swordfish"
needs_gnutls = pytest.mark.skipif(ON_WINDOWS, reason="Windows trusts only the certificates in its own store")


class Files(http.server.SimpleHTTPRequestHandler):
    """Serves the test's folder. /to/URL redirects, and what is below /locked needs the password."""

    def do_GET(self):
        login = "Basic " + base64.b64encode(f"viewer:{PASSWORD}".encode()).decode()
        if self.path.startswith("/to/"):
            self.answer(302, "Location", self.path.removeprefix("/to/"))
        elif self.path.startswith("/locked/") and PASSWORD not in self.path and self.headers["Authorization"] != login:
            self.answer(401, "WWW-Authenticate", 'Basic realm="camera"')
        else:
            self.path = self.path.removeprefix("/locked")
            with contextlib.suppress(OSError):
                super().do_GET()

    def answer(self, status, header, value):
        self.send_response(status)
        self.send_header(header, value)
        self.send_header("Content-Length", "0")
        self.end_headers()

    def log_message(self, *_):
        pass


def tls_for(name):
    """A TLS context for a server, with a self-signed certificate for this host name. That is written to NAME.pem."""
    key = ["-newkey", "ec", "-pkeyopt", "ec_paramgen_curve:P-256", "-nodes", "-keyout", f"{name}.key"]
    subject = ["-subj", f"/CN={name}", "-addext", f"subjectAltName=DNS:{name}"]
    run("openssl", "req", "-x509", *key, *subject, "-out", f"{name}.pem")
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(f"{name}.pem", f"{name}.key")
    return context


@pytest.fixture
def serve(monkeypatch):
    """Starts a server and gives its URL. With the name for a certificate, it speaks TLS."""
    monkeypatch.setenv("no_proxy", "localhost")
    video("a.mkv", 3)
    servers = []

    def start(certified=None):
        server = http.server.ThreadingHTTPServer(("127.0.0.1", 0), functools.partial(Files, directory=os.getcwd()))
        if certified:
            server.socket = tls_for(certified).wrap_socket(server.socket, server_side=True)
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        servers.append(server)
        return f"{'https' if certified else 'http'}://localhost:{server.server_port}"

    yield start
    for server in servers:
        server.shutdown()
        server.server_close()


@pytest.mark.parametrize(
    "form", ["http://viewer:{password}@{host}/locked/{file}", "http://{host}/locked/{file}?p={password}"]
)
def test_a_password_opens_the_source_and_is_neither_shown_nor_stored(form, serve):
    url = functools.partial(form.format, host=serve().removeprefix("http://"), password=PASSWORD)
    Path("out").mkdir()
    outputs = ["-o", "out/copies/", "--report", "out/r.html", "--crops", "out/crops"]
    results = [
        rankface("detect", url(file="a.mkv")),
        rankface("detect", url(file="a.mkv"), "--format", "csv"),
        rankface("detect", url(file="missing.mkv"), status=1),
        rankface("analyse", url(file="a.mkv"), "-o", "out/p.json", status=2),
        rankface("bench", url(file="a.mkv"), "--backend", "cpu", "--seconds", 0.1),
        rankface("render", url(file="a.mkv"), *SOLID, *outputs),
    ]
    assert '"score"' in results[0].out
    for result in results:
        assert PASSWORD not in result.out + result.err
    assert "/locked/missing.mkv" in results[2].err
    assert "/locked/a.mkv" in read_page("out/r.html")
    for file in Path("out").rglob("*"):
        assert PASSWORD not in file.name
        assert file.is_dir() or PASSWORD.encode() not in file.read_bytes()


def test_a_certificate_that_nobody_vouches_for_needs_an_option(serve):
    url = serve("localhost") + "/a.mkv"
    said = rankface("detect", url, status=1).err
    assert "certificate" in said
    assert "--insecure" in said
    assert len(detect(url, "--insecure")) == 3


@needs_gnutls
def test_a_trusted_certificate_counts_only_for_its_own_name(serve):
    assert len(detect(serve("localhost") + "/a.mkv", "--ca-file", "localhost.pem")) == 3
    assert "certificate" in rankface("detect", serve("other") + "/a.mkv", "--ca-file", "other.pem", status=1).err


@needs_gnutls
def test_a_redirect_and_the_segments_of_a_playlist_are_verified_too(serve):
    plain = serve()
    secure = serve("localhost")
    ffmpeg("-i", "a.mkv", "-c", "copy", "-hls_base_url", secure + "/", "list.m3u8")
    for url in (f"{plain}/to/{secure}/a.mkv", f"{plain}/list.m3u8"):
        assert "certificate" in rankface("detect", url, status=1).err
        assert len(detect(url, "--ca-file", "localhost.pem")) == 3


@pytest.mark.parametrize(
    "command", [["detect", "rtsps://{}/a"], ["detect", "rtmps://{}/a/b"], ["render", "a.mkv", "-o", "rtmps://{}/a/b"]]
)
def test_nothing_is_said_to_a_streaming_server_that_is_not_trusted(command):
    video("a.mkv", 3)
    tls = tls_for("localhost")
    heard = []

    def listen():
        with contextlib.suppress(OSError), tls.wrap_socket(server.accept()[0], server_side=True) as connection:
            heard.append(connection.recv(100))

    with socket.create_server(("127.0.0.1", 0)) as server:
        listener = threading.Thread(target=listen, daemon=True)
        listener.start()
        said = rankface(*(word.format(f"localhost:{server.getsockname()[1]}") for word in command), status=1).err
        listener.join(10)
    assert "certificate" in said
    assert not any(heard)
