version: 1
operators:
  - op: isclose
    doc: >
      Whether self equals other, or differs from it by a finite amount of at most
      atol + rtol * |other|. With equal_nan, NaN is close to NaN.
    dtypes: real
    promote: common if rtol == 0 and atol == 0 else to_floating(common)
    check:
      self.dtype == other.dtype: self is {self.dtype} but other is {other.dtype}
      rtol >= 0: rtol must be at least 0, not {rtol}
      atol >= 0: atol must be at least 0, not {atol}
    expr:
      distance: stored(abs(self - other))
      is_near: is_finite(distance) and distance <= stored(atol + stored(rtol * abs(other)))
      are_nan: equal_nan and is_nan(self) and is_nan(other)
      is_close: self == other or (is_near or are_nan if working.is_floating else False)
    aten: [isclose.default]
    phi:
      isclose:
        self: x
        other: y
        rtol: float(rtol)
        atol: float(atol)
        promotion: none
        with:
          check:
            x.shape == y.shape: x has shape {x.shape} but y has shape {y.shape}
    samples:
      - {rtol: 0.5, atol: 1.0}
      - {rtol: 0.0, atol: 0.0}
      - {rtol: -1.0}
      - {atol: -1.0}
      - self: {values: [.nan, .nan, 1, .inf]}
        other: {values: [.nan, 1, .nan, .inf]}
        equal_nan: true

  - op: allclose
    doc: Whether isclose holds for every element. A host read.
    dtypes: real
    compose: int(item(all(isclose(self, other, rtol, atol, equal_nan)))) != 0
    aten: [allclose.default]
    samples:
      - {self: [2, 3], other: [3], atol: 20.0}
      - {self: [2, 3], other: [3]}
      - {self: [0], other: [0]}
      - {self: {values: [1, .nan]}, other: {values: [1, .nan]}, equal_nan: true}
