version: 1
operators:
  - op: sigmoid_backward
    doc: The gradient of sigmoid, from its output.
    dtypes: floating
    expr: grad_output * (1 - output) * output
    aten: [sigmoid_backward.default]

  - op: tanh_backward
    doc: The gradient of tanh, from its output.
    dtypes: floating
    expr: grad_output * (1 - output * output)
    aten: [tanh_backward.default]

  - op: silu_backward
    doc: The gradient of silu.
    dtypes: floating
    expr:
      gate: sigmoid(self)
      gradient: grad_output * gate * (1 + self * (1 - gate))
    aten: [silu_backward.default]

  - op: gelu_backward
    doc: The gradient of gelu; approximate is "none" or "tanh".
    dtypes: floating
    switch: approximate
    cases:
      none:
        expr:
          density: exp(-0.5 * self * self) * (1 / sqrt(2 * pi))
          gradient: grad_output * (normal_cdf(self) + self * density)
      tanh:
        expr:  # (1 + tanh(u)) / 2 is sigmoid(2 * u), whose lower tail has no cancellation
          bend: 0.044715 * self * self
          tail: sigmoid(-sqrt(8 / pi) * abs(self) * (1 + bend))
          density: tail * (1 - tail) * sqrt(8 / pi) * (1 + 3 * bend)
          gradient: grad_output * (where(self > 0, 1 - tail, tail) + self * density)
    aten: [gelu_backward.default]

  - op: elu_backward
    doc: The gradient of elu, from its input or, with is_result, from its result.
    dtypes: floating
    check:
      not is_result or alpha >= 0:
        with an alpha of {alpha}, the result does not show the input's sign
    expr:
      x: self_or_result
      exponential: x + alpha * scale if is_result else alpha * scale * exp(input_scale * x)
      gradient: grad_output * where(x <= 0, input_scale * exponential, scale)
    aten: [elu_backward.default]
