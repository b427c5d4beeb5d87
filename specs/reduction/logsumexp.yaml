version: 1
operators:
  - op: logsumexp
    doc: log(sum(exp(self))) over dim, without overflow.
    dtypes: floating
    promote: value_or(out.dtype, to_floating(common))
    check:
      len(dim) > 0 or keepdim or self.rank == 0 or self.numel == 0:
        dim must name the axes of self {self.shape} to reduce
    reduce:
      combine: sum_exp
      finish: peak + log(total)
    aten: [logsumexp.default]
    phi:
      logsumexp:
        self: x
        dim: "[] if reduce_all else axis"
        with:
          check:
            self.rank <= 4: x may have at most 4 axes, but has shape {self.shape}
        samples:
          - {x: [2, 4, 3], axis: [1]}
          - {x: {shape: [3, 300], range: [-900, 900]}, axis: [1]}
          - {x: {values: [[-inf, -inf], [inf, inf], [-inf, 1], [inf, nan]]}, axis: [1]}
          - {x: [2, 1, 2, 1, 2], axis: [0]}
    samples:
      - {self: [2, 4, 3], dim: [1]}
      - {self: {shape: [3, 300], range: [-900, 900]}, dim: [1]}
      - {self: {values: [[-inf, -inf], [inf, inf], [-inf, 1], [inf, -inf], [inf, nan]]}, dim: [1]}
