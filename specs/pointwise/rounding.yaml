version: 1
operators:
  - op: floor
    doc: Rounds down.
    dtypes: [integer, floating]
    casting: exact
    expr: floor(self)
    aten: [floor.default]
    phi: {floor: {self: x}}

  - op: ceil
    doc: Rounds up.
    dtypes: [integer, floating]
    casting: exact
    expr: ceil(self)
    aten: [ceil.default]
    phi: {ceil: {self: x}}

  - op: trunc
    doc: Rounds towards zero.
    dtypes: [integer, floating]
    casting: exact
    expr: trunc(self)
    aten: [trunc.default]
    phi: {trunc: {self: input}}

  - op: round
    doc: Rounds to the nearest whole number, and ties to the even one.
    dtypes: [integer, floating]
    casting: exact
    expr: round(self)
    aten: [round.default]
    phi: {rint: {self: x}}
