version: 1
operators:
  - op: poisson
    doc: A Poisson count for each rate in x. A rate that is not positive gives 0.
    promote: f64
    dtypes: f64
    tuned: false
    check:
      x.dtype.is_floating: x must be floating, not {x.dtype}
    random:
      draws: {u: uniform}
      expr: poisson(u, x)
      stored_as: x.dtype
    phi: [poisson]
    samples:
      - {x: {shape: [2, 3, 5], range: [0, 20]}}
      - {x: {shape: [3, 1367], dtype: f32, range: [0, 2000]}}
      - {x: {values: [0, -1, .nan]}}
      - {x: []}
      - {x: [0, 3]}

  - op: binomial
    doc: The i64 number of successes in count tries, each of the probability prob.
    promote: f64
    dtypes: f64
    tuned: false
    check:
      count.dtype.is_floating and prob.dtype == count.dtype:
        count and prob must have one floating dtype, not {count.dtype} and {prob.dtype}
      count.shape == prob.shape: count {count.shape} and prob {prob.shape} must have one shape
    random:
      draws: {u: uniform}
      expr: binomial(u, count, prob)
      stored_as: i64
    phi: [binomial]
    samples:
      - {count: {shape: [2, 3, 5], range: [0, 60]}, prob: {shape: [2, 3, 5], range: [0, 1]}}
      - {count: {shape: [4101], range: [0, 5000]}, prob: {shape: [4101], range: [-0.1, 1.1]}}
      - {count: [], prob: []}
      - {count: [2], prob: [1]}

  - op: standard_gamma
    doc: A gamma value of scale 1 for each shape in x; at least the dtype's least normal value.
    promote: f64
    dtypes: f64
    tuned: false
    let:
      least: 2 ** -14 if x.dtype == f16 else 2 ** -1022 if x.dtype == f64 else 2 ** -126
    check:
      x.dtype.is_floating: x must be floating, not {x.dtype}
    random:
      draws: {u: uniform}
      expr: max(gamma(u, x), least)
      stored_as: x.dtype
    phi: [standard_gamma]
    samples:
      - {x: {shape: [2, 3, 5], range: [0, 4]}}
      - {x: {shape: [3, 1367], range: [0, 2]}}
      - {x: {values: [0, -1, 1000]}}
      - {x: [0, 3]}

  - op: truncated_gaussian_random
    doc: Normal values of this mean and standard deviation, given that they lie in [a, b].
    promote: f64
    dtypes: f64
    tuned: false
    let:
      spread: abs(std)
      low: (a - mean) / spread if spread > 0 else 0.0
      high: (b - mean) / spread if spread > 0 else 0.0
    check:
      stored.is_floating: dtype must be floating, not {stored}
    random:
      shape: shape
      device: place
      draws: {u: uniform}
      expr: max(min(fma(truncated_normal(u, low, high), spread, mean), b), a)
      seed: seed
      dtype: f64
      stored_as: stored
    phi:
      truncated_gaussian_random: {stored: dtype}
    samples:
      - {shape: [2, 3, 5], mean: 0.0, std: 1.0, seed: 0, a: -2.0, b: 2.0}
      - {shape: [4101], mean: 1.0, std: 0.5, seed: 5, a: 2.0, b: 9.0, stored: f64}
      - {shape: [4101], mean: 0.0, std: 3.0, seed: 0, a: -1.0, b: 0.5, stored: f64}
      - {shape: [], mean: 0.0, std: 0.0, seed: 0, a: -2.0, b: 2.0}
      - {shape: [2, -1], mean: 0.0, std: 1.0, seed: 0, a: -2.0, b: 2.0}

  - op: randint
    doc: Integers from low up to high, which is left out.
    dtypes: [i32, i64]
    tuned: false
    check:
      low < high: low ({low}) must be less than high ({high})
      fits(low, i32) and fits(high, i32): low ({low}) and high ({high}) must fit in 32 bits
    random:
      shape: shape
      device: place
      draws: {word: bits}
      expr: integer_between(word, low, high)
    phi: [randint]
    samples:
      - {low: -3, high: 7, shape: [2, 3, 5]}
      - {low: -2147483648, high: 2147483647, shape: [4101], dtype: i32}
      - {low: -2147483649, high: 0, shape: [2], dtype: i32}
      - {low: 0, high: 1, shape: []}
      - {low: 3, high: 3, shape: [2]}

  - op: random
    doc: Whole numbers in [from, to), in a new tensor like x.
    promote: i64
    dtypes: [i32, i64]
    tuned: false
    let:
      # Where the dtype cannot hold a bound, rounding must not carry a value past it.
      floating: to_floating(x.dtype)
      first: float(cast_number(from_, floating))
      last: float(cast_number(to - 1.0, floating))
      low: >-
        from_ if not x.dtype.is_floating
        else int(first if first >= from_ else -value_below(-float(from_), x.dtype))
      high: >-
        to if not x.dtype.is_floating else 1 + int(last if last < to else value_below(to, x.dtype))
    check:
      low < high: "{x.dtype} has no whole number from {from_} up to {to}"
    random:
      draws: {word: bits}
      expr: integer_between(word, low, high)
      stored_as: x.dtype
    phi: [random]
    samples:
      - {x: [2, 3, 5], from_: 0, to: 2}
      - {x: {shape: [3, 1367], dtype: f16}, from_: -5000, to: 5000}
      - {x: [], from_: -9223372036854775808, to: 9223372036854775807}
      - {x: [2], from_: 5, to: 5}

  - op: rrelu
    doc: >-
      Scales each negative element by its own uniform slope in [lower, upper], or when is_test by
      the middle of the two. The noise holds each element's factor.
    dtypes: floating
    let:
      span: upper - lower
    check:
      0 <= lower <= upper <= 1: lower ({lower}) and upper ({upper}) must be in order within [0, 1]
    switch: is_test
    cases:
      false:
        tuned: false
        random:
          draws: {u: uniform}
          expr:
            factor: where(x < 0, fma(u, span, lower), 1)
            out: x * factor
            noise: factor
      true:
        compose:
          out: leaky_relu(x, (lower + upper) / 2)
          noise: masked_fill(ones_like(x), lt(x, 0), (lower + upper) / 2)
    phi: [rrelu]
    samples:
      - {x: [2, 3, 5]}
      - {x: [3, 1367], lower: 0.25, upper: 0.75}
      - {x: []}
      - {x: [3], lower: 0.5, upper: 0.25}
