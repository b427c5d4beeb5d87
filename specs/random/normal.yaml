version: 1
operators:
  - op: randn
    doc: Normal values of mean 0 and variance 1; by default f32, on the CPU.
    dtypes: floating
    random:
      shape: size
      draws: {z: normal}
      expr: z
    aten: [randn.default, randn.generator]
    samples:
      - {size: [2, 3, 5]}
      - {size: []}
      - {size: [4101]}
      - {size: [2, -1]}

  - op: normal
    doc: Fills self with normal values of this mean and standard deviation.
    dtypes: floating
    check:
      std >= 0: std must not be negative, but is {std}
    random:
      draws: {z: normal}
      expr: fma(z, std, mean)
    aten: [normal_.default]
    phi:
      gaussian_inplace:
        self: x
        with:
          check: {}
          random: {draws: {z: normal}, expr: "fma(z, std, mean)", seed: seed}
        samples:
          - {x: [2, 3, 5]}
          - {x: [3, 1367], mean: -2.5, std: 7.0, seed: 5}
          - {x: [], std: -1.0}
    samples:
      - {self: [2, 3, 5]}
      - {self: [3, 1367], mean: -2.5, std: 7.0}
      - {self: [], std: 0.0}
      - {self: [3], std: -1.0}
      - {self: [3], std: nan}

  - op: gaussian
    doc: Normal values of this mean and standard deviation.
    dtypes: floating
    random:
      shape: shape
      device: place
      draws: {z: normal}
      expr: fma(z, std, mean)
      seed: seed
    phi: [gaussian]
    samples:
      - {shape: [2, 3, 5], mean: 0.0, std: 1.0, seed: 0, dtype: T}
      - {shape: [4101], mean: -2.5, std: 7.0, seed: 5, dtype: T}
      - {shape: [], mean: 0.0, std: 0.0, seed: -1, dtype: T}
      - {shape: [2, -1], mean: 0.0, std: 1.0, seed: 0, dtype: T}
