version: 1
operators:
  - op: lgamma
    doc: The logarithm of the gamma function's magnitude. Integers give f32.
    dtypes: floating
    promote: floating
    tuned: false
    expr: lgamma(x)
    phi: [lgamma, gammaln]

  - op: digamma
    doc: The derivative of lgamma. Integers give f32.
    dtypes: floating
    promote: floating
    tuned: false
    expr: digamma(x)
    phi: [digamma]

  - op: polygamma
    doc: The n-th derivative of digamma. Integers give f32.
    dtypes: floating
    promote: floating
    tuned: false
    expr: polygamma(x, n)
    phi: [polygamma]
    samples:
      - {n: 1}
      - {x: {shape: [40], range: [0.1, 30]}, n: 2}
      - {x: {values: [-2.25, -1, 0, 0.5, 6]}, n: 4}
      - {x: {shape: [8], range: [0.5, 3]}, n: 0}
      - {n: -1}

  - op: gammaincc
    doc: The regularised upper incomplete gamma function Q(x, y); 1 unless both are positive.
    dtypes: floating
    promote: floating
    tuned: false
    expr: gammaincc(x, y)
    phi: {gammaincc: {promotion: none}}

  - op: erfinv
    doc: The inverse of erf. Integers give f32.
    dtypes: floating
    promote: floating
    tuned: false
    expr: erfinv(x)
    phi: [erfinv]
    samples:
      - {x: {shape: [2, 3], range: [-1, 1]}}
      - {x: {values: [0.0, -0.0, 1.0e-30, 0.999, -0.99999, 1, -1, 2, .nan]}}

  - op: logit
    doc: log(x / (1 - x)), with x first kept at least eps away from 0 and 1. Integers give f32.
    dtypes: floating
    promote: floating
    tuned: false
    let:
      upper: 1 - eps
    expr:
      kept: x if eps == 0 else max(min(x, upper), eps)
      # Next to 1, f32 holds neither upper nor its distance from 1.
      rest: 1 - x if eps == 0 else min(max(1 - x, eps), upper)
      odds: log(kept / rest)
    phi: [logit]
    samples:
      - {x: {shape: [2, 3], range: [0, 1]}}
      - {x: {values: [-1, 0, 0.25, 0.5, 1, 2, .nan]}, eps: 0.0}
      - {x: {values: [-1, 0, 0.25, 0.5, 1, 2, .nan]}, eps: 0.125}
      - {x: {values: [-1, 0, 0.25, 0.5, 1, 2, .nan]}, eps: 0.75}

  - op: i0
    doc: The modified Bessel function of the first kind, of order 0. Integers give f32.
    dtypes: floating
    promote: floating
    tuned: false
    expr: i0(x)
    phi: [i0]

  - op: i0e
    doc: exp(-|x|) * i0(x). Integers give f32.
    dtypes: floating
    promote: floating
    tuned: false
    expr: i0e(x)
    phi: [i0e]

  - op: i1
    doc: The modified Bessel function of the first kind, of order 1. Integers give f32.
    dtypes: floating
    promote: floating
    tuned: false
    expr: i1(x)
    phi: [i1]

  - op: i1e
    doc: exp(-|x|) * i1(x). Integers give f32.
    dtypes: floating
    promote: floating
    tuned: false
    expr: i1e(x)
    phi: [i1e]
