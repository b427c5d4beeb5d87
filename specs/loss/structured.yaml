version: 1
operators:
  - op: warpctc
    doc: >
      The CTC loss of padded logits [frames, batch, classes] against label [batch, labels], and its
      gradient with respect to the logits. Both are 0 for a sequence that is too short for its
      labels.
    dtypes: floating
    promote: logits.dtype
    refuses: Sequences without logits_length and labels_length, whose bounds are a tensor's LoD.
    check:
      logits.rank == 3: logits must be [frames, batch, classes], not {logits.shape}
      label.dtype == i32 and label.rank == 2 and label.shape[0] == logits.shape[1]:
        label must be an i32 matrix of {logits.shape[1]} rows, not {label.dtype} of shape
        {label.shape}
      logits_length.shape == label.shape[:1] and labels_length.shape == label.shape[:1]:
        logits_length and labels_length must have shape {label.shape[:1]}
      logits_length.dtype == i64 and labels_length.dtype == i64:
        logits_length and labels_length must be i64, not {logits_length.dtype} and
        {labels_length.dtype}
      0 <= blank < logits.shape[2]: blank must be one of the {logits.shape[2]} classes, not {blank}
    function:
      header: kernels/loss/structured.h
      call: ctc_loss(logits, label, logits_length, labels_length, blank)
    phi: {warpctc: {ignore: [norm_by_times]}}
    samples:
      - logits: [6, 3, 5]
        label: {values: [[1, 2, 1], [3, 3, 4], [4, 0, 0]], dtype: i32}
        logits_length: {values: [6, 5, 2], dtype: i64}
        labels_length: {values: [3, 3, 1], dtype: i64}
      - logits: [300, 2, 40]
        label: {shape: [2, 140], dtype: i32, range: [0, 39]}
        logits_length: {values: [300, 90], dtype: i64}
        labels_length: {values: [140, 35], dtype: i64}
        blank: 39
      - logits: [3, 2, 3]
        label: {values: [[1, 1], [2, 1]], dtype: i32}
        logits_length: {values: [2, 3], dtype: i64}
        labels_length: {values: [2, 0], dtype: i64}
      - logits: [3, 1, 3]
        label: {values: [[3]], dtype: i32}
        logits_length: {values: [3], dtype: i64}
        labels_length: {values: [1], dtype: i64}
      - logits: [3, 1, 3]
        label: {values: [[1]], dtype: i32}
        logits_length: {values: [4], dtype: i64}
        labels_length: {values: [1], dtype: i64}

  - op: warprnnt
    doc: >
      The transducer loss of log-probabilities [batch, frames, labels + 1, classes] against label
      [batch, labels], and its gradient, in which that of each label is scaled by 1 +
      fastemit_lambda.
    dtypes: floating
    promote: input.dtype
    check:
      input.rank == 4: input must be [batch, frames, labels + 1, classes], not {input.shape}
      label.dtype == i32 and label.shape == [input.shape[0], input.shape[2] - 1]:
        label must be i32 of shape {[input.shape[0], input.shape[2] - 1]}, not {label.dtype} of
        shape {label.shape}
      input_lengths.shape == label.shape[:1] and label_lengths.shape == label.shape[:1]:
        input_lengths and label_lengths must have shape {label.shape[:1]}
      input_lengths.dtype == i32 and label_lengths.dtype == i32:
        input_lengths and label_lengths must be i32, not {input_lengths.dtype} and
        {label_lengths.dtype}
      0 <= blank < input.shape[3]: blank must be one of the {input.shape[3]} classes, not {blank}
    function:
      header: kernels/loss/structured.h
      call: transducer_loss(input, label, input_lengths, label_lengths, blank, fastemit_lambda)
    phi: [warprnnt]
    samples:
      - input: {shape: [3, 4, 3, 5], range: [-3, 0]}
        label: {values: [[1, 2], [3, 3], [4, 0]], dtype: i32}
        input_lengths: {values: [4, 1, 3], dtype: i32}
        label_lengths: {values: [2, 2, 0], dtype: i32}
      - input: {shape: [2, 5, 271, 35], range: [-3, 0]}
        label: {shape: [2, 270], dtype: i32, range: [0, 34]}
        input_lengths: {values: [5, 4], dtype: i32}
        label_lengths: {values: [270, 9], dtype: i32}
        blank: 34
      - input: [1, 2, 2, 3]
        label: {values: [[1]], dtype: i32}
        input_lengths: {values: [2], dtype: i32}
        label_lengths: {values: [2], dtype: i32}

  - op: hsigmoid_loss
    doc: >
      The hierarchical sigmoid: the sum of a logistic loss at each node between a sample's class and
      the root, and the softplus of each node's logit. w and bias have a row for each node. The tree
      is complete, unless path lists each sample's nodes, up to a negative one, and code its turns.
    dtypes: floating
    promote: x.dtype
    check:
      x.rank == 2 and w.rank == 2 and x.shape[1] == w.shape[1]:
        x and w must be matrices with the same columns, not {x.shape} and {w.shape}
      label.dtype == i64 and (label.shape == [x.shape[0]] or label.shape == [x.shape[0], 1]):
        label must be i64 with a class for each row of x, not {label.dtype} of shape {label.shape}
      bias is None or bias.shape == [w.shape[0]] or bias.shape == [w.shape[0], 1]:
        bias must have an element for each of the {w.shape[0]} rows of w
      (path is None) == (code is None): path and code go together
      path is None or (path.dtype == i64 and path.rank == 2 and path.shape[0] == x.shape[0]):
        path must be an i64 matrix of {x.shape[0]} rows
      path is None or code is None or (code.dtype == i64 and code.shape == path.shape):
        code must be i64, with the shape of path
      path is not None or 2 <= num_classes <= w.shape[0] + 1:
        num_classes must be from 2 to one more than the {w.shape[0]} rows of w, not {num_classes}
    function:
      header: kernels/loss/structured.h
      call: tree_loss(x, label, w, bias, path, code, num_classes)
    phi:
      hsigmoid_loss:
        optional: [bias, path, code]
        promotion: {none: [x, w, bias]}
        ignore: [is_sparse]
        returns: [result0, result1, None]
    samples:
      - x: {shape: [9, 5], range: [-1, 1]}
        label: {shape: [9, 1], dtype: i64, range: [0, 6]}
        w: {shape: [5, 5], range: [-1, 1]}
        bias: [5, 1]
        num_classes: 6
      - x: {shape: [3, 70], range: [-0.5, 0.5]}
        label: {values: [0, 1, 2], dtype: i64}
        w: {shape: [4, 70], range: [-0.5, 0.5]}
        path: {values: [[0, 1, -1], [2, 3, 1], [3, -1, 0]], dtype: i64}
        code: {values: [[1, 0, -1], [0, 1, 1], [1, -1, 1]], dtype: i64}
        num_classes: 4
      - x: {values: [[9], [-9]]}
        label: {values: [0, 1], dtype: i64}
        w: {values: [[9]]}
        num_classes: 2
      - {x: [1, 3], label: {values: [3], dtype: i64}, w: [2, 3], num_classes: 3}
      - {x: [2, 3], label: {values: [0], dtype: i64}, w: [2, 3], num_classes: 3}
