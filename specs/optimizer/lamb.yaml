version: 1
operators:
  - op: lamb_direction_norm
    doc: The Euclidean norm of the direction that a step of LAMB takes, before its trust ratio.
    signature: >
      lamb_direction_norm(Tensor param, Tensor grad, Tensor moment1, Tensor moment2,
      Tensor beta1_pow, Tensor beta2_pow, float weight_decay, float beta1, float beta2,
      float epsilon, *, ScalarType? dtype=None) -> Tensor
    dtypes: floating
    tuned: false
    reduce:
      map: >
        square((beta1 * moment1 + (1 - beta1) * grad) / (1 - beta1_pow)
        / (sqrt((beta2 * moment2 + (1 - beta2) * grad * grad) / (1 - beta2_pow)) + epsilon)
        + weight_decay * param)
      combine: sum
      finish: sqrt(total)
    examples:
      - {param: [4, 6], grad: [2, 2], moment1: [2, 2], moment2: [4, 4], beta1_pow: 0, beta2_pow: 0,
         weight_decay: 0.5, beta1: 0.5, beta2: 0.5, epsilon: 0, expect: 5}

  - op: lamb
    doc: >
      A step of LAMB: Adam's with a weight decay, scaled by the ratio of the parameter's norm to the
      step's. The ratio is 1 unless weight_decay is positive or always_adapt.
    dtypes: floating
    tuned: false
    let:
      precise: f64 if param.dtype == f64 else f32
      adapts: weight_decay > 0 or always_adapt
      has_master: multi_precision and param.dtype != precise
      weights: value_or(master_param, param) if has_master else param
      weight_norm: norm(to(weights, precise), 2) if adapts else None
      direction_norm: >
        lamb_direction_norm(weights, grad, moment1, moment2, reshape(beta1_pow, []),
        reshape(beta2_pow, []), weight_decay, beta1, beta2, epsilon, dtype=precise)
        if adapts else None
    check:
      grad.shape == param.shape: grad has shape {grad.shape} but param has shape {param.shape}
      moment1.shape == param.shape:
        moment1 has shape {moment1.shape} but param has shape {param.shape}
      moment2.shape == param.shape:
        moment2 has shape {moment2.shape} but param has shape {param.shape}
      beta1_pow.numel == 1:
        beta1_pow must have one element, not shape {beta1_pow.shape}
      beta2_pow.numel == 1:
        beta2_pow must have one element, not shape {beta2_pow.shape}
    update:
      master: master_param
      uses: {master_param: multi_precision}
      scalars: [learning_rate, beta1_pow, beta2_pow, weight_norm, direction_norm]
      switches: [skip_update]
      skip: skip_update
      steps:
        mean: beta1 * moment1 + (1 - beta1) * grad
        power: beta2 * moment2 + (1 - beta2) * grad * grad
        adapted: mean / (1 - beta1_pow) / (sqrt(power / (1 - beta2_pow)) + epsilon)
        trust: weight_norm / direction_norm if weight_norm > 0 and direction_norm > 0 else 1
      writes:
        param: param - learning_rate * trust * (adapted + weight_decay * param)
        moment1: mean
        moment2: power
        beta1_pow: beta1_pow * beta1
        beta2_pow: beta2_pow * beta2
    phi:
      lamb_:
        optional: [master_param, skip_update]
        in_place:
          param_out: param
          moment1_out: moment1
          moment2_out: moment2
          beta1_pow_out: beta1_pow
          beta2_pow_out: beta2_pow
          master_param_outs: master_param
    samples:
      - {param: [2, 3], grad: [2, 3], learning_rate: {values: [0.125]}, moment1: [2, 3],
         moment2: {shape: [2, 3], range: [0.5, 4]}, beta1_pow: {values: [0.75]},
         beta2_pow: {values: [0.5]}, weight_decay: 0.25}
      - {param: [2051], grad: [2051], learning_rate: {values: [0.125], dtype: compute},
         moment1: {shape: [2051], dtype: compute},
         moment2: {shape: [2051], range: [0.5, 4], dtype: compute},
         beta1_pow: {values: [0.75], dtype: compute}, beta2_pow: {values: [0.5], dtype: compute},
         weight_decay: 0.25, master_param: {shape: [2051], dtype: compute}, multi_precision: true}
      - {param: [2, 3], grad: [2, 3], learning_rate: {values: [0.125]}, moment1: [2, 3],
         moment2: {shape: [2, 3], range: [0.5, 4]}, beta1_pow: {values: [0.75]},
         beta2_pow: {values: [0.5]}, weight_decay: 0.0}
      - {param: [2, 3], grad: [2, 3], learning_rate: {values: [0.125]}, moment1: [2, 3],
         moment2: {shape: [2, 3], range: [0.5, 4]}, beta1_pow: {values: [0.75]},
         beta2_pow: {values: [0.5]}, weight_decay: 0.25, skip_update: {values: [true], dtype: bool}}
      - {param: [2, 3], grad: [3, 2], learning_rate: {values: [0.125]}, moment1: [2, 3],
         moment2: {shape: [2, 3], range: [0.5, 4]}, beta1_pow: {values: [0.75]},
         beta2_pow: {values: [0.5]}, weight_decay: 0.25}
