"""From a seed to its case, and from a failing case to a smaller one."""

import time

import numpy as np

import libops
from tests.python.properties.check import WrongResultError, check
from tests.python.properties.draw import Draw
from tests.python.properties.forms import in_some_form
from tests.python.properties.skeletons import SKELETONS

NAMES = tuple(SKELETONS)


def skeleton_of(seed):
    return NAMES[seed % len(NAMES)]


class Trial:
    """The case of a seed, or of its skeleton with other choices."""

    def __init__(self, seed, scale=1, choices=None):
        self.seed, self.scale = seed, scale
        draw = Draw(seed, scale, choices)
        with np.errstate(all="ignore"):
            self.case = in_some_form(draw, draw.pick(SKELETONS[skeleton_of(seed)])(draw))
        self.choices = draw.choices
        self.fault = None
        self.was_refused = False

    def fails(self, device, call=libops.call):
        try:
            with np.errstate(all="ignore"):
                self.was_refused = check(self.case, device, call)
        except (WrongResultError, libops.Error) as error:
            self.fault = error
        return self.fault is not None

    def reduced(self, device, call=libops.call, seconds=2.0):
        """Lowers one choice at a time, for as long as the case still fails in the same way."""
        best, deadline, before = self, time.monotonic() + seconds, None
        while best is not before:
            before, position = best, 0
            while position < len(best.choices) and time.monotonic() < deadline:
                lower = best._with_lower_choice(position, device, call)
                best, position = (lower, position) if lower else (best, position + 1)
        return best

    def _with_lower_choice(self, position, device, call):
        choice = self.choices[position]
        for lower in sorted({0, choice // 2, choice - 1} if choice else ()):
            choices = [*self.choices[:position], lower, *self.choices[position + 1 :]]
            trial = Trial(self.seed, self.scale, choices)
            if trial.fails(device, call) and type(trial.fault) is type(self.fault):
                return trial
        return None

    def __str__(self):
        return f"{self.case}\n  {self.fault}"

    def report(self, device, call=libops.call):
        again = f"--seed {self.seed} --cases 1 --scale {self.scale} --device {device}"
        return (
            f"FAILED: python -m tests.python.properties {again}\n  {self}\n"
            f"  Reduced: {self.reduced(device, call)}"
        )


def can_use(device):
    try:
        libops.call("aten.full.default", [1], 0, dtype="f32", device=device)
        libops.synchronize(device)
    except libops.Error:
        return False
    return True
