version: 1
operators:
  - op: tril
    doc: Each matrix with zeros above a diagonal. Diagonal 0 is the main one, and 1 is above it.
    index:
      at: [row, column]
      keep: column - row <= diagonal
    aten: [tril.default]
    samples:
      - {self: [2, 4, 5]}
      - {self: [33, 67], diagonal: 3}
      - {self: [5, 3], diagonal: -2}
      - {self: [3, 3], diagonal: 9223372036854775807}
      - {self: [2, 0]}
      - {self: [3]}

  - op: triu
    doc: Each matrix with zeros below a diagonal. Diagonal 0 is the main one, and 1 is above it.
    index:
      at: [row, column]
      keep: column - row >= diagonal
    aten: [triu.default]
    samples:
      - {self: [2, 4, 5]}
      - {self: [33, 67], diagonal: 3}
      - {self: [5, 3], diagonal: -2}
      - {self: [0, 2]}
      - {self: [3]}
