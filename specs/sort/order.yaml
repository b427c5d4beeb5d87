version: 1
operators:
  - op: sort
    doc: The elements in order along dim, and where each stood. Always stable; NaN is greatest.
    dtypes: real
    sort: self
    aten:
      sort.default: {}
      sort.stable: {ignore: [stable]}
    phi:
      argsort: {self: x, dim: axis, ignore: stable}

  - op: argsort
    doc: The indices that sort the elements along dim. Always stable; NaN is greatest.
    compose: sort(self, dim, descending).indices
    aten:
      argsort.default: {}
      argsort.stable: {ignore: [stable]}

  - op: topk
    doc: The k largest or smallest elements along dim, and where each stood. Always in order.
    dtypes: [integer, floating]
    sort: {count: k, descending: largest}
    aten:
      topk.default: {ignore: [sorted]}
    samples:
      - {k: 2}
      - {self: [3, 5], k: 0}
      - {self: [3, 5], k: 5}
      - {self: [3, 5], k: 6}
      - {self: [3, 5], k: -1}
      - {self: [], k: 1}
      - {self: [], k: 0}
      - {self: [2, 9000], k: 50}
