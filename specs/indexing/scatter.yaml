version: 1
operators:
  - op: scatter
    doc: Writes src to the elements that index picks along dim. Of equal indices, the last wins.
    scatter: {values: src, elements: index}
    aten:
      scatter.src: {}
      scatter.value: {src: value}
    samples:
      - self: [5, 7]
        dim: 1
        index: {shape: [4, 3], dtype: i64, range: [0, 7], distinct: 1}
        src: [4, 5]
      - self: [40, 3]
        dim: 0
        index: {shape: [33, 3], dtype: i64, range: [0, 40], distinct: 0}
        src: [33, 3]
      - {self: [], dim: 0, index: {values: 0, dtype: i64}, src: []}
      - {self: [2, 3], dim: 0, index: {shape: [0], dtype: i64}, src: [2]}
      - {self: [2, 3], dim: 0, index: {values: [[2]], dtype: i64}, src: [1, 1]}
      - {self: [2, 3], dim: 0, index: {values: [[0, 1]], dtype: i64}, src: [1, 1]}
      - {self: [2], dim: 0, index: {values: [0], dtype: i64}, src: {shape: [1], dtype: i32}}
      - {self: [5, 7], dim: 1, index: {shape: [4, 12], dtype: i64, range: [0, 7]}, src: 3}
      - {self: {shape: [2], dtype: u8}, dim: 0, index: {values: [0], dtype: i64}, src: 300}

  - op: scatter_add
    doc: Adds src to the elements that index picks along dim.
    scatter: {values: src, elements: index, combine: sum}
    aten: [scatter_add.default]
    samples:
      - {self: [5, 3], dim: 1, index: {shape: [4, 6], dtype: i64, range: [0, 3]}, src: [4, 7]}
      - {self: [65], dim: 0, index: {shape: [300], dtype: i64, range: [0, 65]}, src: [300]}
      - self: [2, 9, 8]
        dim: 1
        index: {shape: [2, 20, 8], stride: [20, 1, 0], dtype: i64, range: [0, 9]}
        src: [2, 20, 8]
      - {self: [], dim: 0, index: {values: [0, 0], dtype: i64}, src: [2]}
      - {self: [2], dim: 0, index: {values: [-1], dtype: i64}, src: [1]}

  - op: scatter_reduce
    doc: Reduces src into the elements that index picks along dim, by sum, prod, mean, amax or amin.
    scatter: {values: src, elements: index, combine: reduce, include_self: include_self}
    aten: [scatter_reduce.two]
    phi:
      put_along_axis:
        self: arr
        index: indices
        src: values
        dim: axis
        with:
          let:
            spread: expand(src, index.shape) if src.rank == 0 else src
          check:
            ? >-
              reduce == 'assign' or reduce == 'add' or reduce == 'mul' or reduce == 'multiply'
              or reduce == 'mean' or reduce == 'amax' or reduce == 'amin'
            : reduce must be assign, add, mul, multiply, mean, amax or amin, not {reduce}
          scatter:
            values: spread
            elements: index
            wrap: true
            combine: >-
              None if reduce == 'assign' else 'sum' if reduce == 'add'
              else 'prod' if reduce == 'mul' or reduce == 'multiply' else reduce
            include_self: include_self
        samples:
          - arr: [5, 7]
            indices: {shape: [4, 9], dtype: i64, range: [-7, 7]}
            values: [4, 9]
            axis: 1
          - {arr: [4, 3], indices: {shape: [2, 3], dtype: i64, range: [0, 4]}, values: [], axis: 0}
          - {arr: [4], indices: {values: [1, -1, 1], dtype: i64}, values: [3], axis: 0, reduce: add}
          - {arr: [4], indices: {values: [1, 3, 1], dtype: i64}, values: [3], axis: 0, reduce: mul}
          - {arr: [4], indices: {values: [1, 3, 1], dtype: i64}, values: [3], axis: 0, reduce: mean}
          - {arr: [4], indices: {values: [1, 3, 1], dtype: i64}, values: [3], axis: 0, reduce: amax}
          - arr: [2, 4]
            indices: {shape: [2, 3], dtype: i64, range: [0, 4]}
            values: [2, 3]
            axis: 1
            reduce: amin
            include_self: false
          - arr: [2, 4]
            indices: {shape: [2, 3], dtype: i64, range: [0, 4]}
            values: [2, 3]
            axis: 1
            reduce: multiply
            include_self: false
          - {arr: [4], indices: {values: [1], dtype: i64}, values: [1], axis: 0, reduce: sum}
          - {arr: [4], indices: {values: [4], dtype: i64}, values: [1], axis: 0}
    samples:
      - self: [2, 4]
        dim: 1
        index: {shape: [2, 5], dtype: i64, range: [0, 4]}
        src: [2, 5]
        reduce: mean
      - {self: [4], dim: 0, index: {values: [1, 3, 1], dtype: i64}, src: [3], reduce: sum}
      - {self: [4], dim: 0, index: {values: [1, 3, 1], dtype: i64}, src: [3], reduce: prod}
      - self: [9]
        dim: 0
        index: {shape: [20], dtype: i64, range: [0, 8]}
        src: [20]
        reduce: amax
      - self: [9]
        dim: 0
        index: {shape: [20], dtype: i64, range: [0, 8]}
        src: [20]
        reduce: amin
        include_self: false
      - {self: [4], dim: 0, index: {values: [1], dtype: i64}, src: [1], reduce: median}

  - op: index_add
    doc: Adds alpha times the slices of source to those of self that index picks along dim.
    let:
      step: index.strides if index.rank == 1 else [1]
      indices: as_strided(index, [index.numel], step, index.offset)
    check:
      index.rank <= 1: index must be a vector, but has shape {index.shape}
    scatter: {values: source, slices: indices, combine: sum, scale: alpha}
    aten: [index_add.default]
    phi:
      index_add:
        self: x
        source: add_value
        dim: axis
        with:
          let: {}
          check:
            self.rank > 0: x must have a dimension
            index.rank == 1: index must be a vector, but has shape {index.shape}
          scatter: {values: source, slices: index, wrap: true, combine: sum}
        samples:
          - {x: [6, 16], index: {shape: [11], dtype: i64, range: [-6, 6]}, add_value: [11, 16]}
          - {x: [3, 4, 5], index: {values: [4, 0, 4], dtype: i64}, add_value: [3, 4, 3], axis: -1}
          - {x: [3, 2], index: {shape: [0], dtype: i64}, add_value: [0, 2]}
          - {x: [3, 2], index: {values: [3], dtype: i64}, add_value: [1, 2]}
          - {x: [3, 2], index: {values: [0], dtype: i64}, add_value: [1, 1]}
          - {x: [3, 2], index: {values: 0, dtype: i64}, add_value: [1, 2]}
    samples:
      - {self: [6, 16], dim: 0, index: {values: [5, 0, 2], dtype: i64}, source: [3, 16]}
      - {self: [6, 16], dim: 0, index: {shape: [11], dtype: i64, range: [0, 6]}, source: [11, 16]}
      - {self: [3, 4, 5], dim: -1, index: {values: [4, 0, 4], dtype: i64}, source: [3, 4, 3]}
      - {self: [], dim: 0, index: {values: [0], dtype: i64}, source: []}
      - {self: [3, 2], dim: 0, index: {shape: [0], dtype: i64}, source: [0, 2]}
      - {self: [3, 2], dim: 0, index: {values: [3], dtype: i64}, source: [1, 2]}
      - {self: [3, 2], dim: 0, index: {values: [0], dtype: i64}, source: [1, 1]}

  - op: index_put
    doc: A copy with self[indices] = values, or += with accumulate. Of equal indices, the last wins.
    scatter:
      values: values
      per_axis: indices
      combine: "'sum' if accumulate else None"
      memory_format: preserve
    aten:
      index_put.default: {}
      _index_put_impl_.default: {ignore: unsafe}
    samples:
      - {self: [6, 8], indices: [{values: [[5, 0], [-2, 1]], dtype: i64}], values: [2, 8]}
      - self: [3, 4, 5]
        indices: [null, {shape: [7, 1], dtype: i64, range: [0, 4]}, {values: [4, -5], dtype: i64}]
        values: [3, 7, 2]
        accumulate: true
      - self: [2, 3, 4, 2]
        indices:
          - {values: [1, 1], dtype: i64}
          - null
          - {values: 3, dtype: i64}
          - {values: [0], dtype: i64}
        values: [2, 3]
        accumulate: true
      - {self: {shape: [4, 3], stride: [1, 4]}, indices: [{values: [2], dtype: i64}], values: []}
      - {self: [3, 4, 2], indices: [{shape: [3, 4], dtype: bool}], values: [2]}
      - {self: [3, 2], indices: [{values: true, dtype: bool}], values: []}
      - {self: [3, 2], indices: [null, {values: false, dtype: bool}], values: [1]}
      - self: [3, 2]
        indices: [{values: [2, 0], dtype: i64}, {values: true, dtype: bool}]
        values: [2]
      - {self: [3, 2], indices: [{shape: [0], dtype: i64}], values: [0, 2]}
      - {self: [3, 2], indices: [{values: [3], dtype: i64}], values: [2]}
      - {self: [3, 2], indices: [{values: [0], dtype: i64}], values: [3]}

  - op: put_at_indices
    doc: A copy with x[indices] = value, or += with accumulate. Of equal indices, the last wins.
    check:
      len(indices) > 0: indices must not be empty
      all(each.dtype != u8 for each in indices): indices must be i64, i32 or bool, not u8
      all(each.rank > 0 or not each.dtype.is_bool for each in indices): a mask must have a dimension
    scatter: {values: value, per_axis: indices, combine: "'sum' if accumulate else None"}
    phi: [index_put]
    samples:
      - {x: [6, 8], indices: [{values: [5, 0, -2, 5], dtype: i64}], value: [4, 8]}
      - x: [3, 4, 5]
        indices: [{shape: [7, 1], dtype: i64, range: [0, 3]}, {values: [3, -4], dtype: i32}]
        value: [7, 2, 5]
        accumulate: true
      - {x: [3, 4, 2], indices: [{shape: [3, 4], dtype: bool}], value: [2]}
      - {x: [3, 2], indices: [{values: [2], dtype: i64}], value: []}
      - {x: [3, 2], indices: [{values: true, dtype: bool}], value: []}
      - {x: [3, 2], indices: [{values: [1, 0, 1], dtype: u8}], value: []}
      - {x: [3, 2], indices: [{values: [0], dtype: i64}], value: [3]}

  - op: scatter_rows
    doc: >-
      A copy of x whose rows at index hold those of updates. Of equal indices the last wins, or
      without overwrite their sum.
    let:
      rows: reshape(index, [index.numel])
      values: >-
        unsqueeze(updates, 0) if index.rank == 0 else narrow(updates, 0, 0, index.numel)
    check:
      x.rank > 0: x must have a dimension
      index.rank < 2 or index.shape[1:] == [1] or index.shape[1:] == [0]:
        index must be a number, a vector or a column, but has shape {index.shape}
      index.rank == 0 or updates.rank == x.rank and updates.shape[0] >= index.numel:
        updates {updates.shape} must have a row of x {x.shape} for each of {index.numel} indices
    scatter:
      values: values
      slices: rows
      wrap: true
      combine: None if overwrite else 'sum'
      include_self: false
    phi: [scatter]
    samples:
      - {x: [6, 16], index: {shape: [11], dtype: i64, range: [-6, 6]}, updates: [11, 16]}
      - {x: [3, 2], index: {values: [[1], [1]], dtype: i64}, updates: [3, 2], overwrite: false}
      - {x: [3, 2], index: {values: 1, dtype: i64}, updates: [2]}
      - {x: [3], index: {values: 1, dtype: i64}, updates: [], overwrite: false}
      - {x: [3, 2], index: {shape: [0], dtype: i64}, updates: [1, 2]}
      - {x: [3, 2], index: {values: [3], dtype: i64}, updates: [1, 2]}
      - {x: [3, 2], index: {values: [0, 1], dtype: i64}, updates: [1, 2]}
      - {x: [3, 2], index: {values: [0], dtype: i64}, updates: [1, 3]}

  - op: scatter_nd_add
    doc: Adds updates to the slices of x whose first coordinates lie along the last axis of index.
    let:
      coordinates: unbind(index, -1)
    check:
      index.dtype == i64 or index.dtype == i32: index must be i64 or i32, not {index.dtype}
      index.rank > 0 and index.shape[-1] <= x.rank:
        the last size of index {index.shape} must not exceed the rank of x {x.shape}
      updates.shape == index.shape[:-1] + x.shape[index.shape[-1]:]:
        updates {updates.shape} must hold a slice of x {x.shape} for each row of index {index.shape}
    switch: index.shape[-1:] == [0]
    cases:
      false:
        scatter: {values: updates, per_axis: coordinates, combine: sum}
      true:
        let:
          firsts: new_zeros(index, index.shape[:-1])
        scatter:
          values: updates
          region: unsqueeze(whole, 0)
          slices: firsts
          combine: sum
    phi: [scatter_nd_add]
    samples:
      - {x: [4, 5, 8], index: {shape: [9, 2, 2], dtype: i64, range: [-4, 4]}, updates: [9, 2, 8]}
      - {x: [3, 4, 3], index: {shape: [40, 3], dtype: i64, range: [0, 3]}, updates: [40]}
      - {x: [3, 2], index: {values: [1, 1], dtype: i64}, updates: []}
      - {x: [3, 2], index: {shape: [2, 0], dtype: i64}, updates: [2, 3, 2]}
      - {x: [3, 2], index: {shape: [0, 1], dtype: i64}, updates: [0, 2]}
      - {x: [3, 2], index: {values: [[3]], dtype: i64}, updates: [1, 2]}
      - {x: [3, 2], index: {values: [[1]], dtype: i64}, updates: [2]}
