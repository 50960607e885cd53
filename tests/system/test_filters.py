"""The filters that are named for what they do, and the pictures that `filter` writes."""

import cv2
import numpy as np
import pytest
from helpers import PHOTO, detect, pixels, rankface
from PIL import Image

FILTERS = ["blur", "denoise", "edges", "corners", "contrast", "spectrum", "convolve"]


def filtered(stages, source=PHOTO, output="out.png", backend="cpu"):
    rankface("filter", source, "-o", output, "--force", "--preprocess", stages, "--backend", backend)
    return np.asarray(Image.open(output)).astype(int)


def saved(array, name="in.png"):
    Image.fromarray(np.asarray(array, np.uint8)).save(name)
    return name


def white_square():
    picture = np.zeros((64, 64))
    picture[20:44, 16:48] = 255
    return saved(picture)


def test_blur_is_opencvs_gaussian_and_keeps_the_colours():
    expected = cv2.GaussianBlur(pixels(PHOTO).astype(np.float32), (19, 19), 3, borderType=cv2.BORDER_REPLICATE)
    assert np.abs(filtered("blur(sigma=3)", saved(pixels(PHOTO))) - expected).max() < 0.51


def test_convolve_takes_a_named_kernel_or_coefficients():
    source = saved(pixels(PHOTO))
    kernel = np.array([[0, -1, 0], [-1, 5, -1], [0, -1, 0]])
    expected = cv2.filter2D(pixels(PHOTO).astype(np.uint8), -1, kernel, borderType=cv2.BORDER_REPLICATE)
    assert (filtered("convolve(kernel=sharpen)", source) == expected).all()
    assert (filtered("convolve(coefficients=[0,-1,0,-1,5,-1,0,-1,0])", source) == expected).all()


def test_a_kernel_that_sums_to_nothing_leaves_the_picture_opaque():
    assert filtered("convolve(kernel=outline)").shape == (512, 512, 3)


def test_denoise_smooths_noise_and_keeps_an_edge():
    step = np.where(np.arange(64) < 32, 60, 190)
    noisy = step + np.random.default_rng(1).normal(0, 8, (64, 64))
    error = filtered("denoise", saved(noisy))[..., 0] - step
    assert error.std() < 3
    assert np.abs(error[:, 31:33].mean(0)).max() < 3


def test_edges_are_bright_and_the_rest_is_black():
    edges = filtered("edges", white_square())
    assert edges[30, 15:17].min() == 255
    assert edges[30, 18:46].max() == 0


def test_corners_marks_the_four_of_a_square_on_the_picture():
    marked = filtered("corners", white_square())
    count, _, _, centres = cv2.connectedComponentsWithStats((marked == (255, 0, 0)).all(2).astype(np.uint8))
    assert count == 5
    assert np.abs(centres[1:] - [(16, 20), (47, 20), (16, 43), (47, 43)]).max() <= 2
    assert (marked[32, 32] == 255).all()


def test_contrast_reaches_from_black_to_white():
    stretched = filtered("contrast", saved(np.tile(np.linspace(100, 140, 41), (8, 1))))
    assert (stretched.min(), stretched[0, 20, 0], stretched.max()) == (0, pytest.approx(128, abs=1), 255)


def test_the_spectrum_of_a_wave_has_its_two_peaks_beside_the_middle():
    wave = np.tile(128 + 100 * np.cos(2 * np.pi * 5 * np.arange(45) / 45), (32, 1))
    assert np.argwhere(filtered("spectrum", saved(wave)) > 200).tolist() == [[16, 17], [16, 22], [16, 27]]


@pytest.mark.parametrize("name", FILTERS)
def test_the_gpu_gives_the_picture_of_the_cpu(name):
    source = saved(pixels(PHOTO)[60:180, 160:290])
    assert np.abs(filtered(name, source, backend="gpu") - filtered(name, source)).max() <= 1


@pytest.mark.parametrize("name", ["blur", "denoise", "contrast", "convolve"])
def test_the_face_is_found_through_a_filter(name):
    assert len(detect(PHOTO, "--preprocess", name)[0]["faces"]) == 1


@pytest.mark.parametrize("extension", ["png", "jpg"])
def test_a_grey_picture_stays_grey(extension):
    Image.open(PHOTO).convert("L").save(f"in.{extension}")
    result = filtered("convolve(coefficients=[1])", f"in.{extension}", f"out.{extension}")
    assert result.shape == (512, 512)
    assert np.abs(result - np.asarray(Image.open(f"in.{extension}"))).mean() <= (0 if extension == "png" else 1)


def test_the_list_has_every_filter():
    listed = rankface("filter", "--list").out
    assert [name for name in FILTERS if f"\n{name}: " not in listed] == []


def test_a_bare_gradient_is_shown_by_its_length():
    rankface("filter", PHOTO, "-o", "bare.png", "--preprocess", "sobel")
    rankface("filter", PHOTO, "-o", "length.png", "--preprocess", "sobel>>magnitude")
    assert np.array_equal(pixels("bare.png"), pixels("length.png"))
