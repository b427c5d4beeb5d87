version: 1
operators:
  - op: sum_number
    doc: The sum of a list, added in order.
    number: {sum: self}
    aten: [sum.int, sum.float]

  - op: any_number
    doc: Whether any number of a list is non-zero.
    number: {sum: self != 0}
    aten: [any.int, any.float]
