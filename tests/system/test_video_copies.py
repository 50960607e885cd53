"""A copy of a video is the video: its sound, its times, its size and its shape."""

from pathlib import Path

import numpy as np
import pytest
from helpers import CLIP, PHOTO, detail, detect, ffmpeg, probe, rankface, read_video, sound_of


def pattern(name, rate, *options, seconds=20):
    video = f"testsrc2=s=160x120:r={rate}:d={seconds}"
    ffmpeg("-f", "lavfi", "-i", video, "-f", "lavfi", "-i", f"sine=d={seconds}", *options, name)


def seconds_of_sound(file):
    loudness = np.abs(sound_of(file))
    return (loudness[: len(loudness) // 80 * 80].reshape(-1, 80).max(1) > 0.02).sum() / 100


@pytest.mark.parametrize("threads", [1, 8])
@pytest.mark.parametrize("rate", [1, 25])
def test_a_range_has_all_its_sound(rate, threads):
    pattern("in.mp4", rate, "-movflags", "frag_keyframe+empty_moov")
    options = ["--start", 5, "--end", 12, "--threads", threads]
    rankface("render", "in.mp4", "-o", "file.mp4", *options)
    rankface("render", "-", "-o", "pipe.mp4", *options, input=Path("in.mp4").read_bytes())
    assert [seconds_of_sound("file.mp4"), seconds_of_sound("pipe.mp4")] == pytest.approx([7, 7], abs=0.06)


@pytest.mark.parametrize("source", ["in.mkv", "-"])
def test_the_frame_that_shows_at_the_start_is_kept_and_masked(source):
    ffmpeg("-loop", 1, "-r", 0.1, "-i", PHOTO, "-t", 30, "-pix_fmt", "yuv420p", "in.mkv")
    options = ["--start", 17, "--end", 19, "--mask", "solid"]
    rankface("render", source, "-o", "out.mp4", *options, input=Path("in.mkv").read_bytes())
    (frame,) = read_video("out.mp4", 512, 512)[:1]
    assert detail(frame[80:164, 182:266]) < 0.5
    assert detail(frame[300:]) > 0.5
    assert float(probe("out.mp4")["format"]["duration"]) == pytest.approx(2, abs=0.05)


def test_sound_that_an_edit_list_cuts_away_stays_away():
    pattern("long.mp4", 10)
    ffmpeg("-ss", 5, "-i", "long.mp4", "-c", "copy", "cut.mp4")
    rankface("render", "cut.mp4", "-o", "out.mkv")
    assert seconds_of_sound("out.mkv") == pytest.approx(15, abs=0.1)


@pytest.mark.parametrize("offset", [0, 100])
def test_jumps_in_the_timestamps_are_closed(offset):
    pattern("a.ts", 25, seconds=2)
    ffmpeg("-i", "a.ts", "-c", "copy", "-output_ts_offset", offset, "b.ts")
    for order in ("ab", "ba"):
        Path("joined.ts").write_bytes(b"".join(Path(f"{part}.ts").read_bytes() for part in order))
        rankface("render", "joined.ts", "-o", f"{order}.mp4")
        assert float(probe(f"{order}.mp4")["format"]["duration"]) == pytest.approx(4, abs=0.15)
        assert seconds_of_sound(f"{order}.mp4") == pytest.approx(4, abs=0.15)


def test_sound_that_changes_its_channels_goes_on():
    pattern("a.ts", 10, "-c:a", "ac3", "-ac", 2, seconds=1)
    pattern("b.ts", 10, "-c:a", "ac3", "-ac", 6, seconds=1)
    Path("joined.ts").write_bytes(Path("a.ts").read_bytes() + Path("b.ts").read_bytes())
    rankface("render", "joined.ts", "-o", "out.webm")
    assert seconds_of_sound("out.webm") == pytest.approx(2, abs=0.15)


def test_an_mp4_is_one_that_phones_and_browsers_play():
    pattern(
        "in.mov", 25, "-s", "720x480", "-aspect", "16:9", "-c:a", "pcm_s16le", "-timecode", "01:02:03:14", seconds=1
    )
    rankface("render", "in.mov", "-o", "out.mp4")
    video, sound = probe("out.mp4")["streams"][:2]
    assert [video["width"], video["height"]] == [720, 480]
    assert video["pix_fmt"] == "yuv420p"
    assert video["sample_aspect_ratio"] == "32:27"
    assert sound["codec_name"] == "aac"
    assert video["tags"]["timecode"] == "01:02:03:14"


def test_masks_land_on_faces_whose_pixels_are_not_square():
    ffmpeg("-loop", 1, "-i", PHOTO, "-frames:v", 3, "-s", "256x512", "-aspect", 1, "-pix_fmt", "yuv420p", "in.mp4")
    rankface("render", "in.mp4", "-o", "out.mp4", "--mask", "solid")
    frames = read_video("out.mp4", 256, 512)
    assert frames[:, 80:164, 91:133].max() < 40
    assert frames[:, 80:164, 175:].mean() > 100


@pytest.mark.parametrize("coding", [["-crf", 28], ["-crf", 18], ["-c:v", "mpeg4", "-b:v", "300k"]])
def test_a_copy_is_about_as_large_as_its_source(coding):
    ffmpeg("-i", CLIP, "-t", 2, *coding, "in.mp4")
    for name, options in {"same.mp4": [], "small.mp4": ["--quality", 5]}.items():
        rankface("render", "in.mp4", "-o", name, "--threshold", 99, *options)
    source, same, small = (Path(name).stat().st_size for name in ("in.mp4", "same.mp4", "small.mp4"))
    assert 0.6 < same / source < 1.4
    assert small < 0.7 * same


def test_the_place_goes_unless_it_is_asked_for(short_clip):
    ffmpeg("-i", short_clip, "-c", "copy", "-metadata", "location=+48.8577+002.2950/", "in.mp4")
    rankface("render", "in.mp4", "-o", "bare.mp4")
    rankface("render", "in.mp4", "-o", "kept.mp4", "--keep-metadata")
    assert "location" not in probe("bare.mp4")["format"]["tags"]
    assert "location" in probe("kept.mp4")["format"]["tags"]


def test_subtitles_are_named_when_hiding_and_can_be_dropped(short_clip):
    Path("a.srt").write_text("1\n00:00:00,000 --> 00:00:01,000\n48.8577 N 2.2950 E\n")
    ffmpeg("-i", short_clip, "-i", "a.srt", "-c", "copy", "-metadata:s:s", "title=Telemetry", "in.mkv")
    hide = ["render", "in.mkv", "--mask", "blur", "--preset", "fast", "-o"]
    assert "track 1 (subrip, Telemetry)" in rankface(*hide, "with.mkv").err
    assert "for privacy: metadata; subtitles" in rankface(*hide, "without.mkv", "--no-subtitles").err
    assert [len(probe(name)["streams"]) for name in ("with.mkv", "without.mkv")] == [2, 1]


def test_an_mp4_with_its_index_at_the_end_comes_through_a_pipe():
    ffmpeg("-i", CLIP, "-crf", 5, "-t", 1, "late.mp4")
    assert len(detect("-", input=Path("late.mp4").read_bytes())) == 30
