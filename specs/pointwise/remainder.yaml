version: 1
operators:
  - op: floor_divide
    doc: self / other, rounded down. An integer division by zero is an error.
    dtypes: [integer, floating]
    expr: self // other
    aten: [floor_divide.default, floor_divide.Scalar]
    phi:
      floor_divide:
        self: x
        other: y
        promotion: arithmetic
        with:
          promote: promote_types(self.dtype, other.dtype)  # a 0-dim tensor counts in full

  - op: remainder
    doc: What floor_divide leaves, with the sign of other. An integer division by zero is an error.
    dtypes: [integer, floating]
    numbers: rounded
    expr: self % other
    aten: [remainder.Tensor, remainder.Scalar]
    phi: {remainder: {self: x, other: y, promotion: arithmetic}}

  - op: fmod
    doc: >
      What a truncating division leaves, with the sign of self. An integer division by zero is an
      error.
    dtypes: [integer, floating]
    numbers: rounded
    expr: fmod(self, other)
    aten: [fmod.Tensor, fmod.Scalar]
