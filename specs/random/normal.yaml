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
    samples:
      - {self: [2, 3, 5]}
      - {self: [3, 1367], mean: -2.5, std: 7.0}
      - {self: [], std: 0.0}
      - {self: [3], std: -1.0}
      - {self: [3], std: nan}
