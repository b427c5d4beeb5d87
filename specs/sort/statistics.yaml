version: 1
operators:
  - op: topk_or_nan
    doc: >-
      The k largest or smallest elements along axis, and where each stood. Always in order. An empty
      axis gives NaN, or 0 for integers.
    dtypes: [integer, floating]
    let:
      shape: replaced(x.shape, wrap_axis(axis, x.rank), k)
    check:
      k >= 1: k must be positive, but is {k}
    switch: x.numel == 0
    cases:
      false:
        sort: {axis: axis, count: k if x.rank > 0 else 1, descending: largest}
      true:
        compose:
          out: new_full(x, shape, nan) if x.dtype.is_floating else new_zeros(x, shape)
          indices: new_zeros(x, shape, dtype=i64)
    phi:
      topk: {ignore: sorted}
    samples:
      - {x: [2, 4, 3], k: 2}
      - {x: [3, 5], k: 5, largest: false}
      - {x: [2, 9000], k: 50}
      - {x: [], k: 2}
      - {x: {shape: [2, 0], dtype: f32}, k: 2}
      - {x: [3, 5], k: 0}
      - {x: [3, 5], k: 6}

  - op: kthvalue
    doc: The k-th smallest element along axis, and where it stood. NaN is greatest.
    dtypes: [integer, floating]
    let:
      is_kept: keepdim or x.rank == 0
    check:
      k >= 1: k must be positive, but is {k}
    compose:
      least: topk(x, k, axis, False)
      value: least.values if x.rank == 0 else narrow(least.values, axis, k - 1, 1)
      place: least.indices if x.rank == 0 else narrow(least.indices, axis, k - 1, 1)
      out: clone(value if is_kept else squeeze(value, axis), memory_format=contiguous)
      indices: clone(place if is_kept else squeeze(place, axis), memory_format=contiguous)
    phi: [kthvalue]
    samples:
      - {x: [2, 4, 3], k: 2}
      - {x: [3, 5], k: 5, keepdim: true}
      - {x: [2, 3000], k: 700}
      - {x: []}
      - {x: [3, 5], k: 6}
      - {x: [3, 5], k: 0}

  - op: mode
    doc: The smallest of the commonest elements along axis, and where it last stood; 0 of none.
    dtypes: [integer, floating]
    let:
      along: wrap_axis(axis, x.rank)
      line: >-
        unsqueeze(x, 0) if x.rank == 0 else x if x.shape[along] > 0
        else new_zeros(x, replaced(x.shape, along, 1))
      length: line.shape[along]
      is_kept: keepdim and x.rank > 0
    check:
      not is_kept or x.shape[along] > 0: x of shape {x.shape} has no elements along axis {axis}
    compose:
      ordered: sort(line, along)
      positions: >-
        view(arange(length, device=x.device),
             [length if d == along else 1 for d in range(line.rank)])
      run_starts: >-
        running_max(positions * ne(ordered.values, roll(ordered.values, [1], [along])), along)
      longest_end: argmax(positions - run_starts, along, keepdim=True)
      value: gather(ordered.values, along, longest_end)
      place: gather(ordered.indices, along, longest_end)
      out: value if is_kept else squeeze(value, along)
      indices: place if is_kept else squeeze(place, along)
    phi: [mode]
    samples:
      - {x: [2, 4, 3]}
      - {x: {values: [[2, 1, 2, 1, 3], [4, 4, 0, 4, 0]]}, keepdim: true}
      - {x: {shape: [300, 3], dtype: i64}, axis: 0}

  - op: median
    doc: >-
      The middle element over the axes, all if none are given, and its row-major place among them.
      Mode avg averages the middle two and gives both places; any other takes the lower. NaN is the
      median of elements that include one, unless it is left out as in nanmedian.
    dtypes: [integer, floating]
    let:
      reduced: wrap_axes(axis, x.rank) if len(axis) > 0 else range(x.rank)
      kept: "[d for d in range(x.rank) if d not in reduced]"
      order: kept + [d for d in range(x.rank) if d in reduced]
      length: product([x.shape[d] for d in order[len(kept):]])
      shape: >-
        [1 if d in reduced else x.shape[d] for d in range(x.rank)] if keepdim
        else [x.shape[d] for d in kept]
      averages: mode == 'avg'
    switch: x.numel == 0
    cases:
      true:
        compose:
          out: new_full(x, shape, nan) if x.dtype.is_floating else new_zeros(x, shape)
          medians: new_zeros(x, shape + [2] if averages else shape, dtype=i64)
      false:
        compose:
          lines: reshape(permute(x, order), [x.numel // length, length])
          ordered: sort(lines, 1)
          numbers: sum(lines == lines, [1], True)
          # Half of count - 1 and of count. NaN comes after the numbers, in its first order.
          counts: numbers + arange(-1, 1 if averages else 0, device=x.device)
          halves: floor_divide(clamp_min(counts, 0), 2)
          middle: halves if skips_nan else where(lt(numbers, length), numbers, halves)
          values: gather(ordered.values, 1, middle)
          places: gather(ordered.indices, 1, middle)
          lower: select(values, 1, 0)
          upper: select(values, 1, -1)
          out: >-
            view(lower if not averages
                 else where(lower == upper, lower, mean(values, [1])) if x.dtype.is_floating
                 else div(lower + upper, 2, rounding_mode='trunc'), shape)
          medians: >-
            view(masked_fill(places, numbers == 0, -1) if skips_nan else places,
                 shape + [2] if averages else shape)
    phi:
      median: {skips_nan: false}
      nanmedian: {skips_nan: true}
    samples:
      - {x: [2, 4, 3]}
      - {x: [2, 4, 3], axis: [2, 0], keepdim: false}
      - {x: [3, 6], axis: [-1], mode: min}
      - {x: {values: [[4, 1, 3, 2], [5, .nan, 7, 6], [.nan, .nan, .nan, .nan]]}, axis: [1]}
      - {x: {values: [[4, 1, 3], [5, .nan, 7], [.nan, 1, .nan]]}, axis: [1], mode: min}
      - {x: []}
