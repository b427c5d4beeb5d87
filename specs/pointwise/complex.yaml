version: 1
operators:
  - op: cast
    doc: A copy of x in another dtype. A complex number gives its real part.
    copy: x
    phi: [cast]

  - op: complex
    doc: The complex numbers with these parts.
    dtypes: [f32, f64]
    let:
      shape: broadcast_shape(real.shape, imag.shape)
      device: imag.device if real.device == cpu_device() else real.device
      across: real if real.rank > 0 else to(real, dtype=working, device=device)
      up: imag if imag.rank > 0 else to(imag, dtype=working, device=device)
    compose: phi.as_complex(stack([expand(across, shape), expand(up, shape)], -1))
    phi: {complex: {promotion: none}}

  - op: conj
    doc: The complex conjugate, in a new tensor. Real elements are copied.
    dtypes: [real, c64, c128]
    compose: phi.complex(phi.real(x), neg(phi.imag(x))) if x.dtype.is_complex else clone(x)
    phi: [conj]

  - op: magnitude
    doc: The absolute value, which for complex elements is real.
    switch: x.dtype.is_complex
    cases:
      false: {dtypes: real, compose: abs(x)}
      true:
        dtypes: [f32, f64]
        tuned: false
        let: {across: phi.real(x), up: phi.imag(x)}
        operands: [across, up]
        expr: hypot(across, up)
    phi: [abs]
    samples:
      - {}
      - {x: {shape: [2, 3], dtype: c64}}
      - {x: {shape: [2, 3], dtype: c128}}

  - op: angle
    doc: The angle of a complex number, in radians. That of a real one is pi where it is negative.
    dtypes: floating
    switch: x.dtype.is_complex
    cases:
      false:
        tuned: false
        expr: x if is_nan(x) else where(x < 0, pi, 0)
      true:
        dtypes: [c64, c128]
        compose: atan2(phi.imag(x), phi.real(x))
    phi: [angle]
