version: 1
operators:
  - op: rand
    doc: Uniform values in [0, 1); by default f32, on the CPU.
    dtypes: floating
    let:
      top: value_below(1, working)
    random:
      shape: size
      draws: {u: uniform}
      expr: min(u, top)
    aten: [rand.default, rand.generator]
    samples:
      - {size: [2, 3, 5]}
      - {size: []}
      - {size: [0, 3]}
      - {size: [4101]}
      - {size: [2, -1]}

  - op: uniform
    doc: Fills self with uniform values in [from, to).
    dtypes: floating
    let:
      largest: value_below(inf, working)
      span: to - from_
      top: max(value_below(to, working), from_)
    check:
      from_ <= to: from ({from_}) must not exceed to ({to})
      abs(from_) <= largest and abs(to) <= largest and span <= largest:
        the range from {from_} to {to} is too wide for {working}
    random:
      draws: {u: uniform}
      expr: min(fma(u, span, from_), top)
    aten: [uniform_.default]
    samples:
      - {self: [2, 3, 5]}
      - {self: [3, 1367], from_: -2.5, to: 7.0}
      - {self: [], from_: 1.0, to: 1.0}
      - {self: [0, 3]}
      - {self: [3], from_: 2.0, to: 1.0}
      - {self: [3], from_: -3e38, to: 3e38}
      - {self: [3], to: nan}

  - op: uniform_of_shape
    doc: Uniform values in [min, max).
    dtypes: floating
    let:
      largest: value_below(inf, working)
      span: to - from_
      top: max(value_below(to, working), from_) if from_ <= to else from_
    check:
      abs(from_) <= largest and abs(to) <= largest and abs(span) <= largest:
        the range from {from_} to {to} is too wide for {working}
    random:
      shape: shape
      device: place
      draws: {u: uniform}
      expr: min(fma(u, span, from_), top)
      seed: seed
    phi:
      uniform: {from_: float(min), to: float(max)}
    samples:
      - {shape: [2, 3, 5], dtype: T, min: -1.0, max: 7.0, seed: 0}
      - {shape: [4101], dtype: T, min: 0, max: 1, seed: 5}
      - {shape: [], dtype: T, min: 2.0, max: 1.0, seed: 0}
      - {shape: [2, -1], dtype: T, min: 0, max: 1, seed: 0}

  - op: uniform_like
    doc: Uniform values in [min, max), in a new tensor like x. As in Paddle, there is no diagonal.
    dtypes: floating
    let:
      largest: value_below(inf, working)
      span: to - from_
      top: max(value_below(to, working), from_) if from_ <= to else from_
    check:
      abs(from_) <= largest and abs(to) <= largest and abs(span) <= largest:
        the range from {from_} to {to} is too wide for {working}
      diag_num >= 0 and diag_step >= 0:
        diag_num ({diag_num}) and diag_step ({diag_step}) must not be negative
    random:
      draws: {u: uniform}
      expr: min(fma(u, span, from_), top)
      seed: seed
    phi:
      uniform_inplace: {from_: min, to: max, ignore: diag_val}
    samples:
      - {x: [2, 3, 5]}
      - {x: [3, 1367], seed: 5, diag_num: 2, diag_step: 1}
      - {x: []}
