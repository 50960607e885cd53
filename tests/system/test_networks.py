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
from network import Network  # noqa: E402
from network_file import load, read, save  # noqa: E402
from quantise import largest_sums, quantised  # noqa: E402

pytestmark = pytest.mark.second_tier


@pytest.mark.parametrize("name", DESIGNS)
def test_pytorch_and_rankface_agree(name):
    design, file = DESIGNS[name], ROOT / ("detector/faces" if name == "likeness" else "classifiers") / f"{name}.net"
    # A network that slides gets a picture with many places, and the others a patch around the face.
    size = (design.side, design.side) if design.contrast_floor else (97, 75)
    reach = 46 * design.view * size[0] / design.side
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


class Teacher(torch.nn.Module):
    """Has RetinaFace's outputs, and sees the same upright face at each anchor."""

    def __init__(self):
        super().__init__()
        rows = ([0, 0, 0, 0], [0, 1], [-2, -2, 2, -2, 0, 0, -2, 2, 2, 2])
        self.heads = torch.nn.ModuleList(torch.nn.Linear(3, 16800 * len(row)) for row in rows)
        for head, row in zip(self.heads, rows, strict=True):
            head.weight.data.zero_()
            head.bias.data = torch.tensor(row * 16800).float()

    def forward(self, sheet):
        means = torch.nn.functional.adaptive_avg_pool2d(sheet, 1).flatten(1)
        return [head(means).reshape(1, 16800, -1) for head in self.heads]


def write_photos():
    """A few collections of one portrait and its mirror image, labelled as the real ones are."""
    outputs = [f"output{index}" for index in range(3)]
    torch.onnx.export(Teacher(), torch.zeros(1, 3, 640, 640), "teacher.onnx", output_names=outputs)
    Path("labels").mkdir()
    for collection in ("flickr8k", "osie", "mtfl", "fairface"):
        Path("photos", collection).mkdir(parents=True)
        shutil.copy(PHOTO, f"photos/{collection}/a.jpg")
        ImageOps.mirror(Image.open(PHOTO)).save(f"photos/{collection}/b.jpg")
        Path(f"labels/{collection}.model.csv").write_text(
            "image,x,y,w,h,score\na.jpg,180,65,88,110,0.9\nb.jpg,244,65,88,110,0.9\nb.jpg,10,10,20,20,0.1\n"
        )
    Path("photos/flickr8k-captions.txt").write_text("a.jpg\tA dog runs .\tmatch\nb.jpg\tA man and a dog .\tmatch\n")
    Path("labels/mtfl.authors.csv").write_text(
        "image,eye1_x,eye1_y,eye2_x,eye2_y,nose_x,nose_y,mouth1_x,mouth1_y,mouth2_x,mouth2_y\n"
        "a.jpg,203,101,247,104,224,127,201,141,244,144\n"
    )


def test_the_whole_recipe_gives_a_model_that_loads():
    write_photos()
    shutil.copytree(ROOT / "classifiers", "start")
    shutil.copy("start/refiner.net", "start/second-refiner.net")
    arguments = ["--trial", "photos", "labels", "teacher.onnx", "start", "work"]
    # This one command trains every network. On a busy machine, that takes longer than the usual timeout allows.
    run(ROOT / "scripts/train_model.sh", *arguments, env={"PATH": "/usr/bin:/bin"}, timeout=3600)
    for name in DESIGNS.keys() - {"landmarks", "likeness"}:
        assert Path(f"work/model/{name}.net").read_bytes() != (ROOT / f"classifiers/{name}.net").read_bytes()
    assert detect(PHOTO, "--model", "work/model", "--preset", "thorough")[0]["faces"]


def test_quantising_keeps_the_answers_and_lets_layers_pass_bytes():
    torch.manual_seed(1)
    network, photo = Network(DESIGNS["screen"]), torch.tensor(np.array(Image.open(PHOTO).convert("L"))).float()
    patches = photo[::2, ::2].unfold(0, 24, 9).unfold(1, 24, 9).flatten(0, 1)
    with torch.no_grad():
        network.convolutions[-1].weight *= 40  # Scores of a trained network's size.
        layers = quantised(network, patches)
        save(network, Path("bytes.net"), layers)
        before, after = (each(patches)["score"] for each in (network, load(network.design, Path("bytes.net"))))
    assert (before - after).abs().mean() < 0.05 * before.std()
    assert [layer.highest for layer in layers] == [255, 255, 255, 32767, 32767]
    assert all(largest_sums(layer.weights).max() <= 127 for layer in layers[1:-1])


def test_a_killed_run_resumes_to_the_same_weights():
    write_photos()
    networks = [sys.executable, SCRIPTS, "--store", "store"]
    run(*networks, "prepare", "--photos", "photos", "--labels", "labels", "--teacher", "teacher.onnx")
    run(*networks, "mine", "--program", PROGRAM, "-o", "random.npy")
    fit = [*networks, "fit", "screen", "--negatives", "random.npy", "--from", ROOT / "classifiers/screen.net"]
    fit += ["--steps", "40", "--save-every", "4", "-o"]
    run(*fit, "whole.net")
    with subprocess.Popen([*fit, "stopped.net"]) as process:
        eventually(Path("stopped.checkpoint").exists)
        process.kill()
    assert not run(*fit, "stopped.net").out.startswith("step 4 ")
    assert Path("stopped.net").read_bytes() == Path("whole.net").read_bytes()
    assert Path("whole.net").read_bytes() != (ROOT / "classifiers/screen.net").read_bytes()
