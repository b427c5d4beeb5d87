version: 1
operators:
  - op: floor
    doc: Rounds down.
    dtypes: [integer, floating]
    casting: exact
    expr: floor(self)
    aten: [floor.default]

  - op: ceil
    doc: Rounds up.
    dtypes: [integer, floating]
    casting: exact
    expr: ceil(self)
    aten: [ceil.default]

  - op: trunc
    doc: Rounds towards zero.
    dtypes: [integer, floating]
    casting: exact
    expr: trunc(self)
    aten: [trunc.default]

  - op: round
    doc: Rounds to the nearest whole number, and ties to the even one.
    dtypes: [integer, floating]
    casting: exact
    expr: round(self)
    aten: [round.default]
