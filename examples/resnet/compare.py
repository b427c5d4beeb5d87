"""Classifies an image with the resnet program and with timm, and compares the logits.

Exits with 1 if they differ by more than rounding. Needs torch, timm and Pillow.
"""

import argparse
import subprocess
import sys
import tempfile
from pathlib import Path

import numpy
import timm
import torch
from PIL import Image
from safetensors.torch import save_file

# Of the largest logit. The program folds each batch norm into its filters, so it rounds otherwise.
_TOLERANCES = {"f32": 1e-5, "f16": 1e-2, "bf16": 8e-2}


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(description=__doc__)
    add = parser.add_argument
    add("program", type=Path, help="the built resnet")
    add("image", type=Path, help="in any format that Pillow reads")
    add("--model", default="resnet18.a1_in1k", help="timm's name")
    add("--weights", type=Path, help="a safetensors file, in place of a download")
    add("--device", choices=("cuda", "cpu"), default="cuda")
    add("--dtype", choices=tuple(_TOLERANCES), default="f32")
    return parser


def _network_input(image: Image.Image) -> torch.Tensor:
    side = min(image.size) * 95 // 100
    left, top = ((size - side) // 2 for size in image.size)
    pixels = torch.tensor(numpy.array(image.crop((left, top, left + side, top + side))))
    x = torch.nn.functional.adaptive_avg_pool2d(pixels.permute(2, 0, 1)[None].double() / 255, 224)
    statistics = timm.data.IMAGENET_DEFAULT_MEAN, timm.data.IMAGENET_DEFAULT_STD
    mean, spread = (torch.tensor(each).view(3, 1, 1) for each in statistics)
    return (x - mean) / spread


def _logits_of_program(
    options: argparse.Namespace, model: torch.nn.Module, image: Image.Image, scratch: Path
) -> torch.Tensor:
    weights, picture = scratch / "model.safetensors", scratch / "image.ppm"
    labels, logits = scratch / "labels.txt", scratch / "logits.npy"
    save_file(model.state_dict(), weights)
    image.save(picture)
    labels.write_text("\n".join(timm.data.ImageNetInfo().label_descriptions()))
    command = [options.program, weights, picture, "--labels", labels, "--logits", logits]
    subprocess.run([*command, "--device", options.device, "--dtype", options.dtype], check=True)
    return torch.tensor(numpy.load(logits))


def main() -> int:
    options = _parser().parse_args()
    model = timm.create_model(
        options.model, pretrained=not options.weights, checkpoint_path=options.weights
    )
    image = Image.open(options.image).convert("RGB")
    with tempfile.TemporaryDirectory() as scratch:
        ours = _logits_of_program(options, model, image, Path(scratch))
    with torch.inference_mode():
        theirs = model.eval().double()(_network_input(image))
    difference, largest = float((ours - theirs).abs().max()), float(theirs.abs().max())
    print(f"timm in float64 says class {int(theirs.argmax())}")
    print(f"Logits of up to {largest:.1f} differ by at most {difference:.2g}")
    return 0 if difference <= _TOLERANCES[options.dtype] * largest else 1


if __name__ == "__main__":
    sys.exit(main())
