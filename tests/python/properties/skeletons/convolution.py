"""Every pass is a product for each tap of the filter, between a wide image and a narrow one."""

import math

import numpy as np

from tests.python.properties import dtypes
from tests.python.properties.case import Case, Result


class Layer:
    """A plain convolution reads the wide image, and a transposed one writes it."""

    def __init__(self, draw):
        axes, self.is_transposed = draw.pick((2, 2, 2, 2, 1, 3)), draw.one_in(5)
        widest = math.isqrt(draw.elements) // 2
        self.groups, each = draw.pick((1, 1, 2, 3)), [draw.size(widest) for _ in range(2)]
        if draw.one_in(3):
            self.groups, each = draw.size(2 * widest), [1, draw.pick((1, 1, 1, 2))]
        room = max(9, draw.elements // (self.groups * max(each)))
        images, *plane = draw.shape(1 + axes, 1 + axes, empty=False, elements=room)

        self.kernel = [draw.pick((1, 3, 3, 5, 7)[: 5 if axes < 3 else 3])] * axes
        self.stride, self.dilation = [draw.pick((1, 1, 2))] * axes, [1] * axes
        self.padding = [size // 2 for size in self.kernel]
        if draw.one_in(3):
            self.kernel, self.stride, self.dilation, self.padding = (
                [draw.between(low, high) for _ in plane]
                for low, high in ((1, 4), (1, 3), (1, 2), (0, 2))
            )
        spans = (np.array(self.kernel) - 1) * self.dilation + 1
        self.plane = np.maximum(plane, spans - 2 * np.array(self.padding))
        steps, left = np.divmod(self.plane + 2 * np.array(self.padding) - spans, self.stride)
        self.output_padding = (left * self.is_transposed).tolist()
        self.wide = (images, self.groups * each[0], *self.plane.tolist())
        self.narrow = (images, self.groups * each[1], *(steps + 1).tolist())
        self.weight = (self.narrow[1], each[0], *self.kernel)

    def options(self):
        window = [self.stride, self.padding, self.dilation]
        return [*window, self.is_transposed, self.output_padding, self.groups]

    def _taps(self):
        """Each tap, and the part of the padded wide image that it meets."""
        for tap in np.ndindex(*self.kernel):
            steps = zip(tap, self.dilation, self.stride, self.narrow[2:], strict=True)
            part = (slice(at * d, at * d + (count - 1) * s + 1, s) for at, d, s, count in steps)
            yield (..., *tap), (..., *part)

    def _padded(self, wide):
        padded = np.zeros((*self.wide[:2], *(self.plane + 2 * np.array(self.padding))))
        padded[self._unpadded()] = wide
        return padded

    def _unpadded(self):
        return (
            ...,
            *(slice(p, p + size) for p, size in zip(self.padding, self.plane, strict=True)),
        )

    def _grouped(self, image):
        return image.reshape(len(image), self.groups, image.shape[1] // self.groups, -1)

    def _matrices(self, weights):
        return weights.reshape(self.groups, -1, self.weight[1])

    def narrowed(self, wide, weight):
        padded = self._padded(wide)
        parts = (self._matrices(weight[t]) @ self._grouped(padded[p]) for t, p in self._taps())
        return sum(parts).reshape(self.narrow)

    def widened(self, narrow, weight):
        padded, grouped = self._padded(0), self._grouped(narrow)
        for tap, part in self._taps():
            terms = self._matrices(weight[tap]).swapaxes(1, 2) @ grouped
            padded[part] += terms.reshape(*self.wide[:2], *self.narrow[2:])
        return padded[self._unpadded()]

    def weight_gradient(self, wide, narrow):
        padded, grouped, gradient = self._padded(wide), self._grouped(narrow), np.zeros(self.weight)
        for tap, part in self._taps():
            terms = grouped @ self._grouped(padded[part]).swapaxes(2, 3)
            gradient[tap] = terms.sum(0).reshape(self.weight[:2])
        return gradient


def forward(draw):
    layer, dtype = Layer(draw), draw.dtype(dtypes.FLOATS)
    array = draw.tensor(layer.narrow if layer.is_transposed else layer.wide, dtype, reach=4)
    weight = draw.tensor(layer.weight, dtype, array, reach=4)
    sums = (layer.widened if layer.is_transposed else layer.narrowed)(array.values, weight.values)
    bias, result = None, Result(sums, dtype)
    if draw.flag():
        # On some paths the sums are rounded before the bias is added.
        bias = draw.tensor(sums.shape[1:2], dtype, reach=4)
        per_channel = bias.values.reshape(-1, *[1] * len(layer.kernel))
        result = Result(sums + per_channel, dtype, terms=sums, terms_dtype=dtype)
    args = [array, weight, bias, *layer.options()]
    return Case("aten.convolution.default", args, [result], {}, ("aten.convolution.out", "out"))


def backward(draw):
    layer, dtype = Layer(draw), draw.dtype(dtypes.FLOATS)
    wide, narrow, weight = (
        draw.tensor(shape, dtype, reach=4) for shape in (layer.wide, layer.narrow, layer.weight)
    )
    grad, array = (wide, narrow) if layer.is_transposed else (narrow, wide)
    gradients = [
        (layer.narrowed if layer.is_transposed else layer.widened)(grad.values, weight.values),
        layer.weight_gradient(wide.values, narrow.values),
        grad.values.sum((0, *range(2, len(grad.shape)))),
    ]
    args = [grad, array, weight, grad.shape[1:2], *layer.options(), [True] * 3]
    name, results = "aten.convolution_backward", [Result(values, dtype) for values in gradients]
    return Case(f"{name}.default", args, results, {}, (f"{name}.out", "out0", "out1", "out2"))


CONVOLUTION = (forward, backward)
