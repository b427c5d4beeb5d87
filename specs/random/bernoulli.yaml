version: 1
operators:
  - op: bernoulli
    doc: Each element of self becomes 1 with the probability p, and otherwise 0.
    promote: floating
    dtypes: floating
    check:
      0 <= p <= 1: p must be in [0, 1], but is {p}
    random:
      draws: {u: uniform}
      expr: u < p
      stored_as: self.dtype
    aten: [bernoulli_.float]
    samples:
      - {self: [2, 3, 5]}
      - {self: [3, 1367], p: 0.9}
      - {self: [], p: 1.0}
      - {self: [0, 3]}
      - {self: [3], p: 1.5}
      - {self: [3], p: nan}

  - op: bernoulli_each
    doc: Each element of self becomes 1 with its own probability in p, and otherwise 0.
    promote: floating
    dtypes: floating
    check:
      p.dtype.is_floating: p must be floating, but is {p.dtype}
    random:
      draws: {u: uniform}
      expr: u < p
      require: 0 <= p <= 1
      stored_as: self.dtype
    aten: [bernoulli_.Tensor]
    phi:
      bernoulli:
        self: x
        p: x
        samples:
          - {x: {shape: [2, 3, 5], range: [0, 1]}}
          - {x: {shape: [3, 1367], range: [0, 1]}}
          - {x: {shape: [], range: [0, 1]}}
          - {x: [0, 3]}
          - {x: {values: [0.5, 1.5]}}
    samples:
      - {self: [2, 3, 5], p: {shape: [2, 3, 5], dtype: f32, range: [0, 1]}}
      - {self: [3, 1367], p: {shape: [3, 1], dtype: f16, range: [0, 1]}}
      - {self: [3], p: {shape: [], dtype: f64, range: [0, 1]}}
      - {self: [3], p: {shape: [2, 3], dtype: f32, range: [0, 1]}}
      - {self: [3], p: {values: [1, 0, 1], dtype: i32}}
      - {self: [3], p: {values: [0.5, 1.5, 0.5], dtype: f32}}
