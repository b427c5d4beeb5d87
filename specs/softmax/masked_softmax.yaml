version: 1
operators:
  - op: attention_softmax
    doc: >
      The softmax along the last axis of scores [batch, heads, queries, keys]: after adding a mask
      that the heads share, or over only the keys up to each query's own.
    dtypes: floating
    promote: scores.dtype
    check:
      scores.rank == 4: the scores must be [batch, heads, queries, keys], not {scores.shape}
      mask is None or mask.shape == replaced(scores.shape, 1, 1):
        mask must have shape {replaced(scores.shape, 1, 1)}
      mask is None or mask.dtype == scores.dtype or mask.dtype == promote_types(scores.dtype, f32):
        mask must be {scores.dtype}, or f32 for half scores
      last_key is None or scores.shape[2] == scores.shape[3]:
        there must be as many queries as keys, but the scores have shape {scores.shape}
    row:
      indices: [last_key]
      steps:
        kept: -inf if last_key is not None and position > last_key else scores + mask
        power: exp(kept - max(kept))
        weights: power / sum(power)
    memory_format: contiguous
    phi:
      fused_softmax_mask:
        scores: x
        last_key: None
        samples:
          - {x: [2, 3, 2, 40], mask: [2, 1, 2, 40]}
          - {x: [1, 2, 3, 1501], mask: [1, 1, 3, 1501]}
          - {x: [1, 2, 1, 3], mask: {values: [[[[0, -10000, -inf]]]]}}
          - {x: [1, 2, 2, 3], mask: [1, 2, 2, 3]}
          - {x: [2, 3], mask: [2, 3]}
      fused_softmax_mask_upper_triangle:
        scores: X
        mask: None
        last_key: arange(X.shape[2] if X.rank == 4 else 0, device=X.device)
        samples:
          - {X: [1, 2, 5, 5]}
          - {X: [2, 1, 64, 64]}
          - {X: [1, 1, 131, 131]}
          - {X: [0, 1, 2, 2]}
          - {X: [1, 1, 2, 3]}
          - {X: [3, 3]}
