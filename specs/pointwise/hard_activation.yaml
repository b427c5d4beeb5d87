version: 1
operators:
  - op: hardtanh
    doc: Clamps self between min_val and max_val, which for integers are truncated.
    dtypes: [integer, floating]
    casting: exact
    let:
      min_bound: min_val if working.is_floating else int(min_val)
      max_bound: max_val if working.is_floating else int(max_val)
    check:
      working != u8 or (min_bound >= 0 and max_bound >= 0):
        min_val and max_val cannot be negative for u8, as in {min_val} and {max_val}
    expr: clamp(self, min_bound, max_bound)
    aten: [hardtanh.default]
    phi:
      hardtanh: {self: x, min_val: t_min, max_val: t_max}
      relu6: {self: x, min_val: 0, max_val: 6}

  - op: hardtanh_backward
    doc: The gradient of hardtanh; grad_output, but 0 where self is at a limit or beyond.
    dtypes: floating
    expr: where(self <= min_val or self >= max_val, 0, grad_output)
    aten: [hardtanh_backward.default]
    samples:
      - {min_val: -1, max_val: 2}

  - op: hardsigmoid
    doc: Rises in a straight line from 0 at -3 to 1 at 3.
    dtypes: floating
    casting: exact
    expr: clamp(self + 3, 0, 6) * (1 / 6)
    aten: [hardsigmoid.default]
    phi:
      hardsigmoid:
        self: x
        with:
          expr: clamp(self * slope + offset, 0, 1)

  - op: hardsigmoid_backward
    doc: The gradient of hardsigmoid.
    dtypes: floating
    expr: where(abs(self) < 3, grad_output * 0.1666666716337204, 0)  # f32's 1/6, as in PyTorch
    aten: [hardsigmoid_backward.default]

  - op: hardswish
    doc: self * hardsigmoid(self)
    dtypes: floating
    casting: exact
    expr: self * (clamp(self + 3, 0, 6) * (1 / 6))
    aten: [hardswish.default]
    phi: {hardswish: {self: x}}

  - op: hardswish_backward
    doc: The gradient of hardswish.
    dtypes: floating
    expr: where(self <= -3, 0, where(self < 3, grad_output * (self * (1 / 3) + 0.5), grad_output))
    aten: [hardswish_backward.default]

  - op: leaky_relu
    doc: Scales the negative elements by negative_slope.
    dtypes: floating
    casting: exact
    expr: where(self > 0, self, self * negative_slope)
    aten: [leaky_relu.default]
    phi: {leaky_relu: {self: x}}

  - op: leaky_relu_backward
    doc: The gradient of leaky_relu, from its input or, with self_is_result, from its result.
    dtypes: floating
    operands: [self, grad_output]  # the result's strides follow self
    check:
      not self_is_result or negative_slope >= 0:
        with a negative_slope of {negative_slope}, the result does not show the input's sign
    expr: where(self > 0, grad_output, grad_output * negative_slope)
    aten: [leaky_relu_backward.default]
