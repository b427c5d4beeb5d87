version: 1
operators:
  - op: add_number
    doc: a + b
    let: {alpha: 1}
    number: add
    aten: [add.int, add.float, add.default]

  - op: sub_number
    doc: a - b
    let: {minus_alpha: -1}
    number: sub
    aten: [sub.int, sub.float, sub.default]

  - op: mul_number
    doc: a * b
    number: mul
    aten: [mul.int, mul.float, mul.default]

  - op: neg_number
    doc: The negation.
    number: {of: neg, precision: f32}
    aten: [neg.int, neg.float, neg.Scalar]

  - op: div_number
    doc: a / b, as floats.
    number: div
    aten: [div.int, div.float, div.default]

  - op: fmod_number
    doc: What a truncating division of floats leaves, with the sign of a.
    number: fmod
    aten: [fmod.int, fmod.float, fmod.default]

  - op: remainder_number
    doc: What a division that rounds down leaves, with the sign of b, even if it is 0.
    number:
      expr: fmod(other + fmod(self, other), other) if working.is_floating else self % other
    aten: [remainder.int, remainder.float, remainder.default]

  - op: pow_number
    doc: a to the power of b, as floats.
    check:
      not (a == 0 and b < 0): 0 cannot be raised to the negative power {b}
    number: {of: pow, operands: [self, exponent]}
    aten: [pow.int, pow.float]
