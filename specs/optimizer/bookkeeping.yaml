version: 1
operators:
  - op: check_finite_and_unscale
    doc: Divides each tensor of x by scale, and tells whether any element is then infinite or NaN.
    dtypes: floating
    update:
      scalars: [scale]
      steps:
        unscaled: x * (1 / scale)
      writes:
        x: unscaled
      flag: not is_finite(unscaled)
    phi:
      check_finite_and_unscale_:
        in_place:
          out: x
    samples:
      - {x: [[2, 3], [5]], scale: {values: [4], dtype: compute}}
      - {x: [[2051], [0], []], scale: {values: [0.5], dtype: compute}}
      - {x: [[3], {values: [1, .inf]}, [2]], scale: {values: [4], dtype: compute}}
      - {x: [{values: [1, 2, 3, 4, .nan]}], scale: {values: [4], dtype: compute}}
      - {x: [[3]], scale: [2]}
      - {x: [], scale: [1]}

  - op: update_loss_scaling
    doc: >
      Counts the steps in a row with and without found_infinite, and after enough of them lowers or
      raises the scaling, to no less than 1. With found_infinite, x becomes 0.
    dtypes: floating
    tuned: false
    let:
      stops: float(stop_update) != 0
    check:
      in_good_steps.dtype == i32 and in_bad_steps.dtype == i32:
        the counts of steps must be i32, not {in_good_steps.dtype} and {in_bad_steps.dtype}
    update:
      of: x
      scalars: [prev_loss_scaling]
      switches: [found_infinite]
      counters: [in_good_steps, in_bad_steps]
      skip_elements: not found_infinite
      keeps: {prev_loss_scaling: stops, in_good_steps: stops, in_bad_steps: stops}
      steps:
        good: 0 if found_infinite else in_good_steps + 1
        bad: in_bad_steps + 1 if found_infinite else 0
        lowers: found_infinite and bad == decr_every_n_nan_or_inf
        raises: not found_infinite and good == incr_every_n_steps
        raised: prev_loss_scaling * incr_ratio
        fits_dtype: is_finite(raised if prev_loss_scaling.dtype == f64 else as_f32(raised))
      writes:
        x: 0
        prev_loss_scaling: >
          max(prev_loss_scaling * decr_ratio, 1) if lowers
          else raised if raises and fits_dtype else prev_loss_scaling
        in_good_steps: 0 if raises else good
        in_bad_steps: 0 if lowers else bad
    phi:
      update_loss_scaling_:
        in_place:
          out: x
          loss_scaling: prev_loss_scaling
          out_good_steps: in_good_steps
          out_bad_steps: in_bad_steps
    samples:
      - {x: [[2, 3], [5]], found_infinite: {values: [true], dtype: bool},
         prev_loss_scaling: {values: [8], dtype: compute}, in_good_steps: {values: [3], dtype: i32},
         in_bad_steps: {values: [1], dtype: i32}, incr_every_n_steps: 4, decr_every_n_nan_or_inf: 2,
         incr_ratio: 2.0, decr_ratio: 0.5}
      - {x: [[2, 3], [5]], found_infinite: {values: [false], dtype: bool},
         prev_loss_scaling: {values: [8], dtype: compute}, in_good_steps: {values: [3], dtype: i32},
         in_bad_steps: {values: [1], dtype: i32}, incr_every_n_steps: 4, decr_every_n_nan_or_inf: 2,
         incr_ratio: 2.0, decr_ratio: 0.5}
      - {x: [[2, 3], [5]], found_infinite: {values: [true], dtype: bool},
         prev_loss_scaling: {values: [8], dtype: compute}, in_good_steps: {values: [3], dtype: i32},
         in_bad_steps: {values: [0], dtype: i32}, incr_every_n_steps: 4, decr_every_n_nan_or_inf: 2,
         incr_ratio: 2.0, decr_ratio: 0.5}
      - {x: [[2, 3], [5]], found_infinite: {values: [false], dtype: bool},
         prev_loss_scaling: {values: [8], dtype: compute}, in_good_steps: {values: [1], dtype: i32},
         in_bad_steps: {values: [1], dtype: i32}, incr_every_n_steps: 4, decr_every_n_nan_or_inf: 2,
         incr_ratio: 2.0, decr_ratio: 0.5}
      - {x: [[2, 3], [5]], found_infinite: {values: [true], dtype: bool},
         prev_loss_scaling: {values: [1.5], dtype: compute},
         in_good_steps: {values: [3], dtype: i32}, in_bad_steps: {values: [1], dtype: i32},
         incr_every_n_steps: 4, decr_every_n_nan_or_inf: 2, incr_ratio: 2.0, decr_ratio: 0.5}
      - {x: [{shape: [3], dtype: f32}], found_infinite: {values: [false], dtype: bool},
         prev_loss_scaling: {values: [3.0e+38], dtype: f32},
         in_good_steps: {values: [3], dtype: i32}, in_bad_steps: {values: [1], dtype: i32},
         incr_every_n_steps: 4, decr_every_n_nan_or_inf: 2, incr_ratio: 2.0, decr_ratio: 0.5}
      - {x: [[2, 3], [5]], found_infinite: {shape: [2], dtype: bool},
         prev_loss_scaling: {values: [8], dtype: compute}, in_good_steps: {values: [3], dtype: i32},
         in_bad_steps: {values: [1], dtype: i32}, incr_every_n_steps: 4, decr_every_n_nan_or_inf: 2,
         incr_ratio: 2.0, decr_ratio: 0.5}

  - op: average_accumulates
    doc: >
      Adds param to the running sums from which its average is taken. The first spills into the
      second every 16384 updates, and both replace the third when the window is full.
    dtypes: floating
    tuned: false
    let:
      counts: "[in_num_accumulates, in_old_num_accumulates, in_num_updates]"
    check:
      all(each.dtype == i64 for each in counts):
        in_num_accumulates, in_old_num_accumulates and in_num_updates must be i64
      min_average_window <= max_average_window:
        min_average_window = {min_average_window} is above max_average_window = {max_average_window}
    update:
      of: param
      counters: [in_num_accumulates, in_old_num_accumulates, in_num_updates]
      steps:
        updates: in_num_updates + 1
        accumulates: in_num_accumulates + 1
        window: min(max_average_window, trunc(as_f32(as_f32(updates) * average_window)))
        is_full: accumulates >= min_average_window and accumulates >= window
        spills: updates % 16384 == 0
        recent: in_sum_1 + param
      writes:
        in_sum_1: 0 if is_full or spills else recent
        in_sum_2: 0 if is_full else in_sum_2 + recent if spills else in_sum_2
        in_sum_3: recent + in_sum_2 if is_full else in_sum_3
        in_num_accumulates: 0 if is_full else accumulates
        in_old_num_accumulates: accumulates if is_full else in_old_num_accumulates
        in_num_updates: updates
    phi:
      average_accumulates_:
        in_place:
          out_sum_1: in_sum_1
          out_sum_2: in_sum_2
          out_sum_3: in_sum_3
          out_num_accumulates: in_num_accumulates
          out_old_num_accumulates: in_old_num_accumulates
          out_num_updates: in_num_updates
    samples:
      - {param: [5], in_sum_1: [5], in_sum_2: [5], in_sum_3: [5],
         in_num_accumulates: {values: [3], dtype: i64},
         in_old_num_accumulates: {values: [1], dtype: i64},
         in_num_updates: {values: [5], dtype: i64}}
      - {param: [5], in_sum_1: [5], in_sum_2: [5], in_sum_3: [5],
         in_num_accumulates: {values: [3], dtype: i64},
         in_old_num_accumulates: {values: [1], dtype: i64},
         in_num_updates: {values: [5], dtype: i64}, average_window: 0.5, min_average_window: 2}
      - {param: [5], in_sum_1: [5], in_sum_2: [5], in_sum_3: [5],
         in_num_accumulates: {values: [3], dtype: i64},
         in_old_num_accumulates: {values: [1], dtype: i64},
         in_num_updates: {values: [16383], dtype: i64}}
      - {param: [5], in_sum_1: [5], in_sum_2: [5], in_sum_3: [5],
         in_num_accumulates: {values: [5], dtype: i64},
         in_old_num_accumulates: {values: [1], dtype: i64},
         in_num_updates: {values: [9], dtype: i64}, average_window: 0.7, min_average_window: 2}
      - {param: [5], in_sum_1: [5], in_sum_2: [5], in_sum_3: [5],
         in_num_accumulates: {values: [16777216], dtype: i64},
         in_old_num_accumulates: {values: [1], dtype: i64},
         in_num_updates: {values: [16777218], dtype: i64}, average_window: 2.0}
      - {param: [5], in_sum_1: [5], in_sum_2: [5], in_sum_3: [5],
         in_num_accumulates: {values: [3], dtype: i64},
         in_old_num_accumulates: {values: [1], dtype: i64},
         in_num_updates: {values: [5], dtype: i64}, max_average_window: 5}
