"""The views Live and Inspect, driven as a user would."""

import json
import os
import shutil
import time
from pathlib import Path

import numpy as np
import pytest
from helpers import (
    CLIP,
    PHOTO,
    ROOT,
    SCRIPTS,
    detail,
    detect,
    eventually,
    ffmpeg,
    pixels,
    rankface,
    read_video,
    sound_of,
)
from network_cameras import RATE, RtspCamera
from PIL import Image
from test_network_sources import PASSWORD, serve  # noqa: F401
from window import INSPECT_PHOTO, LIVE_CAMERA, LIVE_PHOTO, on_screen

BOX, REGION, CORNER, ERROR, FOUND_MARK = (0, 255, 64), (255, 200, 0), (255, 0, 255), (176, 32, 32), (40, 150, 110)
BLOCK_A = (92, 156, 255)
POINT, RECORDING = (0, 220, 255), (229, 40, 48)
FACE = np.s_[80:164, 182:266]


def settings_file():
    return Path(os.environ["XDG_CONFIG_HOME"]) / "rankface/settings.json"


def saved(extension):
    return eventually(lambda: next(Path().glob(f"rankface-*.{extension}"), None))


def test_replay_steps_and_seeks(view):
    window = view()
    window.titled("sample:clip - 2 faces")
    window.press("space", "Home")
    window.titled("paused at frame 0 ")
    window.press("Right", "Right", "Right")
    window.titled("paused at frame 3 ")
    window.press("Left")
    window.titled("paused at frame 2 ")
    window.drag(1, (100, 670), (645, 670))
    window.titled("paused at frame 60 - 2 faces")
    assert len(window.where(BOX)) > 300 and window.where(FOUND_MARK)[:, 0].min() > 650


def test_zoom_pan_region_masks_and_overlays(view):
    window = view(PHOTO)
    box = eventually(lambda: window.where(BOX).tolist())
    window.drag(1, (500, 500), (560, 500))
    eventually(lambda: abs(window.where(BOX)[:, 1].mean() - np.mean(box, 0)[1] - 60) < 3)
    x, y = on_screen((224, 122), (512, 512), LIVE_PHOTO)
    window.do("key", "0", "mousemove", x, y, "sleep", 0.3, "click", 4)
    eventually(lambda: np.ptp(window.where(BOX)[:, 1]) > 1.2 * np.ptp(box, 0)[1])
    window.drag(3, (400, 450), (700, 650))
    window.titled("0 faces")
    assert len(window.where(REGION)) > 500
    window.press("x", "0", "e")
    eventually(lambda: len(window.where(CORNER)) > 500)
    window.press("e")
    window.click((642, 46))
    eventually(lambda: len(window.where(POINT)) > 50 and len(window.where(BOX)) == 0)
    window.press("m", "m", "m")
    window.titled("1 face, 1 hidden")
    eventually(lambda: window.screen()[y - 30 : y + 30, x - 30 : x + 30].max() == 0)
    before = window.screen()
    window.press("h")
    eventually(lambda: np.abs(window.screen() - before)[300:500, 450:800].mean() > 20)
    window.press("h", "F11")
    eventually(lambda: (screen := window.screen()).shape[0] == 800 and screen[:, :230].max() < 20)
    window.quit()
    kept = json.loads(settings_file().read_text())
    assert (kept["mask"], kept["recent"], "window_height" in kept) == ("solid", [str(PHOTO)], False)


def test_the_inspector_shows_real_slices(view):
    window = view(PHOTO, "--backend", "gpu")
    window.titled("1 face")
    window.press("n", "n", "n", "n", "v")
    window.titled("kernel 2x2, shift (1, 0), slice 6, level 0")
    eventually(lambda: np.ptp(part := window.screen()[130:680, 180:750], 2).max() == 0 and part.std() > 40)
    window.press("c", "c", "k")
    window.titled("kernel 2x2, shift (1, 1), slice 8, level 1")
    window.press("d")
    window.titled("stage of rejection")
    eventually(lambda: len(window.where(BOX)) > 200)  # The heat map lies over the picture.


def test_the_inspector_saves_no_face_while_faces_are_hidden(view):
    window = view(PHOTO)
    window.titled("1 face")
    window.press("m", "m", "m", "n")
    window.titled("1 hidden - kernel")
    window.press("s")
    shown = np.asarray(Image.open(saved("png")).convert("L").resize((512, 512)))
    assert shown[90:155, 192:256].max() < 5 < shown[300:].mean()


def test_escape_closes_the_list_of_stages(view):
    window = view(PHOTO)
    window.press("3")
    window.click((1075, 88))
    window.click((1050, 160))
    eventually(lambda: detail(window.screen()[300:500, 965:1150, 0]) > 2)
    window.press("Escape")
    eventually(lambda: detail(window.screen()[300:500, 965:1150, 0]) == 0)


def test_changing_the_source_and_loading_what_is_broken(view):
    Path("bad.xml").write_text("<oops")
    window = view(PHOTO)
    window.answer("o", "bad.xml")
    eventually(lambda: len(window.where(ERROR)) > 1000 and len(window.where(BOX)) > 200)
    shutil.copy(CLIP, "clip.mp4")
    window.answer("o", "lavfi:movie=clip.mp4:loop=0,setpts=N/30/TB")
    window.titled("TB - 2 faces")
    window.quit()
    assert "classifier" not in json.loads(settings_file().read_text())


def test_a_broken_script_leaves_the_last_good_one_running(view):
    script = Path(shutil.copy(SCRIPTS / "adjust.ppl", "."))
    window = view(PHOTO, "--script", script, "--set", "gain=0.5")
    eventually(lambda: 100 < window.screen()[300:550, 350:900].max() <= 128)
    script.write_text(script.read_text().replace("pow(", "power("))
    window.press("F5")
    eventually(lambda: len(window.where(ERROR)) > 1000)
    assert window.screen()[300:450, 350:900].max() <= 128


def test_a_snapshot_and_a_recording_with_sound(view):
    ffmpeg("-i", CLIP, "-f", "lavfi", "-i", "sine=d=4", "-c:v", "copy", "talk.mp4")
    window = view("talk.mp4")
    window.titled("2 faces")
    window.press("r")
    eventually(lambda: len(window.where(RECORDING)) > 10_000)
    window.do("sleep", 1, "key", "s", "r")
    snapshot = pixels(saved("png"))
    assert snapshot.shape == (480, 640, 3) and (snapshot == BOX).all(2).sum() > 300
    frames = detect(saved("mp4"))
    assert len(frames) > 3 and len(frames[-1]["faces"]) == 2
    assert (
        len(sound := sound_of(saved("mp4"))) / 8000 == pytest.approx(len(frames) / 30, abs=0.15) and sound.std() > 0.05
    )


def test_a_camera_is_found_hidden_and_sent(view, camera):
    ffmpeg("-i", CLIP, "-frames:v", 1, "-s", "320x240", "-pix_fmt", "yuyv422", "-f", "rawvideo", camera / "yuyv")
    window = view()
    window.titled("camera:1 - 2 faces")
    window.press("m", "m", "m")
    window.titled("2 hidden")
    window.answer("ctrl+t", "/dev/video9")
    eventually(lambda: (camera / "sent").exists() and (camera / "sent").stat().st_size > 500_000)
    window.press("m")
    eventually(lambda: window.screen()[:60].max() < 200)  # It asks before it goes round to boxes.
    assert "2 hidden - sending" in window.title()
    window.press("Escape")
    eventually(lambda: window.screen()[:60].max() > 200)
    frames = (camera / "sent").stat().st_size // (360 * 320)
    assert np.fromfile(camera / "sent", "u1", frames * 360 * 320).reshape(-1, 360, 320)[:, 84:100, 74:90].max() < 20
    window.click(on_screen((82, 92), (320, 240), LIVE_CAMERA))
    window.titled("2 faces, 1 hidden - sending")
    window.quit()


def test_a_face_is_hidden_in_a_recording_from_its_first_frame(view):
    Image.open(PHOTO).crop((0, 0, 320, 240)).save("face.png")
    window = view("lavfi:movie=face.png,loop=-1:1,setpts=N/10/TB,drawbox=c=gray:t=fill:enable=lt(mod(n\\,6)\\,3)")
    window.press("m", "m", "m", "r")
    window.do("sleep", 2.5, "key", "r")
    frames = [frame for frame in read_video(saved("mp4"), 320, 240) if detail(frame[:, :120]) > 1]
    assert len(frames) > 3 and max(frame[FACE].max() for frame in frames) < 40


def test_a_huge_photo_is_shown_in_little_memory_and_then_left_alone(view):
    Image.open(PHOTO).resize((10_000, 10_000), Image.Resampling.BILINEAR).save("huge.jpg")
    window = view("huge.jpg", "--min-size", 400)
    window.titled("1 face")
    status = dict(line.split(":") for line in Path(f"/proc/{window.process.pid}/status").read_text().splitlines())
    assert int(status["VmHWM"].split()[0]) < 800_000 and window.screen()[500:600, 400:500, 0].mean() > 150

    def ticks():
        return sum(map(int, Path(f"/proc/{window.process.pid}/stat").read_text().split()[13:15]))

    # With nothing to do it draws nothing, so a whole second passes without any processor time.
    eventually(lambda: (ticks(), time.sleep(1))[0] == ticks())


def test_an_old_opengl_falls_back_to_the_cpu_at_double_scale(view, monkeypatch):
    monkeypatch.setenv("MESA_GL_VERSION_OVERRIDE", "3.0")
    monkeypatch.setenv("MESA_GLES_VERSION_OVERRIDE", "3.0")
    settings_file().parent.mkdir()
    settings_file().write_text('{"scale": 2, "window_width": 600, "window_height": 380}')
    window = view(PHOTO, "--backend", "gpu")
    window.titled("1 face - error")
    assert window.screen().shape == (760, 1200, 3)


def test_without_a_display_it_says_what_works():
    assert "there is no display" in rankface("view", status=1).err


def test_the_window_explains_a_box_and_shows_a_windows_grid(view):
    window = view(PHOTO, "--threshold", 20)
    window.titled("0 faces")
    window.press("y")
    corners = [on_screen(point, (512, 512), INSPECT_PHOTO) for point in ((175, 74), (272, 171))]
    window.drag(1, *corners)
    window.titled("lost by threshold")
    eventually(lambda: (window.where(BLOCK_A)[:, 1] < INSPECT_PHOTO[2]).any())
    window.press("z")
    window.titled("atlas 0 of 1")


def test_the_window_connects_again_for_as_long_as_it_takes(view):
    camera = RtspCamera([RATE])
    with camera.url() as url:
        window = view(url, "--timeout", 1)
        window.wait_for_title("connecting again")
        time.sleep(1.5)  # Past the timeout.
        camera.sessions.append(None)
        window.titled("1 face")
        window.quit()


def test_the_title_bar_shows_no_password(serve, view):  # noqa: F811
    window = view(serve().replace("//", f"//viewer:{PASSWORD}@") + f"/locked/a.mkv?key={PASSWORD}")
    window.titled("a.mkv")
    assert PASSWORD not in window.title()
    window.quit()


def test_the_settings_of_release_1_2_open_whole(view):
    shutil.copytree(ROOT / "tests/releases/1.2", ".", dirs_exist_ok=True)
    settings = Path(os.environ["XDG_CONFIG_HOME"], "rankface/settings.json")
    settings.parent.mkdir()
    shutil.copy("settings.json", settings)
    window = view("a.png")
    window.titled("1 face")
    window.quit()
    assert json.loads(Path("settings.json").read_text()).items() <= json.loads(settings.read_text()).items()
