"""examples/train against the same training in PyTorch."""

import subprocess
from pathlib import Path

import pytest

import libops

PROGRAM = Path(libops.__file__).resolve().parents[2] / "bin/train"


@pytest.mark.torch
def test_its_losses_follow_pytorchs(torch, device, tmp_path):
    from safetensors.torch import load_file

    saved = tmp_path / "start.safetensors"
    command = [PROGRAM, "--device", device, "--save", saved]
    printed = subprocess.run(command, check=True, capture_output=True, text=True).stdout
    losses = [float(line.split()[-1]) for line in printed.splitlines()]

    start = load_file(saved)
    batches = zip(
        start.pop("images").double().split(32), start.pop("labels").split(32), strict=True
    )
    parameters = {name: value.double().requires_grad_() for name, value in start.items()}
    optimizer = torch.optim.SGD(parameters.values(), lr=0.02, momentum=0.9)
    functional = torch.nn.functional

    def layer(name):
        return parameters[f"{name}.weight"], parameters[f"{name}.bias"]

    expected = []
    for x, labels in batches:
        for stage in ("first", "second"):
            x = functional.max_pool2d(functional.conv2d(x, *layer(stage), padding=1).relu(), 2)
        loss = functional.cross_entropy(
            functional.linear(x.flatten(1), *layer("classifier")), labels
        )
        optimizer.zero_grad()
        loss.backward()
        optimizer.step()
        expected.append(loss.item())

    print("largest difference:", max(abs(a - b) for a, b in zip(losses, expected, strict=True)))
    assert losses == pytest.approx(expected, abs=1e-4)
    assert losses[-1] < losses[0] / 10
