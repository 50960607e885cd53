"""The labelling ensemble, the training and export of the pyramid network, and the scoring that both are measured by."""

import shutil
import sys
from pathlib import Path

import cv2
import numpy as np
import pytest
import torch
from helpers import BUILD, PHOTO, ROOT, run

SCRIPTS = ROOT / "tools/training/networks"
sys.path.insert(0, str(SCRIPTS))
from boxes import centres, iou, sides  # noqa: E402
from cells import Cells, Faces  # noqa: E402
from fusion import fused  # noqa: E402
from graph_file import FixedGraph  # noqa: E402
from label_tables import read_table, table_file, write_table  # noqa: E402
from labelled_photos import LabelledPhoto  # noqa: E402
from labelling import label  # noqa: E402
from labels import COLLECTIONS  # noqa: E402
from patches import ToneCurve  # noqa: E402
from photo_files import read_photo  # noqa: E402
from pyramid import InputPacker  # noqa: E402
from pyramid_detector import PyramidDetector  # noqa: E402
from pyramid_quantiser import quantised_pyramid  # noqa: E402
from pyramid_training import Schedule, Trainer  # noqa: E402
from scoring import Truth, average_precision, recalls  # noqa: E402
from tiles import TILE_SIDE, TileCutter  # noqa: E402

pytestmark = pytest.mark.second_tier

CHECKPOINT = ROOT / "tools/training/checkpoints/pyramid.pt"
MODEL = ROOT / "classifiers/model.json"
FACE = (178, 76, 270, 168)  # In PHOTO.


def square(x, y, side, *score):
    return [x, y, x + side, y + side, *score]


def add_photo(collection, name="a.jpg"):
    Path("photos", collection).mkdir(parents=True, exist_ok=True)
    shutil.copy(PHOTO, Path("photos", collection, name))


class FixedVoter:
    """Finds the same boxes in every picture, given as shares of its width."""

    def __init__(self, *boxes):
        self.boxes = np.reshape(boxes, (-1, 5))

    def smallest_face(self, longer_side):
        return 10

    def vote(self, picture):
        return self.boxes * ([picture.shape[1]] * 4 + [1])


def test_a_voter_counts_against_a_face_only_if_it_could_have_seen_it():
    first = np.array([square(0, 0, 40, 0.9), square(100, 0, 40, 0.8), square(200, 0, 10, 0.9)])
    second = np.array([square(4, 0, 40, 0.9)])
    agreed, unseen, refused = fused([first, second], smallest_faces=[10, 20])
    assert agreed == pytest.approx(square(2, 0, 40, 0.9))
    assert refused == pytest.approx(square(100, 0, 40, 0.4))
    assert unseen == pytest.approx(square(200, 0, 10, (0.9 + 0.81) / 2))


def test_labelling_corrects_the_ensemble_by_what_is_known():
    for collection in ("osie", "fairface", "masks", "flickr8k"):
        add_photo(collection)
    Path("photos/flickr8k-captions.txt").write_text("a.jpg\tA dog runs .\tmatch\n")
    Path("masks.authors.csv").write_text("image,x,y,w,h\na.jpg,0,0,64,64\n")
    voter = FixedVoter(square(0.125, 0.125, 0.75, 0.4), square(0, 0, 0.125, 0.3), square(0.875, 0, 0.125, 0.1))
    label(Path("photos"), Path(), {"only": voter}, Path("votes"), Path("labels"))

    def boxes(collection):
        return read_table(table_file(Path("labels"), collection))["a.jpg"].tolist()

    assert boxes("osie") == [square(64, 64, 384, 0.4), square(0, 0, 64, 0.3)]
    assert boxes("fairface") == [square(64, 64, 384, 0.8), square(0, 0, 64, 0.3)], "a crop shows a face"
    assert boxes("masks") == [square(64, 64, 384, 0.4), square(0, 0, 64, 0.8)], "the authors saw one"
    assert boxes("flickr8k") == [square(64, 64, 384, 0), square(0, 0, 64, 0)], "a dog has none"


def test_labels_stay_on_their_faces_in_tiles():
    picture = np.zeros((300, 400, 3), np.uint8)
    picture[100:140, 250:290] = 255
    cv2.imwrite("square.png", picture)
    photo = LabelledPhoto(Path("square.png"), COLLECTIONS[0], np.array([square(250, 100, 40, 1.0)]), np.ones(1))
    cutter = TileCutter(photo, np.random.default_rng(1))
    tiles = [cutter.cut() for _ in range(60)]
    whole = [tile for tile in tiles if np.abs(centres(tile.boxes) - TILE_SIDE / 2).max() + sides(tile.boxes) < 64]
    assert len(whole) > 10
    for tile in whole:
        moments = cv2.moments(tile.pixels[..., 0] / 255)
        centre = np.array([moments["m10"], moments["m01"]]) / moments["m00"] + 0.5
        assert centre == pytest.approx(centres(tile.boxes[0]), abs=0.25)
        assert np.sqrt(moments["m00"]) == pytest.approx(sides(tile.boxes[0]), rel=0.03)


@pytest.mark.parametrize("side", [8, 12, 30, 36, 60, 72, 128])
def test_targets_decode_to_their_boxes(side):
    # The second is half outside the picture.
    boxes = np.array([square(121.3, 17.8, side), square(-side / 2, 125, side)])
    cells = Cells(256, 256)
    targets = cells.targets(Faces(boxes, boxes.clip(0, 256), beliefs=np.array([1, 0.5])))
    decoded = cells.decode(targets.offsets)
    for box, belief in zip(boxes, (1, 0.5), strict=True):
        own = decoded[targets.beliefs == belief]
        assert len(own) > 0
        assert iou(box, own) == pytest.approx(1, abs=1e-4)
    assert targets.counted.all()


def test_a_face_too_small_to_learn_is_no_background():
    boxes = np.array([square(50.0, 50, 5)])
    targets = Cells(128, 128).targets(Faces(boxes, boxes, beliefs=np.ones(1)))
    assert not targets.beliefs.any()
    assert 1 <= (~targets.counted).sum() <= 4


def test_the_rate_is_constant_until_the_decay():
    assert [Schedule(100, 40).rate(step) for step in (0, 60, 80, 100)] == [1, 1, 0.5, 0]
    assert Schedule(100, 0).rate(99) == 1


def write_one_labelled_photo():
    add_photo("osie")
    write_table({"a.jpg": np.array([[*FACE, 0.9]])}, table_file(Path(), "osie"))


def test_legs_end_with_the_weights_of_an_unbroken_run():
    write_one_labelled_photo()
    options = ["--photos", "photos", "--labels", ".", "--batch", 1, "--until", 3, "--decay", 2]
    run(sys.executable, SCRIPTS, "train", "whole.pt", *options)
    run(sys.executable, SCRIPTS, "train", "legs.pt", *options, "--minutes", 0)
    first_leg = Trainer.load(Path("legs.pt"))
    run(sys.executable, SCRIPTS, "train", "legs.pt", *options)
    whole = Trainer.load(Path("whole.pt"))
    legs = Trainer.load(Path("legs.pt"))
    assert (first_leg.step, legs.step) == (1, 3)
    for name, values in whole.network.state_dict().items():
        assert torch.equal(legs.network.state_dict()[name], values), name
    assert not torch.equal(first_leg.network.stem[1][0].weight, whole.network.stem[1][0].weight)


def test_training_goes_on_from_the_checkpoint_and_still_finds_a_face_at_any_size():
    write_one_labelled_photo()
    last_step = Trainer.load(CHECKPOINT).step + 1
    options = ["--labels", ".", "--batch", 1, "--until", last_step]
    run(ROOT / "scripts/train_pyramid.sh", "photos", "work", *options, env={"PATH": "/usr/bin:/bin"})
    assert Trainer.load(Path("work/pyramid.pt")).step == last_step
    detector = PyramidDetector(Path("work/pyramid.pt"), MODEL)
    for scale in (0.15, 0.5, 2):
        best = detector.detect(read_photo(PHOTO)[:256, 96:352], scale)[0]
        assert best[4] > 0.5
        assert iou(best, np.subtract(FACE, (96, 0, 96, 0))) > 0.6


def packed_portrait(width, height):
    return torch.from_numpy(InputPacker(ToneCurve(MODEL))(cv2.resize(read_photo(PHOTO), (width, height))))[None]


@pytest.fixture(scope="module")
def quantised_file(tmp_path_factory):
    """The checkpoint in 8 bits, with its ranges measured on one picture."""
    file = tmp_path_factory.mktemp("graph") / "pyramid.net"
    quantised_pyramid(Trainer.load(CHECKPOINT).network, packed_portrait(512, 512)).save(file)
    return file


@pytest.mark.parametrize("size", [(256, 256), (150, 94), (2, 2), (1200, 300)])
def test_the_integer_model_and_rankface_agree_exactly(quantised_file, size):
    packed = packed_portrait(*size)
    heads = FixedGraph.read(quantised_file).heads(packed)
    lines = run(BUILD / "run_network", quantised_file, size[0] // 2, size[1] // 2, input=packed.numpy().tobytes()).out
    found = [(words[0], [float(word) * 256 for word in words[1:]]) for words in map(str.split, lines.splitlines())]
    outputs = {"log_scale": slice(3, 4), "score": slice(0, 1), "shift": slice(1, 3)}
    assert found == [(name, head[..., part].flatten().tolist()) for head in heads for name, part in outputs.items()]


def test_quantising_keeps_the_scores_and_the_boxes(quantised_file):
    packed = packed_portrait(384, 384)
    with torch.no_grad():
        before = Trainer.load(CHECKPOINT).network.eval()(packed)[0]
    errors = (FixedGraph.read(quantised_file)(packed)[0] - before).abs().mean(0)
    assert (errors < 0.15 * before.std(0)).all()


def test_a_converted_checkpoint_finds_a_face():
    write_one_labelled_photo()
    options = ["--photos", "photos", "--labels", ".", "--mosaics", 8]
    run(sys.executable, SCRIPTS, "convert", CHECKPOINT, *options, "-o", "pyramid.net")
    best = PyramidDetector(Path("pyramid.net"), MODEL).detect(read_photo(PHOTO), 0.5)[0]
    assert best[4] > 0.5
    assert iou(best, np.array(FACE)) > 0.6


def test_scoring_counts_hits_and_passes_over_ignored_labels():
    labels = np.array([square(0, 0, 40), square(100, 0, 40), square(200, 0, 40), square(300, 0, 40)], float)
    truths = [Truth(labels, counted=np.array([True, True, True, False]))]
    hit, ignored, duplicate, later_hit = (square(x, 0, 40) for x in (0, 300, 1, 100))
    found = [np.array([[*hit, 0.9], [*ignored, 0.8], [*duplicate, 0.7], [*later_hit, 0.6]])]
    assert recalls(found, truths, rates=(0, 1), least_iou=0.4) == pytest.approx([1 / 3, 2 / 3])
    assert average_precision(found, truths) == pytest.approx((1 + 2 / 3) / 3)
