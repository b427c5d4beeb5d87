version: 1
operators:
  - op: native_dropout_backward
    doc: grad_output times scale where mask kept an element, and zero elsewhere.
    dtypes: floating
    promote: floating
    masks: [mask]
    let:
      # An integer has no negative zero.
      is_whole: not grad_output.dtype.is_floating
    check:
      mask.dtype.is_bool: mask must be bool, not {mask.dtype}
    expr: where(mask, grad_output, 0 if is_whole else grad_output * 0) * scale
    aten: [native_dropout_backward.default]
    samples:
      - {grad_output: [2, 3], mask: [2, 3], scale: 1.25}
