version: 1
operators:
  - op: exponential
    doc: Exponential values of the rate lambd, in a tensor like self.
    dtypes: floating
    check:
      lambd > 0: lambd must be positive, but is {lambd}
    random:
      draws: {e: exponential}
      expr: e / lambd
    aten: [exponential.default]
    phi:
      exponential_:
        self: x
        lambd: lam
        in_place: {out: x}
        with: {check: {}}
        samples:
          - {x: [2, 3, 5], lam: 1.0}
          - {x: [3, 1367], lam: 0.25}
          - {x: [], lam: -1.0}
    samples:
      - {self: [2, 3, 5]}
      - {self: [3, 1367], lambd: 0.25}
      - {self: [], lambd: inf}
      - {self: [3], lambd: 0.0}

  - op: randperm
    doc: The integers from 0 to n - 1 in a random order; by default i64, on the CPU.
    promote: value_or(dtype, i64)
    dtypes: [integer, floating]
    let:
      most: >-
        128 if working == i8 else 256 if working == u8 else 2 ** 15 if working == i16
        else 2 ** 31 if working == i32 else 2 ** 11 + 1 if working == f16
        else 2 ** 24 + 1 if working == f32 else n
    check:
      n >= 0: n must not be negative, but is {n}
      n <= most: "{working} cannot hold all of the integers below n, which is {n}"
    compose:
      keys: rand([n], generator=generator, dtype=f64, device=device)
      out: _to_copy(argsort(keys), dtype=working, pin_memory=pin_memory)
    aten: [randperm.default, randperm.generator]
    phi:
      randperm:
        device: place
        samples:
          - {n: 100, dtype: T}
          - {n: 0, dtype: i64}
          - {n: 4101, dtype: i32}
          - {n: -1, dtype: i64}
    samples:
      - {n: 100}
      - {n: 0}
      - {n: 1}
      - {n: 4101}
      - {n: -1}
      - {n: 257, dtype: u8}
      - {n: 2050, dtype: f16}

  - op: multinomial
    doc: >-
      Draws num_samples indices from each row of self, in proportion to its elements, which must be
      finite, not negative and not all 0.
    dtypes: floating
    let:
      categories: self.shape[-1]
      weights: relative_weights(self, amax(self, -1, keepdim=True))
    check:
      1 <= self.rank <= 2: self must have 1 or 2 dimensions, but has {self.rank}
      num_samples > 0: num_samples must be positive, but is {num_samples}
      value_or(out.dtype, i64) == i64: out must be i64
      0 < categories <= 2 ** 24: self must have 1 to 2^24 categories, but has {categories}
      replacement or num_samples <= categories:
        cannot draw {num_samples} of {categories} categories without replacement
    switch: replacement
    cases:
      # The first to arrive in a race, each after an exponential time at its own rate.
      false:
        compose:
          speeds: weights / exponential(weights, generator=generator)
          out: >-
            argmax(speeds, -1, keepdim=True) if num_samples == 1
            else topk(speeds, num_samples).indices
      # Integer totals are exact, so they are the same in any order of adding.
      true:
        compose:
          running: cumsum(weights * (2 ** 62 / categories), -1, dtype=i64)
          fractions: >-
            rand(self.shape[:-1] + [num_samples], generator=generator, dtype=f64,
                 device=self.device)
          out: pick_categories(running, fractions)
    aten: [multinomial.default]
    phi:
      multinomial:
        self: x
        with:
          let:
            categories: self.shape[-1]
            largest: amax(self, -1, keepdim=True)
            # A row with fewer positive weights than samples fails as a row of zeros does.
            weights: >-
              relative_weights(self, largest if replacement or num_samples == 1
                               else largest * ge(sum(gt(self, 0), [-1], True), num_samples))
        samples:
          - {x: {shape: [3, 7], range: [0.1, 1]}, num_samples: 4}
          - {x: {shape: [1367], range: [0.1, 1]}}
          - {x: {shape: [2, 3], range: [0.1, 1]}, num_samples: 9, replacement: true}
          - {x: {shape: [2, 3], range: [0.1, 1]}, num_samples: 9}
          - {x: {values: [0, 1, 0]}, num_samples: 2}
          - {x: {values: [1, -1, 1]}}
          - {x: {shape: [0, 3], range: [0.1, 1]}}
    samples:
      - {self: {shape: [3, 7], range: [0.1, 1]}, num_samples: 4}
      - {self: {shape: [1367], range: [0.1, 1]}, num_samples: 1}
      - {self: {shape: [2, 3], range: [0.1, 1]}, num_samples: 9, replacement: true}
      - {self: {shape: [2, 3], range: [0.1, 1]}, num_samples: 9}
      - {self: {shape: [0, 3], range: [0.1, 1]}, num_samples: 2}
      - {self: {shape: [2, 2, 3], range: [0.1, 1]}, num_samples: 1}
      - {self: {shape: [3], range: [0.1, 1]}, num_samples: 0}
      - {self: {values: [1, -1, 1]}, num_samples: 1}
      - {self: {values: [0, 0, 0]}, num_samples: 1, replacement: true}
