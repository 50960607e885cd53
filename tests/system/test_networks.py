"""The training scripts, and the agreement of PyTorch's networks with ours."""

import shutil
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
import torch
from helpers import BUILD, PHOTO, PROGRAM, ROOT, detect, eventually, run
from PIL import Image, ImageOps

SCRIPTS = ROOT / "tools/training/networks"
sys.path.insert(0, str(SCRIPTS))
from designs import DESIGNS  # noqa: E402
from label_tables import table_file, write_table  # noqa: E402
from network import Network  # noqa: E402
from network_file import load, read, save  # noqa: E402
from quantise import largest_sums, quantised  # noqa: E402

pytestmark = pytest.mark.second_tier


@pytest.mark.parametrize("name", DESIGNS)
def test_pytorch_and_rankface_agree(name):
    design, file = DESIGNS[name], ROOT / ("detector/faces" if name == "likeness" else "classifiers") / f"{name}.net"
    size = (design.side, design.side)
    reach = 46 * design.view
    levels = np.asarray(Image.open(PHOTO).convert("L").crop((224 - reach, 0, 224 + reach, 244)).resize(size))
    expected = load(design, file)(torch.tensor(levels).float()[None])
    lines = run(BUILD / "run_network", file, *size, input=levels.tobytes()).out.splitlines()
    ours = {words[0]: np.array(words[1:], float) for words in map(str.split, lines)}
    assert ours.keys() == expected.keys()
    has_bytes = any(layer.highest == 255 for layer in read(file)[1])
    for output, values in expected.items():
        wanted = values[0].permute(1, 2, 0).flatten().detach().numpy()
        if has_bytes:  # PyTorch does not round the activations to 8 bits.
            is_log_odds = output in ("score", "openings")
            errors = np.abs(ours[output] - wanted) / (8 if is_log_odds else 1) - 0.02 * np.abs(wanted)
            assert errors.max() < 0.06, output
            assert np.median(errors) < 0.015, output
        else:
            assert ours[output] == pytest.approx(wanted, rel=0.02, abs=0.02), output
    assert max(np.abs(values).max() for values in ours.values()) > 0.2, "it is not zeros that agree"


def write_photos():
    """A few collections of one portrait and its mirror image, with a face, a doubtful box and a false one."""
    for collection in ("osie", "fairface"):
        Path("photos", collection).mkdir(parents=True)
        shutil.copy(PHOTO, f"photos/{collection}/a.jpg")
        ImageOps.mirror(Image.open(PHOTO)).save(f"photos/{collection}/b.jpg")
        mirrored = [[242, 76, 334, 168, 0.9], [10, 10, 40, 40, 0.5], [400, 400, 440, 440, 0.1]]
        table = {"a.jpg": np.array([[178, 76, 270, 168, 0.9]]), "b.jpg": np.array(mirrored)}
        write_table(table, table_file(Path(), collection))


def prepare_store():
    write_photos()
    landmarks = ROOT / "classifiers/landmarks.net"
    run(sys.executable, SCRIPTS, "prepare", "--photos", "photos", "--labels", ".", "--landmarks", landmarks)


def test_the_whole_recipe_gives_a_model_that_loads():
    write_photos()
    # A pyramid network of two steps would propose nothing to learn from.
    Path("work").mkdir()
    shutil.copy(ROOT / "tools/training/checkpoints/pyramid.pt", "work")
    # This one command trains every network. On a busy machine, that takes longer than the usual timeout allows.
    run(ROOT / "scripts/train_model.sh", "--trial", "photos", "work", ".", env={"PATH": "/usr/bin:/bin"}, timeout=3600)
    for name in DESIGNS.keys() - {"landmarks", "likeness"} | {"pyramid"}:
        assert Path(f"work/model/{name}.net").read_bytes() != (ROOT / f"classifiers/{name}.net").read_bytes()
    assert detect(PHOTO, "--model", "work/model", "--preset", "thorough", "--threshold", -9)[0]["faces"]


def test_a_face_and_its_mirror_image_lean_opposite_ways():
    prepare_store()
    assert np.degrees(np.load("store/rolls.npy")) == pytest.approx([4, -4, 4, -4], abs=3)


def test_quantising_keeps_the_answers_and_lets_layers_pass_bytes():
    torch.manual_seed(1)
    network, photo = Network(DESIGNS["refiner"]), torch.tensor(np.array(Image.open(PHOTO).convert("L"))).float()
    patches = photo[::2, ::2].unfold(0, 40, 9).unfold(1, 40, 9).flatten(0, 1)
    with torch.no_grad():
        network.convolutions[-1].weight *= 40  # Scores of a trained network's size.
        layers = quantised(network, patches)
        save(network, Path("bytes.net"), layers)
        before, after = (each(patches)["score"] for each in (network, load(network.design, Path("bytes.net"))))
    assert (before - after).abs().mean() < 0.05 * before.std()
    assert [layer.highest for layer in layers] == [255] * 5 + [32767] * 2
    assert all(largest_sums(layer.weights).max() <= 127 for layer in layers[1:-1])


def test_a_killed_run_resumes_to_the_same_weights():
    prepare_store()
    networks = [sys.executable, SCRIPTS]
    run(*networks, "mine", "--program", PROGRAM, "-o", "random.npy")
    fit = [*networks, "fit", "refiner", "--negatives", "random.npy", "--from", ROOT / "classifiers/refiner.net"]
    fit += ["--steps", "40", "--save-every", "4", "-o"]
    run(*fit, "whole.net")
    with subprocess.Popen([*fit, "stopped.net"]) as process:
        eventually(Path("stopped.checkpoint").exists)
        process.kill()
    assert not run(*fit, "stopped.net").out.startswith("step 4 ")
    assert Path("stopped.net").read_bytes() == Path("whole.net").read_bytes()
    assert Path("whole.net").read_bytes() != (ROOT / "classifiers/refiner.net").read_bytes()
