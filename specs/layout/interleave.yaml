version: 1
operators:
  - op: repeat_interleave_each
    doc: >
      Repeats position k along axis repeats[k] times. Their sum is read on the host, unless a
      positive output_size gives it.
    let:
      counts: reshape(repeats, [repeats.numel])
      ends: cumsum(counts, 0)
      size: output_size if output_size > 0 else int(item(sum(counts)))
    check:
      x.rank > 0: a tensor with no dimensions has no axis {axis}
      repeats.dtype == i32 or repeats.dtype == i64: repeats must be i32 or i64, not {repeats.dtype}
      repeats.rank > 0 and repeats.shape[0] == repeats.numel == x.shape[wrap_axis(axis, x.rank)]:
        repeats {repeats.shape} must hold a count for each position along axis {axis} of x {x.shape}
      repeats.device == x.device: repeats is on {repeats.device} but x is on {x.device}
      output_size > 0 or counts.numel == 0 or item(amin(counts)) >= 0:
        repeats must not be negative, but hold {item(amin(counts))}
    # Each result comes from the position whose number is that of the runs that have ended. Where
    # nothing was read, wrong counts end all runs at 0, and so show as a bad index.
    compose:
      checked: ends * all(logical_and(ge(counts, 0), le(ends, size))) if output_size > 0 else ends
      positions: arange(size, dtype=i64, device=x.device)
      out: index_select(x, axis, phi.searchsorted(checked, positions, right=True))
    phi: [repeat_interleave_with_tensor_index]
    samples:
      - {x: [2, 3, 2], repeats: {values: [2, 0, 3], dtype: i64}, axis: 1}
      - {x: [3, 64], repeats: {values: [0, 4, 0], dtype: i32}, axis: 0, output_size: 4}
      - {x: [2, 300], repeats: {shape: [300], dtype: i64, range: [0, 9]}, axis: -1}
      - {x: [2], repeats: {values: [0, 0], dtype: i64}, axis: 0}
      - {x: [0], repeats: {shape: [0], dtype: i64}, axis: 0}
      - {x: [3], repeats: {values: [2, -1, 1], dtype: i64}, axis: 0}
      - {x: [2], repeats: {values: [1, 0], dtype: i64}, axis: 0, output_size: 2}
      - {x: [2], repeats: {values: [2, 1], dtype: i64}, axis: 0, output_size: 2}
      - {x: [3], repeats: {values: [2, -1, 2], dtype: i64}, axis: 0, output_size: 3}
      - {x: [3], repeats: {values: [2], dtype: i64}, axis: 0}
      - {x: [2], repeats: {values: [2, 1], dtype: f32}, axis: 0}
