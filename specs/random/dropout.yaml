version: 1
operators:
  - op: native_dropout
    doc: >-
      Zeroes each element with the probability p and scales the others by 1 / (1 - p), unless train
      is false. The mask tells which were kept.
    dtypes: floating
    let:
      kept: 1 - p
      scale: 1 / kept if kept > 0 else 0.0
    check:
      0 <= p <= 1: p must be in [0, 1], but is {p}
    random:
      draws: {u: uniform}
      expr:
        keep: u < kept
        output: input * where(keep, scale, 0)
        mask: keep
    switch: train
    cases:
      None: {}
      true: {}
      false:
        dtypes: real
        let: {}
        check: {}
        compose:
          output: clone(input)
          mask: ones_like(input, dtype=bool)
    aten: [native_dropout.default]
    samples:
      - {input: [2, 3, 5], p: 0.25, train: true}
      - {input: [3, 1367], p: 0.5, train: null}
      - {input: [], p: 1.0, train: true}
      - {input: [3], p: 1.5, train: true}
      - {input: [3], p: 1.5, train: false}
