version: 1
operators:
  - op: bincount
    doc: >
      How often each integer from 0 on occurs in x, or the sum of its weights, which is f32 for f32
      weights and otherwise f64. A host read.
    let:
      length: max(int(item(amax(x))) + 1 if x.numel > 0 else 0, int(minlength))
    check:
      x.rank == 1 and (x.dtype == i32 or x.dtype == i64):
        x must be a vector of i32 or i64, not {x.dtype} of shape {x.shape}
      weights is None or weights.shape == x.shape: weights must have the shape {x.shape} of x
      weights is None or not weights.dtype.is_complex: weights must be real
      minlength >= 0: minlength must not be negative, but is {minlength}
      x.numel == 0 or int(item(amin(x))) >= 0: x must not hold a negative value
    compose: >
      tally(x, 0, length) if weights is None or x.numel == 0
      else _bin_sums(x, to(weights, f32 if weights.dtype == f32 else f64), length)
    phi: {bincount: {optional: [weights]}}
    samples:
      - {x: {shape: [40], dtype: i64, range: [0, 9]}, weights: [40]}
      - {x: {shape: [9000], dtype: i64, range: [0, 10000]}}
      - {x: {values: [1, 1, 3], dtype: i32}, minlength: 6}
      - {x: {shape: [0], dtype: i64}, minlength: 3}
      - {x: {values: [1, -1], dtype: i64}}
      - {x: {values: [1], dtype: i64}, minlength: -1}
      - {x: {values: [[1]], dtype: i64}}
      - {x: {values: [1, 2], dtype: i64}, weights: [3]}

  - op: int_bincount
    doc: >
      How often each integer of [low, high) occurs in x. dtype is Paddle's number for that of the
      counts: 7 for i32, or 9 for i64.
    check:
      low < high: low must be less than high, but they are {low} and {high}
      dtype == 7 or dtype == 9: dtype must be 7 (i32) or 9 (i64), not {dtype}
    compose: to(tally(x, low, high), i32 if dtype == 7 else i64)
    phi: [int_bincount]
    samples:
      - {x: {shape: [5, 40], dtype: i64, range: [-6, 9]}, low: -3, high: 5, dtype: 9}
      - {x: {shape: [20000], dtype: i32, range: [0, 9000]}, low: 0, high: 8500, dtype: 7}
      - {x: {shape: [0], dtype: i64}, low: 0, high: 2, dtype: 9}
      - {x: {shape: [3], dtype: i64}, low: 2, high: 2, dtype: 9}
      - {x: {shape: [3], dtype: i64}, low: 0, high: 2, dtype: 10}
      - {x: [3], low: 0, high: 2, dtype: 9}

  - op: histogram
    doc: >
      How many elements fall into each of so many equal bins from min to max, or over the data's own
      range if those are equal. With weight or density the result is f32.
    dtypes: [i32, i64, floating]
    promote: input.dtype
    let:
      wide: promote_types(working, f32) if working.is_floating else i64
      lower: min if working.is_floating else int(min) * 1.0
      upper: max if working.is_floating else int(max) * 1.0
      is_given: lower != upper or input.numel == 0
    check:
      bins >= 1: bins must be at least 1, not {bins}
      -inf < min <= max < inf: min and max must be finite and in order, but are {min} and {max}
      weight is None or (weight.shape == input.shape and weight.dtype == input.dtype):
        weight must be {input.dtype} of shape {input.shape}, as input is
    compose:
      least: new_full(input, [], lower, dtype=wide) if is_given else to(amin(input), wide)
      most: new_full(input, [], upper, dtype=wide) if is_given else to(amax(input), wide)
      places: flatten(to(_bin_of(to(input, wide), least, most, bins), i64))
      counts: >
        tally(places, 0, bins) if weight is None
        else narrow(_bin_sums(places, flatten(to(weight, f32)), bins + 1), 0, 0, bins)
      out: >
        to(_density(to(counts, f64), sum(counts, dtype=f64), least, most, bins), f32) if density
        else counts
    phi: {histogram: {optional: [weight]}}
    samples:
      - {input: [3, 70], bins: 7, min: -3, max: 2.5}
      - {input: [3, 70], weight: {shape: [3, 70], range: [1, 4]}, bins: 5}
      - {input: [3, 70], weight: {shape: [3, 70], range: [1, 4]}, bins: 5, min: -2, max: 3,
         density: true}
      - {input: {values: [1, 1]}, bins: 4, density: true}
      - {input: {values: [0, 1, 2, 4, nan, inf]}, bins: 4, max: 4}
      - {input: [], bins: 3}
      - {input: [0], bins: 3}
      - {input: [3], bins: 0}
      - {input: [3], bins: 2, min: 1, max: 0}
      - {input: [3], weight: [2], bins: 2}

  - op: _bin_of
    doc: >-
      A step of phi::histogram. Each element's bin, or bins for one outside [least, most]. A range
      of one point is widened by 1 on each side.
    signature: _bin_of(Tensor self, Tensor least, Tensor most, int bins) -> Tensor
    dtypes: [i64, f32, f64]
    tuned: false
    expr:
      low: least - (least == most)
      high: most + (least == most)
      scaled: (self - low) * bins
      place: floor(scaled / (high - low)) if working.is_floating else scaled // max(high - low, 1)
      out: min(place, bins - 1) if low <= self <= high and is_finite(high - low) else bins
    examples:
      - {self: [0, 1.5, 4, 5], least: 0, most: 4, bins: 4, expect: [0, 1, 3, 4]}

  - op: _density
    doc: A step of phi::histogram. The heights of bars whose areas sum to 1.
    signature: _density(Tensor self, Tensor total, Tensor least, Tensor most, int bins) -> Tensor
    dtypes: [f64]
    expr: self * bins / (total * (2 if least == most else most - least))
    examples:
      - {self: [1, 3], total: 4, least: 0, most: 4, bins: 2, expect: [0.125, 0.375]}

  - op: _bin_sums
    doc: A step of phi::bincount and phi::histogram. The sum of the weights in each bin.
    signature: _bin_sums(Tensor places, Tensor weights, int bins) -> Tensor
    scatter: {values: weights, slices: places, shape: "[bins]", combine: sum}
    examples:
      - {places: {values: [2, 0, 2], dtype: i64}, weights: [1, 2, 4], bins: 3, expect: [2, 0, 5]}

  - op: _bucket_of
    doc: A step of phi::auc. The number of thresholds that a probability reaches.
    signature: _bucket_of(Tensor self, int thresholds) -> Tensor
    dtypes: [f32, f64]
    tuned: false
    expr: floor(probability(self) * thresholds)
    examples:
      - {self: [0, 0.6, 1], thresholds: 4, expect: [0, 2, 4]}
