version: 1
operators:
  - op: eq_number
    doc: Whether a == b.
    number: eq
    aten: [eq.int, eq.float, eq.default]

  - op: ne_number
    doc: Whether a != b.
    number: ne
    aten: [ne.int, ne.float, ne.default]

  - op: lt_number
    doc: Whether a < b.
    number: lt
    aten: [lt.int, lt.float, lt.default]

  - op: le_number
    doc: Whether a <= b.
    number: le
    aten: [le.int, le.float, le.default]

  - op: gt_number
    doc: Whether a > b.
    number: gt
    aten: [gt.int, gt.float, gt.default]

  - op: ge_number
    doc: Whether a >= b.
    number: ge
    aten: [ge.int, ge.float, ge.default]

  - op: isnan_number
    doc: Whether a is NaN.
    number: isnan
    aten: [isnan.float]

  - op: isinf_number
    doc: Whether a is inf or -inf.
    number: isinf
    aten: [isinf.float]
