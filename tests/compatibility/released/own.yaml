# A user's library of release 0.1. program.inc calls it.
version: 1
operators:
  - op: leaky
    signature: leaky(Tensor self, float slope=0.5) -> Tensor
    dtypes: f32
    check: {slope < 1: "slope is {slope}"}
    expr: where(self < 0, self * slope, self)

  - op: divided
    signature: divided(Tensor self, Tensor other) -> (Tensor quotient, Tensor rest)
    dtypes: i64
    expr:
      quotient: self // other
      rest: self - quotient * other

  - op: mean_square
    signature: mean_square(Tensor self, int[1] dim=[], bool keepdim=False) -> Tensor
    dtypes: f32
    promote: floating
    reduce: {combine: sum, map: self * self, finish: total / count}

  - op: shifted
    signature: shifted(Tensor self, int by=1) -> Tensor
    let: {last: self.rank - 1}
    index: {axes: d == last, source: i - by, fill: 9}

  - op: scaled
    signature: scaled(Tensor self, str? by=None) -> Tensor
    switch: by
    cases:
      None: {compose: leaky(self)}
      top: {compose: "self / amax(self)"}
