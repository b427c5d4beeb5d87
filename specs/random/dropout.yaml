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
      clears: false
    check:
      0 <= p <= 1: p must be in [0, 1], but is {p}
    random:
      draws: {u: uniform}
      expr:
        keep: u < kept
        output: where(clears and not keep, 0, input * where(keep, scale, 0))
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

  - op: dropout
    doc: >-
      Zeroes each element with the probability p. Mode upscale_in_train divides the others by 1 - p;
      any other mode multiplies by 1 - p instead when is_test. The mask is None when is_test.
    dtypes: floating
    let:
      kept: 1 - float(p)
      upscales: mode == 'upscale_in_train'
      scale: 1.0 if not upscales else 1 / kept if kept > 0 else 0.0
      clears: true
    switch: is_test
    cases:
      false:
        # This is native_dropout's expression, so the two share their kernels.
        random:
          draws: {u: uniform}
          expr:
            keep: u < kept
            output: where(clears and not keep, 0, input * where(keep, scale, 0))
            mask: keep
          seed: seed_in(seed_tensor) if seed_tensor is not None else seed if fix_seed else 0
          mask_dtype: u8
      true:
        compose:
          output: clone(input) if upscales else input * kept
          mask: None
    phi:
      dropout: {input: x, optional: [seed_tensor]}
    samples:
      - {input: [6, 5], p: 0.25}
      - {input: [3, 1367], mode: upscale_in_train, seed: 3, fix_seed: true}
      - {input: [3, 4], is_test: true, mode: upscale_in_train}
      - {input: [3, 4], seed_tensor: {values: [7], dtype: i32}}
      - {input: [], p: 1.0}
      - {input: [0, 3]}
