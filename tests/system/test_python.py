"""The Python package, as the build leaves it in build/python."""

import dataclasses
import math
import multiprocessing
import os
import pickle
import sys
import threading
import tracemalloc
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import cv2
import numpy as np
import pytest
from helpers import BUILD, CLIP, PHOTO, ROOT, detect, ffmpeg, pixels, run, write_video
from helpers import rankface as program
from PIL import Image
from scenes import ADMIRAL, ASTRONAUT, is_hidden, scene

sys.path.insert(0, str(BUILD / "python"))
import rankface  # noqa: E402

RGB = np.asarray(Image.open(PHOTO))
GREY = np.asarray(Image.open(PHOTO).convert("L"))


def assert_printed(faces, record):
    """Asserts that these are the faces that the program printed, allowing for its rounding."""
    assert faces
    assert len(faces) == len(record["faces"])
    for face, printed in zip(faces, record["faces"], strict=True):
        for key in ("x", "y", "w", "h", "score", "angle", "id"):
            assert getattr(face, key) == pytest.approx(printed[key], abs=0.13), key
        assert np.allclose(face.landmarks or [], printed.get("landmarks", []), atol=0.13)


@pytest.mark.parametrize(
    "options, flags",
    [
        ({}, []),
        ({"preset": "thorough", "threshold": -3}, ["--preset=thorough", "--threshold=-3"]),
        ({"preset": "fast", "angles": "all"}, ["--preset=fast", "--angles=all"]),
        ({"verify": False, "backend": "gpu"}, ["--no-verify"]),
        ({"roi": (100, 10, 300, 300), "min_size": 60}, ["--roi=100,10,300,300", "--min-size=60"]),
        ({"model": ROOT / "classifiers"}, []),
    ],
    ids=str,
)
def test_it_gives_the_programs_results(options, flags):
    Image.fromarray(RGB).save("colour.png")
    Image.fromarray(GREY).save("grey.png")
    assert_printed(rankface.detect(PHOTO, **options), detect(PHOTO, *flags)[0])
    assert_printed(rankface.detect(RGB, **options), detect("colour.png", *flags)[0])
    assert_printed(rankface.Detector(**options).detect(GREY), detect("grey.png", *flags)[0])


@pytest.mark.parametrize("image", [GREY, RGB], ids=["grey", "rgb"])
def test_strides_make_no_difference(image):
    expected = rankface.detect(image)
    views = [
        np.asfortranarray(image),
        image[::-1].copy()[::-1],
        image[:, ::-1].copy()[:, ::-1],
        image.repeat(2, 0)[::2],
        image.repeat(3, 1)[:, ::3],
        np.hstack([image, image])[:, 512:],
    ]
    assert len(expected) == 1
    assert [rankface.detect(view) for view in views] == [expected] * len(views)
    assert rankface.detect(np.broadcast_to(image[0], image.shape)) == []
    assert rankface.detect(image[:0]) == []


def test_every_layout_of_a_pixel_is_understood():
    colour = rankface.detect(RGB)
    grey = rankface.detect(GREY)
    assert rankface.detect(RGB[..., ::-1], bgr=True) == colour
    assert rankface.detect(RGB[..., ::-1]) != colour
    assert rankface.detect(np.dstack([RGB, GREY])) == colour
    assert rankface.detect(Image.open(PHOTO)) == colour
    assert rankface.detect(GREY[..., None]) == grey
    assert rankface.detect(Image.fromarray(GREY.astype(np.uint16) * 257)) == grey
    for mode in ("P", "CMYK", "LA"):
        assert rankface.detect(Image.open(PHOTO).convert(mode))[0].x == pytest.approx(colour[0].x, abs=5)


def test_a_path_is_read_upright():
    exif = Image.Exif()
    exif[0x112] = 6
    Image.fromarray(np.rot90(RGB)).save("turned é.png", exif=exif)
    assert rankface.detect("turned é.png") == rankface.detect(RGB)


def test_grey_pixels_are_not_copied():
    large = np.tile(GREY, (2, 3))
    detector = rankface.Detector(min_size=60)
    tracemalloc.start()
    counts = len(detector.detect(large)), len(detector.detect(large[:, 512:]))
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert counts == (6, 4)
    assert peak < large.size / 20


@pytest.mark.parametrize(
    "failure, words, call",
    [
        (TypeError, "uint8, not float32", lambda: rankface.detect(GREY.astype(np.float32))),
        (TypeError, "not list", lambda: rankface.detect([[0]])),
        (TypeError, "not NoneType", lambda: rankface.detect(None)),
        (TypeError, "presett", lambda: rankface.detect(GREY, presett="fast")),
        (TypeError, "not dict", lambda: rankface.align(GREY, {})),
        (TypeError, "preset", lambda: rankface.hide(GREY, [], preset="fast")),
        (ValueError, r"\(3, 512, 512\)", lambda: rankface.detect(RGB.transpose(2, 0, 1))),
        (ValueError, r"\(512,\)", lambda: rankface.detect(GREY[0])),
        (ValueError, "fast, balanced, thorough", lambda: rankface.Detector(preset="quick")),
        (ValueError, "size", lambda: rankface.Detector(min_size=math.nan)),
        (ValueError, "roi", lambda: rankface.Detector(roi=(1, 2))),
        (ValueError, "landmarks", lambda: rankface.align(GREY, rankface.Face(0, 0, 9, 9))),
        (ValueError, "strength", lambda: rankface.hide(GREY, strength=-1)),
        (ValueError, "", lambda: rankface.hide(GREY, [rankface.Face(math.nan, 0, 9, 9)])),
        (FileNotFoundError, "missing.jpg", lambda: rankface.detect("missing.jpg")),
        (rankface.Error, "LICENSE", lambda: rankface.detect(ROOT / "LICENSE")),
        (rankface.Error, "missing.json", lambda: rankface.Detector(model="missing.json")),
    ],
)
def test_a_mistake_raises_the_usual_exception(failure, words, call):
    with pytest.raises(failure, match=words):
        call()


def test_a_damaged_file_gets_a_warning():
    Path("cut.jpg").write_bytes(PHOTO.read_bytes()[: PHOTO.stat().st_size * 2 // 3])
    with pytest.warns(RuntimeWarning, match="cut.jpg.*damaged"):
        assert len(rankface.detect("cut.jpg")) == 1


def test_other_threads_run_during_a_call():
    detector = rankface.Detector(preset="thorough", threads=1)
    large = np.tile(GREY, (2, 2))
    found, worker = [], threading.Thread(target=lambda: found.extend(detector.detect(large)))
    interval = sys.getswitchinterval()
    sys.setswitchinterval(1000)  # Now this thread runs again only if the other lets go of the GIL, or ends.
    try:
        worker.start()
        found_meanwhile = len(found)
        worker.join()
    finally:
        sys.setswitchinterval(interval)
    assert found_meanwhile == 0
    assert len(found) == 4


def test_threads_and_processes_may_share_a_detector():
    detector = rankface.Detector(preset="fast", threads=2)
    images = [GREY[shift:] for shift in range(6)]
    expected = [detector.detect(image) for image in images]
    with ThreadPoolExecutor(3) as pool:
        assert list(pool.map(detector.detect, images)) == expected
    assert rankface.detect(GREY) != expected[0]
    assert pickle.loads(pickle.dumps(detector)).detect(GREY) == expected[0]
    child = multiprocessing.get_context("fork").Process(target=lambda: os._exit(detector.detect(GREY) != expected[0]))
    child.start()
    child.join(60)
    child.kill()
    assert child.exitcode == 0


def test_a_tracker_follows_faces_as_the_program_does(short_clip):
    ffmpeg("-i", short_clip, "-pix_fmt", "gray", "-color_range", "pc", "-c:v", "ffv1", "grey.mkv")
    frames = np.frombuffer(ffmpeg("-i", "grey.mkv", "-f", "rawvideo", "-").stdout, np.uint8).reshape(-1, 240, 320)
    tracker = rankface.Tracker()
    for frame, record in zip(frames, detect("grey.mkv"), strict=True):
        assert_printed(tracker.update(frame, time=record["time"]), record)
    tracker.reset()
    assert [face.id for face in tracker.update(frames[0])] == [3, 4]


def test_a_tracker_goes_by_the_times_that_it_is_given():
    def faces_after(seconds):
        tracker = rankface.Tracker()
        for time in (0, 0.03):
            tracker.update(scene((8, ASTRONAUT)).astype(np.uint8), time=time)
        return tracker.update(scene().astype(np.uint8), time=0.03 + seconds)

    assert [face.predicted for face in faces_after(0.03)] == [True]
    assert faces_after(0.5) == []


def test_align_gives_the_programs_crop():
    Image.fromarray(RGB).save("photo.png")
    program("render", "photo.png", "--crops", "crops", "--align")
    aligned = rankface.align(RGB, rankface.detect(RGB)[0])
    assert np.abs(aligned - pixels(next(Path("crops").iterdir()))).max() <= 1
    assert rankface.align(GREY, rankface.detect(GREY)[0], 224).shape == (224, 224)


@pytest.mark.parametrize("side", [112, 128, 224, 256])
def test_align_frames_a_face_as_insightface_does(side):
    cut = np.ascontiguousarray(RGB[70:])
    face = rankface.detect(cut)[0]
    places = np.array(
        [[38.2946, 51.6963], [73.5318, 51.5014], [56.0252, 71.7366], [41.5493, 92.3655], [70.7299, 92.2041]]
    )
    places = places * side / 112 if side % 112 == 0 else (places + [8, 0]) * side / 128
    # With points as complex numbers, the best similarity transform is a straight line that is fitted to them.
    found = (np.array(face.landmarks) - 0.5) @ [1, 1j]
    wanted = places @ [1, 1j]
    factor, offset = np.polyfit(found, wanted, 1)
    matrix = np.array([[factor.real, -factor.imag, offset.real], [factor.imag, factor.real, offset.imag]])
    expected = cv2.warpAffine(cut, matrix, (side, side)).astype(int)
    aligned = rankface.align(cut, face, side)
    assert np.abs(aligned - expected).mean() < 2
    assert expected[0, side // 2].max() == 0
    assert aligned[0, side // 2].max() == 0


@pytest.mark.parametrize("mask", ["blur", "mosaic", "solid"])
def test_hide_gives_the_programs_copy(mask):
    Image.fromarray(RGB).save("photo.png")
    program("render", "photo.png", "--mask", mask, "-o", "hidden.png")
    hidden = rankface.hide(RGB, mask=mask)
    assert np.abs(hidden - pixels("hidden.png")).mean() < 0.2
    assert np.abs(RGB - pixels("hidden.png")).mean() > 0.2
    assert (rankface.hide("photo.png", mask=mask) == hidden).all()
    assert (rankface.hide(RGB[..., ::-1], mask=mask, bgr=True) == hidden[..., ::-1]).all()


def test_hide_takes_boxes_from_elsewhere():
    white = np.full((50, 60), 255, np.uint8)
    hidden = rankface.hide(white, [rankface.Face(10, 20, 30, 10)], mask="solid", shape="box", margin=0)
    assert hidden[20:30, 10:40].max() == 0
    assert hidden[:, 45:].min() == 255
    assert white.min() == 255


def test_the_adapter_answers_as_opencv_does():
    detector = rankface.FaceDetectorYN.create("face_detection_yunet.onnx", "", (320, 320), 0.9, 0.3, 5000)
    bgr = np.hstack([RGB, RGB[:, ::-1]])[..., ::-1]  # The mirror image scores differently.
    detector.setInputSize((1024, 512))
    status, rows = detector.detect(bgr)
    best = rankface.detect(bgr, bgr=True)[0]
    assert status == 1
    assert rows.shape == (2, 15)
    assert rows.dtype == np.float32
    framed = [best.x + 0.065 * best.w, best.y - 0.11 * best.h, 0.87 * best.w, 1.11 * best.h]
    assert np.allclose(rows[0, :14], [*framed, *np.ravel(best.landmarks)])
    assert 0.9 < rows[1, 14] < rows[0, 14] < 0.995
    buffered = rankface.FaceDetectorYN.create("onnx", np.zeros(99, "u1"), np.zeros(0, "u1"), (1, 1), rows[:, 14].mean())
    assert (buffered.detect(cv2.UMat(bgr))[1] == rows[:1]).all()
    assert buffered.detect(bgr[:0]) == (0, None)
    detector.setTopK(1)
    assert len(detector.detect(bgr)[1]) == 1
    assert detector.detect(bgr * 0) == (1, None)


def test_the_types_catch_a_mistake():
    Path("use.py").write_text(
        "import rankface\n"
        "width: float = rankface.Detector(preset='fast').detect('a.jpg')[0].w\n"
        "rankface.detect('a.jpg', preset='quick')\n"
    )
    mypy = [sys.executable, "-m", "mypy", "--config-file", ROOT / "pyproject.toml"]
    check = [*mypy, "--follow-imports=silent", "use.py"]
    report = run(*check, env=os.environ | {"PYTHONPATH": str(BUILD / "python")}, status=1).out
    assert [line.split(":")[:2] for line in report.splitlines() if "error:" in line] == [["use.py", "3"]]


@pytest.mark.second_tier
def test_the_build_that_pip_starts_finds_its_tools():
    # A whole build would take too long. So a stand-in for cmake builds only glad, which needs a code generator that pip
    # could hide from it, and then installs the package that has been built already.
    Path("cmake").write_text(f"""#!/bin/sh
PATH=${{PATH#*{Path.cwd()}:}}
case $1 in
--build) cmake "$@" --target rankface_glad && touch {Path.cwd()}/compiled ;;
--install) shift 2 && cmake --install {BUILD} "$@" ;;
*) cmake "$@" ;;
esac
""")
    Path("cmake").chmod(0o755)
    run(sys.executable, "-m", "venv", "--system-site-packages", "fresh")
    path = f"{Path.cwd()}:{os.environ['PATH']}"
    run("fresh/bin/pip", "wheel", "--no-index", "--no-deps", ROOT, env=os.environ | {"PATH": path})
    assert Path("compiled").exists()
    assert len(list(Path().glob("rankface-*.whl"))) == 1


def test_pip_installs_it_offline_into_a_fresh_environment():
    run(sys.executable, "-m", "venv", "--system-site-packages", "fresh")
    run("fresh/bin/pip", "install", "--no-index", f"--config-settings=build-dir={BUILD}", ROOT)
    script = f"import rankface as r; print(r.__file__, r.__version__, len(r.detect('{PHOTO}')))"
    place, version, count = run("fresh/bin/python", "-I", "-c", script).out.split()
    assert Path(place).is_relative_to(Path.cwd() / "fresh")
    assert version in program("--version").out
    assert count == "1"


def test_the_box_that_the_user_sees_rules():
    picture = np.ascontiguousarray(RGB[:, 195:])
    [face] = rankface.detect(picture)
    assert face.x == 0
    doubled = dataclasses.replace(face, x=2 * face.x, y=2 * face.y, w=2 * face.w, h=2 * face.h)
    hidden = rankface.hide(np.full((1024, 634), 200, np.uint8), [doubled], mask="solid")
    assert hidden[int(doubled.y + doubled.h * 0.8), int(doubled.w / 2)] == 0


def test_a_phones_photo_is_searched_as_it_is_shown():
    exif = Image.Exif()
    exif[0x112] = 6
    Image.fromarray(np.rot90(RGB)).save("phone.jpg", exif=exif)
    assert np.rot90(rankface.hide(Image.open("phone.jpg"), mask="solid"), -1)[80:164, 182:266].max() == 0


def test_a_weak_mask_is_a_warning():
    with pytest.warns(RuntimeWarning, match="leaves faces recognisable"):
        rankface.hide(GREY, strength=0.05)


@pytest.mark.filterwarnings("error")
def test_a_tracker_for_hiding_has_a_new_face_in_its_first_frame():
    tracker = rankface.Tracker(for_hiding=True)
    for count in range(7):
        heads = [(8, ASTRONAUT), (90, ADMIRAL)] if count >= 5 else [(8, ASTRONAUT)]
        frame = scene(*heads).astype(np.uint8)
        hidden = rankface.hide(frame, tracker.update(frame), mask="solid")
        assert all(is_hidden(hidden, left) for left, _ in heads), count


@pytest.mark.filterwarnings("error")
def test_a_video_for_hiding_gives_the_faces_that_the_program_hides():
    write_video("in.mp4", [scene((8, ASTRONAUT))] * 6 + [scene((8, ASTRONAUT), (90, ADMIRAL[::-1]))] * 45)
    program("analyse", "in.mp4", "-o", "p.json")
    records = detect("in.mp4", "--project", "p.json")
    frames = list(rankface.video("in.mp4", for_hiding=True))
    assert [frame.time for frame in frames] == pytest.approx([record["time"] for record in records], abs=1e-3)
    for frame, record in zip(frames, records, strict=True):
        assert [face.id for face in frame.faces] == [face["id"] for face in record["faces"]]
        hidden = rankface.hide(frame.image, frame.faces, mask="solid").max(2)
        assert is_hidden(hidden), frame.index
        if frame.index >= 6:
            assert is_hidden(hidden, 90), frame.index


@pytest.mark.parametrize("pick", [lambda faces: faces, lambda faces: (face for face in faces if face.id == 1)])
def test_hiding_faces_that_were_only_tracked_is_a_warning(pick):
    frame = next(rankface.video(CLIP))
    with pytest.warns(RuntimeWarning, match="without for_hiding"):
        rankface.hide(frame.image, pick(frame.faces))
    assert frame.faces == pickle.loads(pickle.dumps(frame.faces))


@pytest.mark.parametrize("call", [rankface.detect, lambda url: next(rankface.video(url))])
def test_an_exception_does_not_show_a_password(call):
    with pytest.raises((rankface.Error, OSError)) as failure:
        call("Nonesuch://viewer:Swordfish@camera/live?key=Swordfish")
    assert "camera/live" in str(failure.value)
    assert "Swordfish" not in repr(failure.value) + str(failure.value)


def test_16_bit_pixels_in_a_narrow_band_show_their_face():
    assert len(rankface.detect(Image.fromarray(GREY.astype(np.uint16) + 30_000))) == 1


def test_a_fork_keeps_the_angles_and_outlasts_the_gpu():
    script = f"""if True:
        import os, numpy as np, rankface
        from PIL import Image
        turned = np.rot90(np.asarray(Image.open("{PHOTO}").convert("L").reduce(3)))
        detector = rankface.Detector(backend="gpu", verify=False, angles=map(float, ["0", "-90"]))
        expected = detector.detect(turned)
        if os.fork() == 0:
            os._exit(7 if expected and detector.detect(turned) == expected else 1)
        print(os.waitstatus_to_exitcode(os.wait()[1]))"""
    assert run(sys.executable, "-c", script, env=os.environ | {"PYTHONPATH": BUILD / "python"}).out == "7\n"


def test_an_8_bit_picture_in_mode_i_is_searched_as_it_looks():
    assert rankface.detect(GREY)
    assert rankface.detect(Image.fromarray(GREY).convert("I")) == rankface.detect(GREY)


def test_a_video_gives_the_times_pictures_and_faces_of_detect():
    frames = list(rankface.video(CLIP, pose=True))
    printed = detect(CLIP, "--pose")
    assert len(frames) == len(printed)
    for frame, record in zip(frames, printed, strict=True):
        assert frame.time == pytest.approx(record["time"], abs=1e-3)
        assert_printed(frame.faces, record)
        for key in ("yaw", "pitch", "roll", "quality"):
            assert getattr(frame.faces[0], key) == pytest.approx(record["faces"][0][key], abs=0.06)
    ffmpeg("-i", CLIP, "-frames:v", 1, "first.png")
    assert np.abs(frames[0].image - pixels("first.png")).mean() < 2
    with pytest.raises(FileNotFoundError):
        rankface.video("missing.mp4")


def test_a_stream_that_stalls_gives_the_frames_that_were_held_back_before_it_raises():
    ffmpeg("-i", CLIP, "-frames:v", 6, "-vf", "scale=64:48", "-pix_fmt", "yuv420p", "six.y4m")
    os.mkfifo("stream")
    with open("stream", "r+b", buffering=0) as writer:
        writer.write(Path("six.y4m").read_bytes())
        frames = rankface.video("stream", for_hiding=True, timeout=1)
        times = [next(frames).time for _ in range(6)]
        assert times == sorted(set(times))
        with pytest.raises(rankface.Error, match="stalled"):
            next(frames)


def test_a_frame_can_go_to_another_process():
    frame = next(rankface.video(CLIP))
    copy = pickle.loads(pickle.dumps(frame))
    assert np.array_equal(copy.image, frame.image)
    assert copy.faces == frame.faces


def test_a_forked_process_is_told_that_it_cannot_read_on():
    script = f"""if True:
        import os, rankface
        frames = rankface.video("{CLIP}")
        next(frames)
        if os.fork() == 0:
            try:
                next(frames)
            except rankface.Error as error:
                print(error, flush=True)
        else:
            print(os.wait()[1], sum(1 for _ in frames))"""
    said, ending = run(sys.executable, "-c", script, env=os.environ | {"PYTHONPATH": BUILD / "python"}).out.splitlines()
    assert "before a fork" in said
    assert ending == "0 119"


def test_a_signal_ends_the_wait_for_a_video():
    os.mkfifo("silent")
    script = """if True:
        import signal, rankface
        signal.signal(signal.SIGALRM, signal.default_int_handler)
        signal.setitimer(signal.ITIMER_REAL, 0.5)
        next(rankface.video("silent"))"""
    result = run(sys.executable, "-c", script, env=os.environ | {"PYTHONPATH": BUILD / "python"}, status=None)
    assert result.err.endswith("KeyboardInterrupt\n")


def test_a_video_tells_what_it_is_and_gives_a_part_of_itself():
    with rankface.video("sample:clip", start=1, end=2, every=10) as frames:
        assert (frames.size, frames.frame_rate, frames.frame_count) == ((640, 480), 30, 120)
        assert frames.duration == pytest.approx(4, abs=0.05)
        assert [frame.index for frame in frames] == [30, 40, 50]
    assert frames.size == (640, 480)


@pytest.mark.parametrize("size", ["320x240", "322x242", "161x121"])
def test_a_frame_comes_in_rgb_bgr_and_grey_to_its_last_column(size):
    ffmpeg("-i", PHOTO, "-vf", f"scale={size},setsar=1", "-pix_fmt", "yuv420p", "-c:v", "ffv1", "in.mkv")
    exact = ffmpeg("-i", "in.mkv", "-sws_flags", "accurate_rnd", "-pix_fmt", "rgb24", "-f", "rawvideo", "-").stdout
    frame = next(rankface.video("in.mkv"))
    expected = np.frombuffer(exact, np.uint8).reshape(frame.image.shape).astype(int)
    for copy in (frame, pickle.loads(pickle.dumps(frame))):
        assert np.abs(copy.image - expected).mean((0, 2)).max() < 4
        assert np.abs(copy.bgr[..., ::-1] - expected).mean((0, 2)).max() < 4
        assert np.abs(copy.grey - expected @ (0.299, 0.587, 0.114)).mean(0).max() < 4


def test_detect_takes_bytes_the_sample_a_reversed_view_and_a_region_for_one_call():
    expected = rankface.detect(PHOTO)
    assert rankface.detect(PHOTO.read_bytes()) == expected
    assert rankface.detect("sample:photo") == expected
    assert rankface.detect(np.ascontiguousarray(RGB[..., ::-1])[..., ::-1]) == rankface.detect(RGB)
    with pytest.raises(rankface.Error, match="the bytes"):
        rankface.detect(b"no photo")
    for detector in (rankface.Detector(), rankface.Detector(for_hiding=True)):
        assert detector.detect(GREY, roi=(350, 300, 150, 200)) == []
        assert len(detector.detect(GREY, roi=(150, 50, 150, 150))) == 1
        assert len(detector.detect(GREY)) == 1


def test_a_face_is_aligned_alike_wherever_it_lies_in_a_large_picture():
    (face,) = rankface.detect(RGB)
    large = np.zeros((2000, 3000, 3), np.uint8)
    large[1024:1536, 2048:2560] = RGB
    moved = dataclasses.replace(face, landmarks=tuple((x + 2048, y + 1024) for x, y in face.landmarks))
    assert np.abs(rankface.align(large, moved).astype(int) - rankface.align(RGB, face)).max() <= 1
    assert (rankface.align(RGB[..., ::-1], face) == rankface.align(RGB, face)[..., ::-1]).all()


def test_an_unknown_option_is_named_as_it_was_written():
    with pytest.raises(TypeError, match="^there is no option minsize; the options are preset, min_size"):
        rankface.detect(GREY, minsize=30)


def test_a_steady_crop_keeps_its_speaker_in_view_and_moves_less():
    steady = rankface.SteadyCrop((240, 240), person=1)
    frames = list(rankface.video(CLIP))
    boxes = np.array([steady.box(frame) for frame in frames])
    centres = np.array([(face.x + face.w / 2, face.y + face.h / 2) for frame in frames for face in frame.faces[:1]])
    assert ((centres > boxes[:, :2]) & (centres < boxes[:, :2] + 240)).all()
    assert np.abs(np.diff(boxes[:, :2], axis=0)).sum() < np.abs(np.diff(centres, axis=0)).sum()
    assert steady(frames[-1]).shape == (240, 240, 3)
