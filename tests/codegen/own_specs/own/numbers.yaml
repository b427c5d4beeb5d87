version: 1
operators:
  - op: awkward
    doc: "Ends in a backslash */ ü \\"
    signature: awkward(Tensor T, float lambda, int from=1, bool new=False, str out="a\b") -> Tensor
    dtypes: floating
    check:
      lambda_ > 0: '"{lambda_}" \n ??/ ü {{%s}} {out}'
    expr: where(new, -T, T) * lambda_ + from_

  - op: divide
    signature: divide(Tensor self, Tensor other) -> (Tensor quotient, Tensor rest)
    dtypes: [integer, floating]
    expr:
      rest: self % other
      quotient: self // other

  - op: one_of
    signature: one_of(Tensor self, Tensor other, int which) -> Tensor
    dtypes: [integer, floating]
    switch: which
    cases:
      0: {expr: "min(self, other)"}
      1: {expr: "max(self, other)"}
      2: {expr: "fmod(self, other)"}
      3: {expr: "clamp(round(self), -other, other) + 10 * sign(self)"}
      4: {expr: is_nan(self) or not is_finite(other), dtypes: real}
      5: {expr: (self & other) ^ ~abs(self), dtypes: integer}
      6: {compose: 1 - self * other}

  - op: length
    signature: length(Tensor self, int[1]? dim=None, bool keepdim=False) -> Tensor
    dtypes: floating
    promote: floating
    reduce: {map: self ** 2, combine: sum, finish: sqrt(total)}

  - op: smallest
    signature: smallest(Tensor self, int dim) -> (Tensor, Tensor)
    dtypes: real
    reduce:
      combine: argmin
      finish: {values: total, indices: index}

  - op: standardized
    signature: standardized(Tensor self, float epsilon=0) -> Tensor
    compose:
      moments: var_mean(self, -1, correction=0, keepdim=True)
      out: (self - moments.mean) / (moments.var + epsilon)
