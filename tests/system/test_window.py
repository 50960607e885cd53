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
from window import RIGHT, WHEEL_UP, containing

BOX = (0, 255, 64)
REGION = (255, 200, 0)
CORNER = (255, 0, 255)
ERROR = (176, 32, 32)
RECORDING = (229, 40, 48)
BLOCK_A = (92, 156, 255)
FACE = (192, 90, 256, 155)  # The middle of the photo's face: left, top, right and bottom.


def settings_file():
    return Path(os.environ["XDG_CONFIG_HOME"]) / "rankface/settings.json"


def kept_settings():
    return json.loads(settings_file().read_text())


def face_in(frame):
    left, top, right, bottom = FACE
    return frame[top:bottom, left:right]


def test_replay_steps_and_seeks(view):
    window = view()
    window.wait(source="sample:clip", faces=2, player="playing")
    window.press("space", "Home")
    window.wait(player="paused", frame=0)
    window.press("Right", "Right", "Right")
    window.wait(frame=3)
    window.click("Back a frame")
    assert window.wait().frame < 3  # The button repeats while it is held.
    window.drag(window.point_in("Timeline", 0.1), window.point_in("Timeline", 0.504))
    window.wait(frame=60, faces=2)
    assert "paused at frame 60 - 2 faces" in window.title()
    assert len(window.where(BOX)) > 300
    assert len(window.where(BOX, "Timeline")) > 1000


def test_a_drag_pans_and_the_wheel_zooms(view):
    window = view(PHOTO)
    window.wait(faces=1)
    box = window.where(BOX)
    x, y = window.at(300, 400)
    window.drag((x, y), (x + 60, y))
    assert window.where(BOX).mean(0) - box.mean(0) == pytest.approx((60, 0), abs=3)
    window.press("0")
    window.scroll(window.at(224, 122), WHEEL_UP)
    assert np.ptp(window.where(BOX)[:, 0]) > 1.2 * np.ptp(box[:, 0])


def test_a_region_limits_the_search(view):
    window = view(PHOTO)
    window.wait(faces=1)
    window.drag(window.at(50, 300), window.at(300, 480), RIGHT)
    window.wait(faces=0)
    assert len(window.where(REGION)) > 500
    window.press("x")
    window.wait(faces=1)


def test_corners_points_and_masks_are_drawn(view):
    window = view(PHOTO)
    window.wait(faces=1)
    window.press("e")
    window.wait()
    assert len(window.where(CORNER)) > 500
    window.press("e")
    window.click("Mark faces with points")
    window.wait()
    points = window.where(BOX)
    assert len(points) > 50
    assert np.ptp(points[:, 0]) < 60 * window.state.scale, "only the eyes' width, and no box"
    window.choose("View", "Hide faces with one colour")
    window.wait(faces=1, hidden=1, mask="solid")
    assert window.picture(*FACE).max() == 0


PATCHES = np.array([[(200, 30, 30), (30, 200, 30), (30, 30, 200)], [(0, 0, 0), (128, 128, 128), (255, 255, 255)]])


def write_patches(name, pixel_format, matrix, colour_range, filters="null"):
    """Two frames with those flat colours. The odd size leaves half a chroma sample at the edges."""
    Image.fromarray(PATCHES.astype(np.uint8)).resize((161, 121), Image.Resampling.NEAREST).save("patches.png")
    convert = f"scale=out_color_matrix={matrix}:out_range={colour_range}:flags=accurate_rnd,format={pixel_format}"
    name_of_matrix = {"bt601": "smpte170m", "bt2020": "bt2020nc"}.get(matrix, matrix)
    tags = ["-colorspace", name_of_matrix, "-color_range", colour_range]
    codec = "rawvideo" if name.endswith(".nut") else "ffv1"
    ffmpeg("-loop", 1, "-i", "patches.png", "-frames:v", 2, "-vf", f"{convert},{filters}", *tags, "-c:v", codec, name)
    return name


def middles_of_patches(file):
    return np.asarray(Image.open(file).convert("RGB").resize((3, 2), Image.Resampling.NEAREST), int)


@pytest.mark.parametrize(
    "coding",
    [
        ("a.mkv", "yuv420p", "bt709", "tv"),
        ("a.mkv", "yuv422p", "bt601", "pc"),
        ("a.mkv", "yuv420p10le", "bt2020", "tv"),
        ("a.nut", "nv12", "bt601", "tv"),
    ],
    ids=lambda coding: coding[1],
)
def test_planes_are_shown_in_their_colours_and_so_is_a_mask_on_them(view, coding):
    settings_file().parent.mkdir()
    settings_file().write_text('{"colour": [220, 120, 20], "loop": false}')
    window = view(write_patches(*coding))
    window.wait(frame=1)
    assert middles_of_patches(window.snapshot()) == pytest.approx(PATCHES, abs=3)

    window.press("2", "m", "m", "w")
    window.wait(mask="solid", covered=False)
    window.drag(window.at(60, 70), window.at(100, 110))
    window.wait(hidden=1)
    masked = PATCHES.copy()
    masked[1, 1] = (220, 120, 20)
    assert middles_of_patches(window.snapshot()) == pytest.approx(masked, abs=3)


def test_planes_are_shown_upright_and_with_square_pixels(view):
    write_patches("wide.mkv", "yuv444p", "bt709", "tv", "setsar=2")
    ffmpeg("-i", "wide.mkv", "-c:v", "libx264", "-qp", 0, "wide.mp4")
    ffmpeg("-i", "wide.mp4", "-c", "copy", "-metadata:s:v", "rotate=180", "turned.mp4")
    window = view("turned.mp4")
    window.wait(source="turned.mp4")
    snapshot = window.snapshot()
    assert Image.open(snapshot).size == (322, 121)
    assert middles_of_patches(snapshot) == pytest.approx(PATCHES[::-1, ::-1], abs=3)


def test_the_keys_are_listed_and_the_full_screen_is_not_kept(view):
    window = view(PHOTO)
    window.wait(faces=1)
    window.press("h")
    assert window.has("List of keys")
    window.press("h", "m", "F11")
    window.wait(size=[1280, 800], mask="blur")
    assert list(window.state.controls) == ["Picture"]
    window.quit()
    assert kept_settings()["mask"] == "blur"
    assert kept_settings()["recent"] == [str(PHOTO)]
    assert "window_height" not in kept_settings()


def test_the_inspector_shows_real_slices(view):
    window = view(PHOTO, "--backend", "gpu")
    window.wait(faces=1, backend=containing("gpu"))
    window.press("n", "n", "n", "n", "v")
    window.wait(caption=containing("kernel 2x2, shift (1, 0), slice 6, level 0"))
    (left, top), (right, bottom) = window.point_in("Picture", 0.35, 0.15), window.point_in("Picture", 0.65, 0.95)
    sums = window.screen()[top:bottom, left:right]
    assert np.ptp(sums, 2).max() == 0, "it is grey"
    assert sums.std() > 40
    window.press("c", "c", "k")
    window.wait(caption=containing("kernel 2x2, shift (1, 1), slice 8, level 1"))
    window.press("d")
    window.wait(caption=containing("stage of rejection"))
    assert len(window.where(BOX)) > 200, "the heat map lies over the picture, and does not replace it"


def test_the_inspector_saves_no_face_while_faces_are_hidden(view):
    window = view(PHOTO)
    window.wait(faces=1)
    window.press("m", "m", "m", "n")
    window.wait(hidden=1, caption=containing("kernel"))
    shown = np.asarray(Image.open(window.snapshot()).convert("L").resize((512, 512)))
    assert face_in(shown).max() < 5
    assert shown[300:].mean() > 5


def test_a_box_is_explained_and_a_windows_grid_is_shown(view):
    window = view(PHOTO, "--threshold", 20)
    window.wait(source=PHOTO.name, faces=0)
    window.press("y")
    window.drag(window.at(175, 74), window.at(272, 171))
    window.wait(lost_by="threshold")
    assert len(window.where(BLOCK_A)) > 0
    window.click("Use that setting")
    window.wait(faces=1)
    window.press("z")
    window.wait(caption=containing("atlas 0 of 1"))


def test_changing_the_source_and_loading_what_is_broken(view):
    Path("bad.xml").write_text("<oops")
    window = view(PHOTO)
    window.press("o")
    window.click("bad.xml")
    window.wait(problem=containing("not XML"), faces=1)
    assert len(window.where(ERROR)) > 1000
    window.press("Escape")
    window.wait(problem="")
    shutil.copy(CLIP, "clip.mp4")
    window.press("o")
    window.answer("lavfi:movie=clip.mp4:loop=0,setpts=N/30/TB")
    window.wait(source=containing("lavfi:"), faces=2)
    window.quit()
    assert "classifier" not in kept_settings()


def test_a_broken_script_leaves_the_last_good_one_running(view):
    script = Path(shutil.copy(SCRIPTS / "adjust.ppl", "."))
    window = view(PHOTO, "--script", script, "--set", "gain=0.5")
    window.wait(source=PHOTO.name)
    assert 100 < window.picture(20, 200, 490, 300).max() <= 128
    script.write_text(script.read_text().replace("pow(", "power("))
    window.press("F5")
    window.wait(problem=containing("power"))
    assert 100 < window.picture(20, 200, 490, 300).max() <= 128


@pytest.mark.second_tier
def test_a_snapshot_and_a_recording_with_sound(view):
    ffmpeg("-i", CLIP, "-f", "lavfi", "-i", "sine=d=4", "-c:v", "copy", "talk.mp4")
    window = view("talk.mp4")
    window.wait(faces=2)
    window.press("space", "Home", "r")
    window.wait(frame=0, faces=2, recording=True)
    assert len(window.where(RECORDING)) > 10_000
    snapshot = pixels(window.snapshot())
    assert snapshot.shape == (480, 640, 3)
    assert (snapshot == BOX).all(2).sum() > 300

    window.press("l", "space")
    window.wait(player="paused", frame=119)
    recording = window.end_recording()
    frames = detect(recording)
    assert len(frames) == 120
    assert len(frames[-1]["faces"]) == 2
    sound = sound_of(recording)
    assert len(sound) / 8000 == pytest.approx(4, abs=0.15)
    assert sound.std() > 0.05


def test_a_camera_is_found_hidden_and_sent(view, camera):
    ffmpeg("-i", CLIP, "-frames:v", 1, "-s", "320x240", "-pix_fmt", "yuyv422", "-f", "rawvideo", camera / "yuyv")
    sent = camera / "sent"
    window = view()
    window.wait(source="camera:1", faces=2)
    window.click("Hide faces with one colour")
    window.wait(hidden=2)
    window.click("Send…")
    window.answer("/dev/video9")
    window.until(lambda _: sent.exists() and sent.stat().st_size > 500_000)
    window.press("m")
    window.wait(dialog="Stop hiding faces?", hidden=2, sending=True)
    window.press("Escape")
    window.wait(dialog="", hidden=2, sending=True)
    frames = np.fromfile(sent, "u1", sent.stat().st_size // (360 * 320) * 360 * 320).reshape(-1, 360, 320)
    assert frames[:, 84:100, 74:90].max() < 20
    window.click(window.at(82, 92))
    window.wait(faces=2, hidden=1, sending=True)
    window.quit()


def test_a_face_is_hidden_in_a_recording_from_its_first_frame(view):
    Image.open(PHOTO).crop((0, 0, 320, 240)).save("face.png")
    window = view("lavfi:movie=face.png,loop=-1:1,setpts=N/10/TB,drawbox=c=gray:t=fill:enable=lt(mod(n\\,6)\\,3)")
    window.press_at_once("m", "m", "m", "r")
    seen = set()
    window.until(lambda state: seen.add(state.recorded) or len(seen) > 20)
    frames = [frame for frame in read_video(window.end_recording(), 320, 240) if detail(frame[:, :120]) > 1]
    assert len(frames) > 3
    assert max(face_in(frame).max() for frame in frames) < 40


def test_a_huge_photo_is_shown_in_little_memory_and_then_left_alone(view):
    Image.open(PHOTO).resize((10_000, 10_000), Image.Resampling.BILINEAR).save("huge.jpg")
    window = view("huge.jpg", "--min-size", 400)
    window.wait(faces=1)
    status = dict(line.split(":") for line in Path(f"/proc/{window.process.pid}/status").read_text().splitlines())
    assert int(status["VmHWM"].split()[0]) < 800_000
    assert window.picture(1200, 7000, 2600, 8500)[..., 0].mean() > 150

    def ticks():
        return sum(map(int, Path(f"/proc/{window.process.pid}/stat").read_text().split()[13:15]))

    def rests_for_a_second():
        before = ticks()
        time.sleep(1)
        return ticks() == before

    eventually(rests_for_a_second)


def test_an_old_opengl_falls_back_to_the_cpu_at_double_scale(view, monkeypatch):
    monkeypatch.setenv("MESA_GL_VERSION_OVERRIDE", "3.0")
    monkeypatch.setenv("MESA_GLES_VERSION_OVERRIDE", "3.0")
    settings_file().parent.mkdir()
    settings_file().write_text('{"scale": 2, "window_width": 600, "window_height": 380}')
    window = view(CLIP, "--backend", "gpu")
    window.wait(faces=2, problem=containing("going on with the CPU"))
    assert window.screen().shape == (760, 1200, 3)
    assert pixels(window.snapshot()).std() > 20


def test_without_a_display_it_says_what_works():
    assert "there is no display" in rankface("view", status=1).err


@pytest.mark.second_tier
def test_it_connects_again_for_as_long_as_it_takes(view):
    camera = RtspCamera([RATE])
    with camera.url() as url:
        window = view(url, "--timeout", 2)
        window.until(lambda state: state.player == "reconnecting")
        time.sleep(2.5)  # The command line would give up at the timeout.
        camera.sessions.append(None)
        window.wait(player="playing", faces=1)
        window.quit()


def test_neither_the_title_bar_nor_the_log_shows_a_password(serve, view):  # noqa: F811
    window = view(serve().replace("//", f"//viewer:{PASSWORD}@") + f"/locked/a.mkv?key={PASSWORD}")
    window.wait(source=containing("a.mkv"))
    assert "a.mkv" in window.title()
    assert PASSWORD not in window.title()
    assert PASSWORD not in str(window.state)
    window.quit()


def test_the_settings_of_release_1_2_open_whole(view):
    shutil.copytree(ROOT / "tests/releases/1.2", ".", dirs_exist_ok=True)
    settings_file().parent.mkdir()
    shutil.copy("settings.json", settings_file())
    window = view("a.png")
    window.wait(faces=1)
    window.quit()
    assert json.loads(Path("settings.json").read_text()).items() <= kept_settings().items()
