version: 1
operators:
  - op: searchsorted
    doc: >-
      Where each value would go in a sorted vector, or in its own line of sorted_sequence: before
      its equals, or with right after them. NaN goes last.
    dtypes: [integer, floating]
    function:
      header: kernels/sort/search.h
      call: search_sorted(sorted_sequence, values, right, i32 if out_int32 else i64)
    phi: [searchsorted]
    samples:
      - sorted_sequence: {values: [0, 1, 1, 2, 3, 3, 3, 7]}
        values: {shape: [3, 50], range: [0, 9]}
      - sorted_sequence: {values: [[-2, 0, 0, 5], [1, 1, 1, 1]]}
        values: {values: [[0, -3, 5], [1, 2, 0]]}
        right: true
      - {sorted_sequence: {values: [1, 2, 3], dtype: i64}, values: {values: [1.5, .nan, 3]}}
      - {sorted_sequence: {values: [1, 2]}, values: []}
      - {sorted_sequence: [0], values: [2]}
      - {sorted_sequence: [2, 0], values: [1, 3]}
      - {sorted_sequence: [], values: []}

  - op: unique_consecutive
    doc: >-
      The first of each run of equal elements, or of equal slices along axis; the run of each; and
      the runs' lengths. A host read.
    dtypes: real
    let:
      whole: reshape(x, [x.numel]) if len(axis) == 0 else x
      along: 0 if len(axis) == 0 else wrap_axis(axis[0], x.rank)
      length: whole.shape[along]
      pairs: max(length - 1, 0)
      others: removed(range(whole.rank), along)
    check:
      dtype == i64 or dtype == i32: dtype must be i64 or i32, not {dtype}
      fits(length, dtype): "{dtype} cannot count {length} elements"
    compose:
      changes: ne(narrow(whole, along, length - pairs, pairs), narrow(whole, along, 0, pairs))
      is_first: >-
        cat([new_ones(x, [length - pairs], dtype=bool),
             any(changes, others) if whole.rank > 1 else changes])
      firsts: select(nonzero(is_first), 1, 0)
      out: index_select(whole, along, firsts)
      index: cumsum(is_first, 0, dtype=dtype) - 1 if return_inverse else None
      counts: >-
        to(slice(cat([firsts, new_full(firsts, [1], length)]), 0, 1) - firsts, dtype)
        if return_counts else None
    phi: [unique_consecutive]
    samples:
      - {x: {values: [[3, 3, 1], [1, 1, 3]]}, return_inverse: true, return_counts: true, dtype: i64}
      - {x: {shape: [700], dtype: i64, range: [0, 2]}, return_counts: true, dtype: i32}
      - x: {values: [[3, 3], [3, 3], [1, 3], [3, 3]]}
        return_inverse: true
        return_counts: true
        axis: [0]
        dtype: i32
      - {x: {values: [[3, 3, 3], [2, 2, 1]]}, axis: [-1], dtype: i64}
      - {x: [], return_inverse: true, return_counts: true, dtype: i64}
      - {x: [0, 2], return_inverse: true, return_counts: true, dtype: i64}
      - {x: [3]}

  - op: unique
    doc: >-
      The distinct elements in order, or the distinct slices along axis; where each first stood; the
      place of each original among them; and how often each occurs. A host read.
    dtypes: real
    let:
      whole: reshape(x, [x.numel]) if len(axis) == 0 else x
      along: 0 if len(axis) == 0 else wrap_axis(axis[0], x.rank)
      rows: >-
        reshape(transpose(whole, 0, along),
                [whole.shape[along], product(removed(whole.shape, along))])
    check:
      dtype == i64 or dtype == i32: dtype must be i64 or i32, not {dtype}
      fits(whole.shape[along], dtype): "{dtype} cannot count {whole.shape[along]} elements"
    compose:
      order: order_of_rows(rows)
      runs: >-
        phi.unique_consecutive(index_select(whole, along, order), return_inverse,
                               return_index or return_counts, [along], dtype)
      out: runs.out
      indices: >-
        to(index_select(order, 0, cumsum(runs.counts, 0) - runs.counts), dtype)
        if return_index else None
      inverse: scatter(runs.index, 0, order, runs.index) if return_inverse else None
      counts: runs.counts if return_counts else None
    phi: [unique]
    samples:
      - x: {values: [[3, 1, 4], [1, 5, 3]]}
        return_index: true
        return_inverse: true
        return_counts: true
        axis: []
      - x: {shape: [700], dtype: i64}
        return_index: true
        return_inverse: false
        return_counts: false
        axis: []
        dtype: i32
      - x: {shape: [13, 3], dtype: i64, range: [0, 2]}
        return_index: true
        return_inverse: true
        return_counts: true
        axis: [0]
      - x: {shape: [2, 300, 2], dtype: i64, range: [-1, 2]}
        return_index: false
        return_inverse: true
        return_counts: true
        axis: [-2]
      - {x: [], return_index: true, return_inverse: true, return_counts: true, axis: []}
      - {x: [0, 2], return_index: true, return_inverse: true, return_counts: true, axis: []}
