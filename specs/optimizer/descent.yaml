version: 1
operators:
  - op: sgd
    doc: A step of plain gradient descent.
    dtypes: floating
    update:
      master: master_param
      uses: {master_param: multi_precision}
      scalars: [learning_rate]
      writes:
        param: param - learning_rate * grad
    phi:
      sgd_:
        optional: [master_param]
        in_place:
          param_out: param
          master_param_out: master_param
    samples:
      - {param: [2, 3], learning_rate: {values: [0.125]}, grad: [2, 3]}
      - {param: [2051], learning_rate: {values: [0.125], dtype: compute}, grad: [2051],
         master_param: {shape: [2051], dtype: compute}, multi_precision: true}
      - {param: [2, 3], learning_rate: [2], grad: [2, 3]}

  - op: momentum
    doc: >
      A step of gradient descent with momentum. The gradient is first scaled by rescale_grad, and
      gains an L2 penalty if the regularization_method is "l2_decay".
    dtypes: floating
    let:
      decays: regularization_method == "l2_decay"
    update:
      master: master_param
      uses: {master_param: multi_precision}
      scalars: [learning_rate, regularization_coeff]
      switches: [decays]
      steps:
        scaled: grad * rescale_grad
        gradient: scaled + regularization_coeff * param if decays else scaled
        speed: velocity * mu + gradient
      writes:
        param: param - learning_rate * (gradient + speed * mu if use_nesterov else speed)
        velocity: speed
    phi:
      momentum_:
        optional: [master_param]
        in_place:
          param_out: param
          velocity_out: velocity
          master_param_out: master_param
    samples:
      - {param: [2, 3], grad: [2, 3], velocity: [2, 3], learning_rate: {values: [0.125]}, mu: 0.875}
      - {param: [2051], grad: [2051], velocity: {shape: [2051], dtype: compute},
         learning_rate: {values: [0.125], dtype: compute}, mu: 0.875,
         master_param: {shape: [2051], dtype: compute}, multi_precision: true}
      - {param: [2, 3], grad: [2, 3], velocity: [2, 3], learning_rate: {values: [0.125]}, mu: 0.875,
         regularization_method: l2_decay, regularization_coeff: 0.25, rescale_grad: 0.5}
      - {param: [2, 3], grad: [2, 3], velocity: [2, 3], learning_rate: {values: [0.125]}, mu: 0.875,
         regularization_method: l1_decay, regularization_coeff: 0.25}
      - {param: [2, 3], grad: [2, 3], velocity: [2, 3], learning_rate: [2], mu: 0.875}

  - op: momentum_on_lists
    doc: >
      The same step for each parameter of a list, in a few launches. They share a learning rate, or
      have one each.
    dtypes: floating
    let:
      methods: len(regularization_method)
      decays: (1 if regularization_method[i] == "l2_decay" else 0) for i in range(methods)
    check:
      methods == 0 or (methods == len(param) and len(regularization_coeff) == len(param)):
        regularization_method and regularization_coeff must be empty, or of length {len(param)}
      len(learning_rate) > 0: learning_rate is empty
    update: {like: momentum}
    phi:
      merged_momentum_:
        optional: [master_param]
        in_place:
          param_out: param
          velocity_out: velocity
          master_param_out: master_param
    samples:
      - {param: [[2, 3], [5]], grad: [[2, 3], [5]], velocity: [[2, 3], [5]],
         learning_rate: [{values: [0.125]}, {values: [0.125]}], mu: 0.875}
      - {param: [[2, 3], [5]], grad: [[2, 3], [5]], velocity: [[2, 3], [5]],
         learning_rate: [{values: [0.25]}], mu: 0.875, rescale_grad: 0.5}
      - {param: [[2051], [0], []], grad: [[2051], [0], []],
         velocity: [{shape: [2051], dtype: compute}, {shape: [0], dtype: compute},
         {shape: [], dtype: compute}],
         learning_rate: [{values: [0.125], dtype: compute}, {values: [0.125], dtype: compute},
         {values: [0.125], dtype: compute}],
         master_param: [{shape: [2051], dtype: compute}, {shape: [0], dtype: compute},
         {shape: [], dtype: compute}], mu: 0.875, multi_precision: true}
      - {param: [[2, 3], [5]], grad: [[2, 3], [5]], velocity: [[2, 3], [5]],
         learning_rate: [{values: [0.125]}, {values: [0.125]}], mu: 0.875,
         regularization_method: [l2_decay, ""], regularization_coeff: [0.25, 0.5]}
      - {param: [[2, 3], [5]], grad: [[2, 3], [5]], velocity: [[2, 3], [5]],
         learning_rate: [{values: [0.125]}, {values: [0.125]}], mu: 0.875,
         regularization_method: [l2_decay], regularization_coeff: [0.25]}
      - {param: [[2, 3], [5]], grad: [[2, 3]], velocity: [[2, 3], [5]],
         learning_rate: [{values: [0.125]}, {values: [0.125]}], mu: 0.875}

  - op: asgd
    doc: >
      A step of stochastic average gradient descent. d sums the latest gradients of n batches, and y
      is the one that grad replaces.
    dtypes: floating
    tuned: false
    update:
      master: master_param
      uses: {master_param: multi_precision}
      scalars: [learning_rate, n]
      steps:
        total: d - y + grad
      writes:
        param: param - learning_rate / n * total
        d: total
        y: grad
    phi:
      asgd_:
        optional: [master_param]
        in_place:
          param_out: param
          d_out: d
          y_out: y
          master_param_out: master_param
    samples:
      - {param: [2, 3], grad: [2, 3], learning_rate: {values: [0.125]}, d: [2, 3], y: [2, 3],
         n: {values: [0.75]}}
      - {param: [2051], grad: [2051], learning_rate: {values: [0.125], dtype: compute},
         d: {shape: [2051], dtype: compute}, y: {shape: [2051], dtype: compute},
         n: {values: [0.75], dtype: compute}, master_param: {shape: [2051], dtype: compute},
         multi_precision: true}
      - {param: [2, 3], grad: [3, 2], learning_rate: {values: [0.125]}, d: [2, 3], y: [2, 3],
         n: {values: [0.75]}}

  - op: rprop
    doc: >
      A step of resilient backpropagation. Each element's learning_rate shrinks by etas[0] where the
      gradient changes sign, and grows by etas[1] where it keeps it.
    dtypes: floating
    tuned: false
    let:
      least: select(learning_rate_range, 0, 0)
      most: select(learning_rate_range, 0, 1)
      shrink: select(etas, 0, 0)
      grow: select(etas, 0, 1)
    check:
      learning_rate_range.shape == [2]:
        learning_rate_range must have shape [2], not {learning_rate_range.shape}
      etas.shape == [2]: etas must have shape [2], not {etas.shape}
    update:
      master: master_param
      uses: {master_param: multi_precision}
      scalars: [least, most, shrink, grow]
      steps:
        agreement: grad * prev
        gradient: where(agreement < 0, 0, grad)
        factor: where(agreement > 0, grow, where(agreement < 0, shrink, 1))
        grown: learning_rate * factor
        rate: where(grown > most, most, where(grown < least, least, grown))
      writes:
        param: param - sign(gradient) * rate
        prev: gradient
        learning_rate: rate
    phi:
      rprop_:
        optional: [master_param]
        in_place:
          param_out: param
          prev_out: prev
          learning_rate_out: learning_rate
          master_param_out: master_param
    samples:
      - {param: [2, 3], grad: [2, 3], prev: [2, 3],
         learning_rate: {shape: [2, 3], range: [0.1, 0.6]},
         learning_rate_range: {values: [0.125, 0.5]}, etas: {values: [0.5, 1.25]}}
      - {param: [2051], grad: [2051], prev: [2051],
         learning_rate: {shape: [2051], range: [0.1, 0.6], dtype: compute},
         learning_rate_range: {values: [0.125, 0.5]}, etas: {values: [0.5, 1.25]},
         master_param: {shape: [2051], dtype: compute}, multi_precision: true}
      - {param: [2, 3], grad: {values: [[0, 1, -1], [2, 0, 3]]},
         prev: {values: [[1, 0, -1], [-2, 0, 3]]},
         learning_rate: {shape: [2, 3], range: [0.1, 0.6]},
         learning_rate_range: {values: [0.125, 0.5]}, etas: {values: [0.5, 1.25]}}
      - {param: [2, 3], grad: [2, 3], prev: [2, 3],
         learning_rate: {shape: [2, 3], range: [0.1, 0.6]},
         learning_rate_range: {values: [0.125, 0.5]}, etas: [3]}
