version: 1
operators:
  - op: range_between
    doc: >
      The numbers from start to end, step apart. arange leaves end out, and range_v2 does not. The
      three are read on the host, and cast to dtype first.
    dtypes: [integer, floating]
    let:
      precise: f32 if dtype == f16 or dtype == bf16 else dtype
      first: cast_number(item(start), precise)
      last: cast_number(item(end), precise)
      stride: cast_number(item(step), precise)
      # Paddle rounds each step to the dtype, which decides whether the last number is inside.
      steps: float(cast_number(cast_number(last - first, precise) / stride, precise))
      span: int(last) - int(first) if dtype.is_integer else 0
      whole: span // int(stride) if dtype.is_integer else 0
      inside: ceil_divide(span, int(stride)) if dtype.is_integer else int(ceil(steps))
      # range_v2 truncates, so an integer end less than a step behind start still gives start.
      reached:
        (whole if whole >= 0 else inside) + 1 if dtype.is_integer
        else int(cast_number(steps + 1, precise))
    check:
      start.numel == 1: start must have one element, but has shape {start.shape}
      end.numel == 1: end must have one element, but has shape {end.shape}
      step.numel == 1: step must have one element, but has shape {step.shape}
      abs(stride) > 0: step must not be {stride}
      abs(first) < inf and abs(last) < inf: start {first} and end {last} must be finite
      not dtype.is_integer or abs(last - first) < 2 ** 63:
        from {first} to {last} is too far for i64
      not includes_end or reached >= 0: step {stride} leads from {first} away from {last}
    create:
      shape: ["reached if includes_end else max(inside, 0)"]
      device: place
      at: [i]
      element: first + i * stride
    phi:
      arange: {includes_end: false}
      range_v2: {includes_end: true}
    samples:
      - {start: {values: [3]}, end: {values: [19]}, step: {values: [4]}, dtype: T}
      - {start: {values: 7}, end: {values: -8}, step: {values: -2}, dtype: T}
      - {start: {values: 0.5}, end: {values: 3.75}, step: {values: 1.25}, dtype: i64}
      - {start: {values: -1}, end: {values: 1}, step: {values: 0.0009765625}, dtype: f32}
      - {start: {values: 0}, end: {values: 0.3, dtype: f64}, step: {values: 0.1, dtype: f64},
         dtype: f32}
      - {start: {values: 1152921504606846976, dtype: i64}, step: {values: 1}, dtype: i64,
         end: {values: 1152921504606846979, dtype: i64}}
      - {start: {values: 2}, end: {values: 2}, step: {values: 1}, dtype: T}
      - {start: {values: 5}, end: {values: 4}, step: {values: 2}, dtype: T}
      - {start: {values: 5}, end: {values: 1}, step: {values: 1}, dtype: T}
      - {start: {values: 0}, end: {values: 2}, step: {values: 0.5}, dtype: i32}
      - {start: {values: [0, 1]}, end: {values: 2}, step: {values: 1}, dtype: T}

  - op: linspace_between
    doc: >
      number evenly spaced numbers from start to stop, both included. The three are read on the
      host, and the ends are cast to dtype first.
    dtypes: [integer, floating, complex]
    promote: dtype
    let:
      first: cast_number(item(start), to_real(dtype))
      last: cast_number(item(stop), to_real(dtype))
    check:
      start.numel == 1: start must have one element, but has shape {start.shape}
      stop.numel == 1: stop must have one element, but has shape {stop.shape}
      number.numel == 1 and number.dtype.is_integer:
        number must be one integer, but is {number.dtype} of shape {number.shape}
    compose: linspace(first, last, int(item(number)), dtype=dtype, device=place)
    phi: [linspace]
    samples:
      - {start: {values: [1]}, stop: {values: [8]}, number: {values: [5], dtype: i32}, dtype: T}
      - {start: {values: -2.75}, stop: {values: 3.5}, number: {values: 5, dtype: i64}, dtype: i32}
      - {start: {values: 1}, stop: {values: -1}, number: {values: 1500, dtype: i32}, dtype: f32}
      - {start: {values: 3}, stop: {values: 9}, number: {values: 1, dtype: i32}, dtype: T}
      - {start: {values: 3}, stop: {values: 9}, number: {values: 0, dtype: i32}, dtype: T}
      - {start: {values: 3}, stop: {values: 9}, number: {values: -1, dtype: i32}, dtype: T}
      - {start: {values: [3, 4]}, stop: {values: 9}, number: {values: 2, dtype: i32}, dtype: T}

  - op: logspace
    doc: >
      base to the powers of num evenly spaced numbers from start to stop. The four are read on the
      host, and all but num are cast to dtype first.
    dtypes: [integer, floating]
    let:
      first: float(cast_number(item(start), dtype))
      last: float(cast_number(item(stop), dtype))
      radix: float(cast_number(item(base), dtype))
      steps: int(item(num))
      step: (last - first) / (steps - 1) if steps > 1 else 0
      half: max(steps // 2, 1)
    check:
      start.numel == 1: start must have one element, but has shape {start.shape}
      stop.numel == 1: stop must have one element, but has shape {stop.shape}
      base.numel == 1: base must have one element, but has shape {base.shape}
      num.numel == 1 and num.dtype == i32:
        num must be one i32, but is {num.dtype} of shape {num.shape}
      steps > 0: num must be positive, not {steps}
    create:
      shape: [steps]
      device: place
      at: [i]
      arithmetic: floating
      element: pow(radix, fma(i, step, first) if i < half else fma(i + 1 - steps, step, last))
    phi: [logspace]
    samples:
      - {start: {values: [0]}, stop: {values: [5]}, num: {values: [4], dtype: i32},
         base: {values: [2]}, dtype: T}
      - {start: {values: 0.5}, stop: {values: 3.5}, num: {values: 5, dtype: i32},
         base: {values: 2.5}, dtype: i32}
      - {start: {values: 2}, stop: {values: -2}, num: {values: 1025, dtype: i32},
         base: {values: 10}, dtype: f32}
      - {start: {values: 1}, stop: {values: 2}, num: {values: 1, dtype: i32},
         base: {values: 10}, dtype: T}
      - {start: {values: 1}, stop: {values: 2}, num: {values: 0, dtype: i32},
         base: {values: 10}, dtype: T}

  - op: triangle_indices
    doc: >
      The rows, then the columns, of a matrix's elements on and below (tril_indices) or on and above
      (triu_indices) a diagonal, in row-major order.
    dtypes: [integer, floating]
    let:
      # An upper triangle is a lower one of the matrix turned by half a circle, read backwards.
      bounded: max(min(offset, cols), -rows)
      diagonal: cols - rows - bounded if is_upper else bounded
      # From row `top` on, `growing` rows have `width` elements and more. The others are full.
      top: max(-diagonal, 0)
      width: min(max(diagonal, 0) + 1, cols)
      growing: min(rows - top, cols - width + 1) if cols > 0 else 0
      sloped: growing * width + growing * (growing - 1) // 2
      total: sloped + (rows - top - growing) * cols
    check:
      0 <= rows < 2 ** 31 and 0 <= cols < 2 ** 31: there is no matrix of {rows} by {cols} to index
    create:
      shape: [2, total]
      device: place
      at: [which, i]
      arithmetic: floating
      element:
        k: total - 1 - i if is_upper else i
        linear: 2 * width - 1
        root: floor(4 * k / (sqrt(linear * linear + 8 * k) + linear))
        # Rounding may have put the root of the quadratic one row off.
        along: k - root * (linear + root) / 2
        down: root - 1 if along < 0 else root + 1 if along >= width + root else root
        line: top + (down if k < sloped else growing + floor((k - sloped) / cols))
        before: down * (linear + down) / 2 if k < sloped else sloped + (line - top - growing) * cols
        coordinate: line if which == 0 else k - before
        value: (rows if which == 0 else cols) - 1 - coordinate if is_upper else coordinate
    phi:
      tril_indices: {is_upper: false}
      triu_indices: {rows: row, cols: col, is_upper: true}
    samples:
      - {rows: 4, cols: 3, offset: 0}
      - {rows: 3, cols: 5, offset: 1, dtype: i64}
      - {rows: 70, cols: 45, offset: -9, dtype: i64}
      - {rows: 45, cols: 70, offset: 31, dtype: i32}
      - {rows: 2, cols: 3, offset: 9, dtype: i64}
      - {rows: 2, cols: 3, offset: -9, dtype: i64}
      - {rows: 0, cols: 3, offset: 1, dtype: i64}
      - {rows: 3, cols: 0, offset: -1, dtype: i64}
