version: 1
operators:
  - op: arange
    doc: >
      The numbers from start up to end, which is left out, step apart. The dtype is by default i64,
      or f32 if any of the three is a float.
    dtypes: [integer, floating]
    promote: f32 if start.is_floating or end.is_floating or step.is_floating else i64
    let:
      steps: (end - start) / step
      # For i64 the count is exact, and fractions are dropped first.
      count: ceil_divide(int(end) - int(start), int(step)) if working == i64 else int(ceil(steps))
    check:
      not (start.is_complex or end.is_complex or step.is_complex): the numbers must be real
      abs(step) > 0: step must not be {step}
      abs(start) < inf and abs(end) < inf: start {start} and end {end} must be finite
      start <= end if step > 0 else start >= end: step {step} leads from {start} away from {end}
      working != i64 or abs(end - start) < 2 ** 63: from {start} to {end} is too far for i64
    create:
      shape: [count]
      at: [i]
      element: start + i * step
    aten:
      arange.default: {start: 0}
      arange.start:
      arange.start_step:
    samples:
      - {end: 9}
      - {start: 3, end: 20, step: 4}
      - {start: 7, end: -8, step: -3, dtype: null}
      - {start: 0.5, end: 3.7, step: 1.1}
      - {start: -1, end: 1, step: 0.001, dtype: null}
      - {start: 4611686018427387904, end: 4611686018427387907, dtype: i64}
      - {start: 16777215, end: 16777222, dtype: f32}
      - {end: 2000}
      - {start: 2, end: 2}
      - {start: 2, end: 1}
      - {start: 0, end: 2, step: 0}
      - {end: inf}

  - op: linspace
    doc: >
      steps evenly spaced numbers from start to end, both included; by default f32. An integer dtype
      drops the fractions of the ends, then those of the results.
    dtypes: [integer, floating, complex]
    let:
      first: float(int(start)) if working.is_integer else float(start)
      last: float(int(end)) if working.is_integer else float(end)
      step: (last - first) / (steps - 1) if steps > 1 else 0
      half: max(steps // 2, 1)
    check:
      steps >= 0: steps must not be negative, but is {steps}
      not (start.is_complex or end.is_complex): start and end must be real
      steps < 2 or fits(start, working) and fits(end, working):
        start {start} and end {end} must fit {working}
    create:
      shape: [steps]
      at: [i]
      arithmetic: floating
      # Each half counts from its own end, so that both ends are exact. With fma, every device
      # rounds alike, which decides on which side of a whole number a result falls.
      element: fma(i, step, first) if i < half else fma(i + 1 - steps, step, last)
    aten: [linspace.default]
    samples:
      - {start: 1, end: 8, steps: 5}
      - {start: -2.7, end: 3.9, steps: 4}
      - {start: 1, end: -1, steps: 1500, dtype: null}
      - {start: 3, end: 9, steps: 1}
      - {start: 3, end: 9, steps: 0}
      - {start: 3, end: 9, steps: -1}
      - {start: 0, end: 300, steps: 3, dtype: u8}

  - op: eye
    doc: A matrix of n rows and m or n columns, with ones on its diagonal; by default f32.
    create:
      shape: [n, m]
      at: [row, column]
      element: row == column
    aten:
      eye.default: {m: n, n: n}
      eye.m:
    phi:
      eye:
        n: int(num_rows)
        m: int(num_rows if int(num_columns) == -1 else num_columns)
        device: place
        samples:
          - {num_rows: 3, num_columns: 4}
          - {num_rows: 37, num_columns: -1}
          - {num_rows: 0, num_columns: 2}
          - {num_rows: 2, num_columns: -2}
    samples:
      - {n: 3}
      - {n: 37, m: 50}
      - {n: 3, m: 1, dtype: null}
      - {n: 0, m: 2}
      - {n: -1}
