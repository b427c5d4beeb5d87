version: 1
operators:
  - op: attention_forward
    doc: >-
      Attention for a query [B, H, L, E], a key [B, G, S, E] and a value [B, G, S, V], where G divides
      H. It also gives each row's logsumexp, for attention_backward. seed decides the dropout.
    signature: >-
      attention_forward(Tensor query, Tensor key, Tensor value, Tensor? attn_mask=None,
      float dropout_p=0.0, bool is_causal=False, float? scale=None, int seed=0,
      bool mask_requires_grad=False) -> (Tensor output, Tensor logsumexp)
    dtypes: floating
    promote: query.dtype
    function:
      header: kernels/attention/training.h
      call: >-
        attention_forward(query, key, value, attn_mask, dropout_p, is_causal, scale, seed,
        mask_requires_grad)
    samples:
      - query: {shape: [2, 2, 3, 4], range: [-1, 1]}
        key: {shape: [2, 2, 5, 4], range: [-1, 1]}
        value: [2, 2, 5, 3]
        attn_mask: [2, 1, 3, 5]
      - query: {shape: [1, 4, 5, 8], range: [-1, 1]}
        key: {shape: [1, 2, 600, 8], range: [-1, 1]}
        value: [1, 2, 600, 8]
        dropout_p: 0.25
        seed: 7
      - {query: [1, 1, 2, 4], key: [1, 1, 0, 4], value: [1, 1, 0, 2]}
      - {query: [1, 3, 2, 4], key: [1, 2, 3, 4], value: [1, 2, 3, 2]}
      - {query: [2, 4], key: [3, 4], value: [3, 2]}
    examples:
      - query: [[[[0], [0]]]]
        key: [[[[1], [2]]]]
        value: [[[[2], [4]]]]
        is_causal: true
        expect: [[[[[2], [3]]]], [[[0, 0.693147]]]]

  - op: attention_backward
    doc: >-
      The gradients of attention_forward, from its arguments and results. That of the mask has the
      scores' shape, and is None unless mask_requires_grad.
    signature: >-
      attention_backward(Tensor grad_output, Tensor output, Tensor logsumexp, Tensor query,
      Tensor key, Tensor value, Tensor? attn_mask=None, float dropout_p=0.0, bool is_causal=False,
      float? scale=None, int seed=0, bool mask_requires_grad=False)
      -> (Tensor grad_query, Tensor grad_key, Tensor grad_value, Tensor grad_mask)
    dtypes: floating
    promote: query.dtype
    function:
      header: kernels/attention/training.h
      call: >-
        attention_backward(grad_output, output, logsumexp, query, key, value, attn_mask, dropout_p,
        is_causal, scale, seed, mask_requires_grad)
    samples:
      - grad_output: {shape: [2, 2, 3, 3], range: [-1, 1]}
        output: [2, 2, 3, 3]
        logsumexp: {shape: [2, 2, 3], dtype: compute}
        query: {shape: [2, 2, 3, 4], range: [-1, 1]}
        key: {shape: [2, 2, 5, 4], range: [-1, 1]}
        value: [2, 2, 5, 3]
        attn_mask: [2, 1, 3, 5]
      - grad_output: {shape: [1, 4, 5, 8], range: [-1, 1]}
        output: [1, 4, 5, 8]
        logsumexp: {shape: [1, 4, 5], dtype: compute}
        query: {shape: [1, 4, 5, 8], range: [-1, 1]}
        key: {shape: [1, 2, 600, 8], range: [-1, 1]}
        value: [1, 2, 600, 8]
        dropout_p: 0.25
        seed: 7
      - {grad_output: [1, 1, 2, 2], output: [1, 1, 2, 2], query: [1, 1, 2, 4], key: [1, 1, 0, 4],
         value: [1, 1, 0, 2], logsumexp: {shape: [1, 1, 2], dtype: compute}}
      - {grad_output: [1, 1, 2, 3], output: [1, 1, 2, 2], query: [1, 1, 2, 4], key: [1, 1, 3, 4],
         value: [1, 1, 3, 2], logsumexp: {shape: [1, 1, 2], dtype: compute}}
