version: 1
operators:
  - op: adagrad
    doc: A step of AdaGrad. moment sums the squares of all gradients.
    dtypes: floating
    tuned: false
    update:
      master: master_param
      uses: {master_param: multi_precision}
      scalars: [learning_rate]
      steps:
        total: moment + grad * grad
      writes:
        param: param - learning_rate * grad / (sqrt(total) + epsilon)
        moment: total
    phi:
      adagrad_:
        optional: [master_param]
        in_place:
          param_out: param
          moment_out: moment
          master_param_out: master_param
    samples:
      - {param: [2, 3], grad: [2, 3], moment: {shape: [2, 3], range: [0.5, 4]},
         learning_rate: {values: [0.125]}}
      - {param: [2051], grad: [2051], moment: {shape: [2051], range: [0.5, 4], dtype: compute},
         learning_rate: {values: [0.125], dtype: compute},
         master_param: {shape: [2051], dtype: compute}, multi_precision: true}
      - {param: [2, 3], grad: [3, 2], moment: {shape: [2, 3], range: [0.5, 4]},
         learning_rate: {values: [0.125]}}

  - op: adadelta
    doc: A step of AdaDelta.
    dtypes: floating
    tuned: false
    update:
      master: master_param
      uses: {master_param: multi_precision}
      scalars: [learning_rate]
      steps:
        power: rho * avg_squared_grad + (1 - rho) * grad * grad
        change: sqrt(avg_squared_update + epsilon) / sqrt(power + epsilon) * grad
      writes:
        param: param - learning_rate * change
        avg_squared_grad: power
        avg_squared_update: rho * avg_squared_update + (1 - rho) * change * change
    phi:
      adadelta_:
        optional: [master_param]
        in_place:
          param_out: param
          moment_out: avg_squared_grad
          inf_norm_out: avg_squared_update
          master_param_out: master_param
    samples:
      - {param: [2, 3], grad: [2, 3], avg_squared_grad: {shape: [2, 3], range: [0.5, 4]},
         avg_squared_update: {shape: [2, 3], range: [0.5, 4]}, learning_rate: {values: [0.125]}}
      - {param: [2051], grad: [2051],
         avg_squared_grad: {shape: [2051], range: [0.5, 4], dtype: compute},
         avg_squared_update: {shape: [2051], range: [0.5, 4], dtype: compute},
         learning_rate: {values: [0.125], dtype: compute},
         master_param: {shape: [2051], dtype: compute}, multi_precision: true}
      - {param: [2, 3], grad: [3, 2], avg_squared_grad: {shape: [2, 3], range: [0.5, 4]},
         avg_squared_update: {shape: [2, 3], range: [0.5, 4]}, learning_rate: {values: [0.125]}}

  - op: adamax
    doc: A step of AdaMax. It leaves beta1_pow for the caller to move on.
    dtypes: floating
    tuned: false
    update:
      master: master_param
      uses: {master_param: multi_precision}
      scalars: [learning_rate, beta1_pow]
      steps:
        mean: beta1 * moment + (1 - beta1) * grad
        peak: max(abs(grad), beta2 * inf_norm + epsilon)
      writes:
        param: param - learning_rate / (1 - beta1_pow) * (mean / peak)
        moment: mean
        inf_norm: peak
    phi:
      adamax_:
        optional: [master_param]
        in_place:
          param_out: param
          moment_out: moment
          inf_norm_out: inf_norm
          master_param_out: master_param
    samples:
      - {param: [2, 3], grad: [2, 3], learning_rate: {values: [0.125]}, moment: [2, 3],
         inf_norm: {shape: [2, 3], range: [0.5, 4]}, beta1_pow: {values: [0.75]}}
      - {param: [2051], grad: [2051], learning_rate: {values: [0.125], dtype: compute},
         moment: {shape: [2051], dtype: compute},
         inf_norm: {shape: [2051], range: [0.5, 4], dtype: compute},
         beta1_pow: {values: [0.75], dtype: compute}, master_param: {shape: [2051], dtype: compute},
         multi_precision: true}
      - {param: [2, 3], grad: [3, 2], learning_rate: {values: [0.125]}, moment: [2, 3],
         inf_norm: {shape: [2, 3], range: [0.5, 4]}, beta1_pow: {values: [0.75]}}

  - op: rmsprop
    doc: A step of RMSProp. epsilon is under the root, and moment includes the learning rate.
    dtypes: floating
    tuned: false
    update:
      master: master_param
      uses: {mean_grad: centered, master_param: multi_precision}
      scalars: [learning_rate]
      steps:
        power: decay * mean_square + (1 - decay) * grad * grad
        mean: decay * mean_grad + (1 - decay) * grad
        spread: power - mean * mean if centered else power
        speed: momentum * moment + learning_rate * grad / sqrt(spread + epsilon)
      writes:
        param: param - speed
        moment: speed
        mean_square: power
        mean_grad: mean
    phi:
      rmsprop_:
        optional: [mean_grad, master_param]
        in_place:
          param_out: param
          moment_out: moment
          mean_square_out: mean_square
          mean_grad_out: mean_grad
          master_param_outs: master_param
    samples:
      - {param: [2, 3], mean_square: {shape: [2, 3], range: [0.5, 4]}, grad: [2, 3], moment: [2, 3],
         learning_rate: {values: [0.125]}, mean_grad: {shape: [2, 3], range: [0.1, 0.6]}}
      - {param: [2051], mean_square: {shape: [2051], range: [0.5, 4], dtype: compute}, grad: [2051],
         moment: {shape: [2051], dtype: compute}, learning_rate: {values: [0.125], dtype: compute},
         mean_grad: {shape: [2051], range: [0.1, 0.6], dtype: compute},
         master_param: {shape: [2051], dtype: compute}, multi_precision: true}
      - {param: [2, 3], mean_square: {shape: [2, 3], range: [0.5, 4]}, grad: [2, 3], moment: [2, 3],
         learning_rate: {values: [0.125]}, mean_grad: null, momentum: 0.5}
      - {param: [2, 3], mean_square: {shape: [2, 3], range: [0.5, 4]}, grad: [3, 2], moment: [2, 3],
         learning_rate: {values: [0.125]}, mean_grad: {shape: [2, 3], range: [0.1, 0.6]}}

  - op: nadam
    doc: >
      A step of Adam with Nesterov's momentum. The powers and mu_product have the shape of param.
    dtypes: floating
    tuned: false
    update:
      master: master_param
      uses: {master_param: multi_precision}
      scalars: [learning_rate]
      steps:
        decay_power: momentum_decay_pow * 0.96
        beta2_power: beta2_pow * beta2
        damping: 0.5 * decay_power ** momentum_decay
        mu: beta1 * (1 - damping)
        next_mu: beta1 * (1 - damping * 0.96 ** momentum_decay)
        mus: mu_product * mu
        mean: beta1 * moment1 + (1 - beta1) * grad
        power: beta2 * moment2 + (1 - beta2) * grad * grad
        direction: next_mu * mean / (1 - mus * next_mu) + (1 - mu) * grad / (1 - mus)
      writes:
        param: param - learning_rate * direction / (sqrt(power / (1 - beta2_power)) + epsilon)
        momentum_decay_pow: decay_power
        beta2_pow: beta2_power
        mu_product: mus
        moment1: mean
        moment2: power
    phi:
      nadam_:
        optional: [master_param]
        in_place:
          param_out: param
          momentum_decay_pow_out: momentum_decay_pow
          beta2_pow_out: beta2_pow
          mu_product_out: mu_product
          moment1_out: moment1
          moment2_out: moment2
          master_param_out: master_param
    samples:
      - {param: [2, 3], grad: [2, 3], learning_rate: {values: [0.125]},
         momentum_decay_pow: {shape: [2, 3], range: [0.1, 0.6]},
         beta2_pow: {shape: [2, 3], range: [0.1, 0.6]},
         mu_product: {shape: [2, 3], range: [0.1, 0.6]}, moment1: [2, 3],
         moment2: {shape: [2, 3], range: [0.5, 4]}}
      - {param: [2051], grad: [2051], learning_rate: {values: [0.125], dtype: compute},
         momentum_decay_pow: {shape: [2051], range: [0.1, 0.6], dtype: compute},
         beta2_pow: {shape: [2051], range: [0.1, 0.6], dtype: compute},
         mu_product: {shape: [2051], range: [0.1, 0.6], dtype: compute},
         moment1: {shape: [2051], dtype: compute},
         moment2: {shape: [2051], range: [0.5, 4], dtype: compute},
         master_param: {shape: [2051], dtype: compute}, multi_precision: true}
      - {param: [2, 3], grad: [3, 2], learning_rate: {values: [0.125]},
         momentum_decay_pow: {shape: [2, 3], range: [0.1, 0.6]},
         beta2_pow: {shape: [2, 3], range: [0.1, 0.6]},
         mu_product: {shape: [2, 3], range: [0.1, 0.6]}, moment1: [2, 3],
         moment2: {shape: [2, 3], range: [0.5, 4]}}

  - op: radam
    doc: A step of rectified Adam. The powers and rho have the shape of param.
    dtypes: floating
    tuned: false
    update:
      master: master_param
      uses: {master_param: multi_precision}
      scalars: [learning_rate]
      steps:
        beta1_power: beta1_pow * beta1
        beta2_power: beta2_pow * beta2
        next_rho: (rho * (beta2 - beta2_power) + beta2_power) / (1 - beta2_power)
        mean: beta1 * moment1 + (1 - beta1) * grad
        power: beta2 * moment2 + (1 - beta2) * grad * grad
        longest: 2 / (1 - beta2) - 1
        length: longest - 2 * next_rho
        rectifier: >
          sqrt((length - 4) * (length - 2) * longest / ((longest - 4) * (longest - 2) * length))
        adaption: rectifier * sqrt(1 - beta2_power) / (sqrt(power) + epsilon) if length > 5 else 1
      writes:
        param: param - learning_rate * mean / (1 - beta1_power) * adaption
        beta1_pow: beta1_power
        beta2_pow: beta2_power
        rho: next_rho
        moment1: mean
        moment2: power
    phi:
      radam_:
        optional: [master_param]
        in_place:
          param_out: param
          beta1_pow_out: beta1_pow
          beta2_pow_out: beta2_pow
          rho_out: rho
          moment1_out: moment1
          moment2_out: moment2
          master_param_out: master_param
    samples:
      - {param: [3], grad: [3], learning_rate: {values: [0.125]},
         beta1_pow: {values: [0.5, 0.5, 0.5]}, beta2_pow: {values: [0.25, 0.25, 0.25]},
         rho: {values: [1, 1, 1]}, moment1: [3], moment2: {shape: [3], range: [0.5, 4]},
         beta2: 0.875}
      - {param: [3], grad: [3], learning_rate: {values: [0.125]},
         beta1_pow: {values: [0.5, 0.5, 0.5]}, beta2_pow: {values: [0.25, 0.25, 0.25]},
         rho: {values: [7, 7, 7]}, moment1: [3], moment2: {shape: [3], range: [0.5, 4]},
         beta2: 0.875}
      - {param: [3], grad: [3], learning_rate: {values: [0.125]},
         beta1_pow: {values: [0.5, 0.5, 0.5]}, beta2_pow: {values: [0.25, 0.25, 0.25]},
         rho: {values: [1, 1, 1]}, moment1: [3], moment2: {shape: [3], range: [0.5, 4]},
         beta2: 0.875, master_param: {shape: [3], dtype: compute}, multi_precision: true}
      - {param: [3], grad: [2], learning_rate: {values: [0.125]},
         beta1_pow: {values: [0.5, 0.5, 0.5]}, beta2_pow: {values: [0.25, 0.25, 0.25]},
         rho: {values: [1, 1, 1]}, moment1: [3], moment2: {shape: [3], range: [0.5, 4]},
         beta2: 0.875}
