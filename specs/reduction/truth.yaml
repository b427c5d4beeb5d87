version: 1
operators:
  - op: any
    doc: >
      Whether any element is not 0, over dim or over every axis; an empty dim reduces nothing. The
      result is bool, or u8 for u8.
    dtypes: [bool, u8]
    promote: value_or(out.dtype, common) if common == u8 or common == bool else bool
    reduce:
      map: self != 0
      combine: sum
      finish: min(total, 1)
      empty_is_all: dim is None
    aten:
      any.default:
      any.dim: {dim: "[dim]"}
      any.dims:
    phi:
      any:
        self: x
        dim: axis if len(axis) > 0 else None
        with: {promote: bool}
        samples:
          - {x: [2, 4, 3]}
          - {x: {values: [[0, 0, 0], [1, 0, 3], [1, 2, 3]]}, axis: [1]}
          - {x: {values: [[0, 0.25], [0, 1]]}, axis: [0], keepdim: true}
    samples:
      - {self: [2, 4, 3]}
      - {self: {values: [[0, 0, 0], [0, 2, 0]]}, dim: 1}
      - {self: {values: [[0, 0, 0], [0, 0.25, 0]]}, dim: [1]}
      - {self: {values: [0, 0, 0]}}

  - op: all
    doc: >
      Whether no element is 0, over dim or over every axis; an empty dim reduces nothing. The result
      is bool, or u8 for u8.
    dtypes: [bool, u8]
    promote: value_or(out.dtype, common) if common == u8 or common == bool else bool
    reduce:
      map: self == 0
      combine: sum
      finish: 1 - min(total, 1)
      empty_is_all: dim is None
    aten:
      all.default:
      all.dim: {dim: "[dim]"}
      all.dims:
    phi:
      all:
        self: x
        dim: axis if len(axis) > 0 else None
        with: {promote: bool}
        samples:
          - {x: [2, 4, 3]}
          - {x: {values: [[0, 0, 0], [1, 0, 3], [1, 2, 3]]}, axis: [1]}
          - {x: {values: [[0, 0.25], [0, 1]]}, axis: [0], keepdim: true}
    samples:
      - {self: [2, 4, 3]}
      - {self: {values: [[1, 2, 3], [1, 0, 3]]}, dim: 1}
      - {self: {values: [[1, 0.25, 3], [1, 0, 3]]}, dim: [1]}
      - {self: {values: [1, 0, 3]}}
