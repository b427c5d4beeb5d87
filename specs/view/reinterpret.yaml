version: 1
operators:
  - op: as_real
    doc: A view of complex numbers whose new last axis holds their real and imaginary parts.
    dtypes: complex
    view:
      dtype: to_real(x.dtype)
      shape: x.shape + [2]
      strides: "[2 * step for step in x.strides] + [1]"
      offset: 2 * x.offset
    phi: [as_real]
    samples:
      - {x: [2, 3]}
      - {x: []}
      - {x: [0, 2]}

  - op: complex_part
    doc: A view of the real or the imaginary parts of complex numbers.
    dtypes: complex
    view:
      dtype: to_real(x.dtype)
      strides: 2 * step for step in x.strides
      offset: 2 * x.offset + part
    phi:
      real: {part: 0}
      imag: {part: 1}
    samples:
      - {x: [2, 3]}
      - {x: []}
      - {x: [0, 2]}

  - op: as_complex
    doc: >
      Complex numbers from the pairs along the last axis: a view if each pair lies as such a number
      does, and otherwise a copy.
    dtypes: [f16, f32, f64]
    let:
      has_view:
        x.strides[-1] == 1 and x.offset % 2 == 0
        and all(x.strides[d] % 2 == 0 or x.shape[d] == 1 for d in range(x.rank - 1))
      pairs: x if has_view else clone(x, memory_format=contiguous)
      strides: step // 2 for step in pairs.strides[:-1]
    check:
      x.rank > 0 and x.shape[-1] == 2: the last axis of x {x.shape} must have size 2
    compose: as_strided(pairs, x.shape[:-1], strides, pairs.offset // 2, to_complex(x.dtype))
    phi:
      as_complex: {view_of: {out: x}}
    samples:
      - {x: [2]}
      - {x: [2, 3, 2]}
      - {x: [3, 3]}
      - {x: []}

  - op: view_dtype
    doc: >
      A view of the same bytes as another dtype. If its size differs, so does that of the last axis,
      which must be contiguous. An offset that is no whole number of new elements gives a copy.
    let:
      old: element_size(input.dtype)
      new: element_size(dtype)
      source: input if input.offset * old % new == 0 else clone(input, memory_format=contiguous)
      steps: input.strides if input.numel > 0 else []
      last: input.rank - 1 if old != new else -1
      shape: input.shape[d] * old // new if d == last else input.shape[d] for d in range(input.rank)
      strides: 1 if d == last else source.strides[d] * old // new for d in range(input.rank)
    check:
      old == new or input.rank > 0 and (1 in steps[-1:] or input.shape[-1] == 1 or len(steps) == 0):
        to be viewed as {dtype}, {input.dtype} input {input.shape} needs a contiguous last axis
      old == new or all(n * old % new == 0 for n in steps[:-1] + input.shape[-1:]):
        the rows of {input.dtype} input {input.shape} with strides {input.strides} are no whole
        number of {dtype}
    compose: as_strided(source, shape, strides, source.offset * old // new, dtype)
    phi:
      view_dtype: {view_of: {out: input}}
    samples:
      - {input: [8], dtype: i16}
      - {input: [3, 4], dtype: i64}
      - {input: [2, 3], dtype: u8}
      - {input: [], dtype: i32}
      - {input: [3, 0], dtype: i64}
      - {input: [3], dtype: i64}
