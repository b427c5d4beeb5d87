version: 1
operators:
  - op: nonzero
    doc: A row of coordinates for each element that is not zero, in row-major order. A host read.
    nonzero: self
    aten: [nonzero.default]
    phi:
      nonzero:
        self: condition
        with:
          check:
            self.rank > 0: condition must have a dimension
      restrict_nonzero:
        self: condition
        with:
          check:
            self.rank > 0: condition must have a dimension
          nonzero: {rows: total_true_num}
        samples:
          - {condition: {values: [[0, 2, 0], [1, 0, 3]]}, total_true_num: 3}
          - {condition: {shape: [9, 7, 11], dtype: bool}, total_true_num: 693}
          - {condition: {values: [0, 0]}, total_true_num: 0}
          - {condition: [0, 3], total_true_num: 1}
          - {condition: {values: [1, 1]}, total_true_num: 1}
          - {condition: {values: [0, 0]}, total_true_num: -1}
    samples:
      - {self: {values: [[0, 2, 0], [1, 0, 3]]}}
      - {self: {shape: [9, 7, 11], dtype: bool}}
      - {self: {values: [.nan, -0.0, 0.25], dtype: f32}}
      - {self: {values: 2}}
      - {self: {values: 0}}
      - {self: [0, 3]}

  - op: where_nonzero
    doc: For each axis, the coordinates of the elements that are not zero. A host read.
    compose: unbind(nonzero(condition if condition.rank > 0 else unsqueeze(condition, 0)), 1)
    aten: [where.default]
    samples:
      - {condition: {values: [[0, 2, 0], [1, 0, 3]]}}
      - {condition: {values: 1}}
      - {condition: [0, 3]}

  - op: masked_select
    doc: The elements of self where mask is true, in row-major order. A host read.
    gather: {mask: mask}
    aten: [masked_select.default]
    phi: {masked_select: {self: x}}
    samples:
      - {self: [9, 37], mask: {shape: [9, 37], dtype: bool}}
      - {self: [4, 1], mask: {shape: [2, 1, 5], dtype: bool}}
      - {self: [], mask: {values: true, dtype: bool}}
      - {self: [0, 3], mask: {shape: [3], dtype: bool}}
      - {self: [3], mask: {shape: [3], dtype: u8}}
      - {self: [3], mask: {shape: [2], dtype: bool}}

  - op: masked_scatter
    doc: Where mask is true, takes the elements of source in turn.
    scatter: {values: source, mask: mask}
    aten: [masked_scatter.default]
    samples:
      - {self: [9, 37], mask: {shape: [9, 37], dtype: bool}, source: [10, 40]}
      - {self: [4, 5], mask: {shape: [5], dtype: bool}, source: [20]}
      - {self: [], mask: {values: true, dtype: bool}, source: []}
      - {self: [0, 3], mask: {shape: [3], dtype: bool}, source: [0]}
      - {self: [2], mask: {values: [true, true], dtype: bool}, source: [1]}
      - {self: [2], mask: {shape: [2], dtype: bool}, source: {shape: [2], dtype: i32}}
