version: 1
operators:
  - op: add_layer_norm
    doc: Adds a block's update to the residual stream, and normalises the sum for the next block.
    signature: >
      add_layer_norm(Tensor residual, Tensor update, Tensor weight, Tensor bias, float eps=1e-5)
      -> (Tensor stream, Tensor normed)
    dtypes: [f16, bf16, f32]
    row:
      stream: stored(residual + update)
      normed: (stream - mean(stream)) * rsqrt(var(stream) + eps) * weight + bias
    samples:
      - {residual: [3, 40], update: [3, 40], weight: [40], bias: [40]}
    examples:
      - residual: [[0, 1]]
        update: [[1, 2]]
        weight: [2, 2]
        bias: [0, 1]
        eps: 0
        expect: [[[1, 3]], [[-2, 3]]]
