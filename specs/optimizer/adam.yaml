version: 1
operators:
  - op: adam
    doc: >
      A step of Adam. With a decay, which is decoupled from the gradient, it is AdamW. Unless
      use_global_beta_pow, the powers of the betas move on to the next step's.
    dtypes: floating
    update:
      master: master_param
      scalars: [learning_rate, beta1_pow, beta2_pow]
      switches: [skip_update]
      skip: skip_update
      uses: {moment2_max: amsgrad, master_param: multi_precision}
      keeps: {beta1_pow: use_global_beta_pow, beta2_pow: use_global_beta_pow}
      steps:  # sums that may cancel are fused, so that they round alike on every device
        rate: learning_rate * lr_ratio
        correction: sqrt(1 - beta2_pow)
        step_size: rate * correction / (1 - beta1_pow)
        mean: fma(beta1, moment1, (1 - beta1) * grad)
        power: fma(beta2, moment2, (1 - beta2) * grad * grad)
        peak: max(power, moment2_max) if amsgrad else power
      writes:
        param: param * (1 - rate * decay) - step_size * mean / fma(epsilon, correction, sqrt(peak))
        moment1: mean
        moment2: power
        moment2_max: peak
        beta1_pow: beta1_pow * beta1
        beta2_pow: beta2_pow * beta2
    phi:
      adam_:
        lr_ratio: 1.0
        decay: 0.0
        ignore: [lazy_mode, min_row_size_to_use_multithread]
        optional: [moment2_max, master_param, skip_update]
        in_place:
          param_out: param
          moment1_out: moment1
          moment2_out: moment2
          moment2_max_out: moment2_max
          beta1_pow_out: beta1_pow
          beta2_pow_out: beta2_pow
          master_param_out: master_param
      adamw_:
        decay: coeff if with_decay else 0.0
        ignore: [lazy_mode, min_row_size_to_use_multithread]
        optional: [moment2_max, master_param, skip_update]
        in_place:
          param_out: param
          moment1_out: moment1
          moment2_out: moment2
          moment2_max_out: moment2_max
          beta1_pow_out: beta1_pow
          beta2_pow_out: beta2_pow
          master_param_out: master_param
    samples:
      - {param: [2, 3], grad: [2, 3], learning_rate: {values: [0.125]}, moment1: [2, 3],
         moment2: {shape: [2, 3], range: [0.5, 4]}, beta1_pow: {values: [0.75]},
         beta2_pow: {values: [0.5]}, moment2_max: {shape: [2, 3], range: [0.5, 4]}}
      - {param: [2051], grad: [2051], learning_rate: {values: [0.125], dtype: compute},
         moment1: {shape: [2051], dtype: compute},
         moment2: {shape: [2051], range: [0.5, 4], dtype: compute},
         beta1_pow: {values: [0.75], dtype: compute}, beta2_pow: {values: [0.5], dtype: compute},
         moment2_max: {shape: [2051], range: [0.5, 4], dtype: compute},
         master_param: {shape: [2051], dtype: compute}, multi_precision: true}
      - {param: [2, 3], grad: [2, 3], learning_rate: {values: [0.125]}, moment1: [2, 3],
         moment2: {shape: [2, 3], range: [0.5, 4]}, beta1_pow: {values: [0.75]},
         beta2_pow: {values: [0.5]}, moment2_max: {shape: [2, 3], range: [0.5, 4]},
         skip_update: {values: [true], dtype: bool}}
      - {param: [2, 3], grad: [2, 3], learning_rate: {values: [0.125]}, moment1: [2, 3],
         moment2: {shape: [2, 3], range: [0.5, 4]}, beta1_pow: {values: [0.75]},
         beta2_pow: {values: [0.5]}, moment2_max: {shape: [2, 3], range: [0.5, 4]},
         skip_update: {values: [false], dtype: bool}}
      - {param: [2, 3], grad: [2, 3], learning_rate: {values: [0.125]}, moment1: [2, 3],
         moment2: {shape: [2, 3], range: [0.5, 4]}, beta1_pow: {values: [0.75]},
         beta2_pow: {values: [0.5]}, moment2_max: {shape: [2, 3], range: [0.5, 4]},
         with_decay: true, coeff: 0.25, lr_ratio: 0.5}
      - {param: [2, 3], grad: [3, 2], learning_rate: {values: [0.125]}, moment1: [2, 3],
         moment2: {shape: [2, 3], range: [0.5, 4]}, beta1_pow: {values: [0.75]},
         beta2_pow: {values: [0.5]}, moment2_max: {shape: [2, 3], range: [0.5, 4]}}
      - {param: [2, 3], grad: [2, 3], learning_rate: [2], moment1: [2, 3],
         moment2: {shape: [2, 3], range: [0.5, 4]}, beta1_pow: {values: [0.75]},
         beta2_pow: {values: [0.5]}, moment2_max: {shape: [2, 3], range: [0.5, 4]}}

  - op: adam_on_lists
    doc: The same step for each parameter of a list, in a few launches.
    dtypes: floating
    update: {like: adam}
    phi:
      merged_adam_:
        lr_ratio: 1.0
        decay: 0.0
        skip_update: None
        optional: [moment2_max, master_param]
        in_place:
          param_out: param
          moment1_out: moment1
          moment2_out: moment2
          moment2_max_out: moment2_max
          beta1_pow_out: beta1_pow
          beta2_pow_out: beta2_pow
          master_param_out: master_param
        with:
          check:
            len(learning_rate) == len(param):
              learning_rate has length {len(learning_rate)} but param has {len(param)}
        samples:
          - {param: [[2, 3], [5]], grad: [[2, 3], [5]],
             learning_rate: [{values: [0.125]}, {values: [0.125]}], moment1: [[2, 3], [5]],
             moment2: [{shape: [2, 3], range: [0.5, 4]}, {shape: [5], range: [0.5, 4]}],
             beta1_pow: [{values: [0.75]}, {values: [0.75]}],
             beta2_pow: [{values: [0.5]}, {values: [0.5]}],
             moment2_max: [{shape: [2, 3], range: [0.5, 4]}, {shape: [5], range: [0.5, 4]}]}
          - {param: [[2051], [0], []], grad: [[2051], [0], []],
             learning_rate: [{values: [0.125], dtype: compute}, {values: [0.125], dtype: compute},
             {values: [0.125], dtype: compute}],
             moment1: [{shape: [2051], dtype: compute}, {shape: [0], dtype: compute},
             {shape: [], dtype: compute}],
             moment2: [{shape: [2051], range: [0.5, 4], dtype: compute},
             {shape: [0], range: [0.5, 4], dtype: compute},
             {shape: [], range: [0.5, 4], dtype: compute}],
             beta1_pow: [{values: [0.75], dtype: compute}, {values: [0.75], dtype: compute},
             {values: [0.75], dtype: compute}],
             beta2_pow: [{values: [0.5], dtype: compute}, {values: [0.5], dtype: compute},
             {values: [0.5], dtype: compute}],
             master_param: [{shape: [2051], dtype: compute}, {shape: [0], dtype: compute},
             {shape: [], dtype: compute}], multi_precision: true}
          - {param: [[2, 3], [5]], grad: [[2, 3], [5]], learning_rate: [{values: [0.125]}],
             moment1: [[2, 3], [5]],
             moment2: [{shape: [2, 3], range: [0.5, 4]}, {shape: [5], range: [0.5, 4]}],
             beta1_pow: [{values: [0.75]}, {values: [0.75]}],
             beta2_pow: [{values: [0.5]}, {values: [0.5]}]}
      fused_adam_:
        param: params
        grad: grads
        learning_rate: "[learning_rate]"
        moment1: moments1
        moment2: moments2
        moment2_max: moments2_max
        beta1_pow: beta1_pows
        beta2_pow: beta2_pows
        master_param: master_params
        lr_ratio: 1.0
        decay: weight_decay if use_adamw else 0.0
        ignore: [chunk_size]
        optional: [moments2_max, master_params, skip_update]
        in_place:
          params_out: params
          moments1_out: moments1
          moments2_out: moments2
          moments2_max_out: moments2_max
          beta1_pows_out: beta1_pows
          beta2_pows_out: beta2_pows
          master_params_out: master_params
        samples:
          - {params: [[2, 3], [5]], grads: [[2, 3], [5]], learning_rate: {values: [0.125]},
             moments1: [[2, 3], [5]],
             moments2: [{shape: [2, 3], range: [0.5, 4]}, {shape: [5], range: [0.5, 4]}],
             beta1_pows: [{values: [0.75]}, {values: [0.75]}],
             beta2_pows: [{values: [0.5]}, {values: [0.5]}],
             moments2_max: [{shape: [2, 3], range: [0.5, 4]}, {shape: [5], range: [0.5, 4]}],
             beta1: 0.875, beta2: 0.9375, epsilon: 0.001, chunk_size: 1024, weight_decay: 0.25,
             use_adamw: true, multi_precision: false, use_global_beta_pow: false}
          - {params: [[2051], [7]], grads: [[2051], [7]],
             learning_rate: {values: [0.125], dtype: compute},
             moments1: [{shape: [2051], dtype: compute}, {shape: [7], dtype: compute}],
             moments2: [{shape: [2051], range: [0.5, 4], dtype: compute},
             {shape: [7], range: [0.5, 4], dtype: compute}],
             beta1_pows: [{values: [0.75], dtype: compute}, {values: [0.75], dtype: compute}],
             beta2_pows: [{values: [0.5], dtype: compute}, {values: [0.5], dtype: compute}],
             master_params: [{shape: [2051], dtype: compute}, {shape: [7], dtype: compute}],
             beta1: 0.875, beta2: 0.9375, epsilon: 0.001, chunk_size: 1024, weight_decay: 0.25,
             use_adamw: true, multi_precision: true, use_global_beta_pow: false}
          - {params: [[3]], grads: [[3]], learning_rate: {values: [0.125]}, moments1: [[3]],
             moments2: [{shape: [3], range: [0.5, 4]}], beta1_pows: [{values: [0.75]}],
             beta2_pows: [{values: [0.5]}], beta1: 0.875, beta2: 0.9375, epsilon: 0.001,
             chunk_size: 1024, weight_decay: 0.25, use_adamw: true, multi_precision: false,
             use_global_beta_pow: false, skip_update: {values: [true], dtype: bool}}
          - {params: [[2, 3], [5]], grads: [[2, 3]], learning_rate: {values: [0.125]},
             moments1: [[2, 3], [5]],
             moments2: [{shape: [2, 3], range: [0.5, 4]}, {shape: [5], range: [0.5, 4]}],
             beta1_pows: [{values: [0.75]}, {values: [0.75]}],
             beta2_pows: [{values: [0.5]}, {values: [0.5]}], beta1: 0.875, beta2: 0.9375,
             epsilon: 0.001, chunk_size: 1024, weight_decay: 0.25, use_adamw: true,
             multi_precision: false, use_global_beta_pow: false}
