version: 1
operators:
  - op: dirichlet
    doc: For each line of concentrations along the last axis, shares that add up to 1.
    dtypes: floating
    check:
      alpha.rank > 0: alpha must have a dimension
    compose:
      # Gamma values as logarithms, since those of a small concentration underflow.
      shapes: clamp_min(to(alpha, f64), 1e-300)
      boosted: phi.standard_gamma(shapes + 1)
      out: to(softmax(log(boosted) - exponential(shapes) / shapes, -1), alpha.dtype)
    phi: [dirichlet]
    samples:
      - {alpha: {shape: [2, 3, 5], range: [0.5, 4]}}
      - {alpha: {values: [[0, 1], [1000, 1000]]}}
      - {alpha: [0, 3]}
      - {alpha: []}

  - op: gumbel_softmax
    doc: >-
      The softmax along axis of x plus Gumbel noise, over temperature; or with hard, a one at its
      largest element among zeros.
    dtypes: floating
    check:
      temperature > 0: temperature must be positive, but is {temperature}
      -max(x.rank, 1) <= axis < max(x.rank, 1): axis {axis} is out of range for the shape {x.shape}
    compose:
      # The noise needs more bits than a half type has.
      times: exponential(expand(new_empty(x, [], dtype=promote_types(x.dtype, f32)), x.shape))
      scores: x - log(times)
      out: >-
        scatter(new_zeros(x, x.shape), axis, argmax(scores, axis, keepdim=True), 1)
        if hard and x.numel > 0 else to(softmax(scores / temperature, axis), x.dtype)
    phi: [gumbel_softmax]
    samples:
      - {x: [2, 3, 5]}
      - {x: [7, 300], temperature: 2.0, hard: true, axis: 0}
      - {x: [], hard: true}
      - {x: [3, 0], hard: true}
      - {x: [3], temperature: 0.0}
      - {x: [3], axis: 1}

  - op: top_p_sampling
    doc: >-
      Draws an id from the likeliest in each row of x, whose probabilities add up to ps, and none
      below threshold if it can. Gives its probability and the id, then the k likeliest of each.
    dtypes: floating
    let:
      rows: x.shape[0]
      ids_per_row: x.shape[1]
    check:
      x.rank == 2 and ids_per_row > 0: x must be a matrix with a column, but has shape {x.shape}
      ps.numel == rows: ps {ps.shape} must have an element for each of the {rows} rows
      threshold is None or threshold.numel == rows: threshold must have {rows} elements
      topp_seed is None or topp_seed.numel == rows: topp_seed must have {rows} elements
      0 <= k <= ids_per_row: k must be from 0 to {ids_per_row}, but is {k}
    compose:
      ordered: sort(x, 1, True)
      running: cumsum(ordered.values, 1, dtype=f64)
      limit: to(reshape(ps, [rows, 1]), f64)
      fractions: >-
        uniform_from(topp_seed, 1) if topp_seed is not None
        else rand([rows, 1], dtype=f64, device=x.device) if seed == -1
        else uniform_from(new_full(x, [1], seed, dtype=i64), 1)
      last_allowed: >-
        clamp_min(sum(ge(x, reshape(threshold, [rows, 1])), [1], True) - 1, 0)
        if threshold is not None else new_full(x, [rows, 1], ids_per_row - 1, dtype=i64)
      # Mode truncated cuts the last id's share at the limit; the others give it all of its own.
      total: >-
        limit if mode == 'truncated'
        else gather(running, 1, minimum(phi.searchsorted(running, limit), last_allowed))
      place: minimum(phi.searchsorted(running, fractions * total), last_allowed)
      out: gather(ordered.values, 1, place)
      ids: gather(ordered.indices, 1, place)
      topk_scores: clone(narrow(ordered.values, 1, 0, k), memory_format=contiguous)
      topk_ids: clone(narrow(ordered.indices, 1, 0, k), memory_format=contiguous)
    phi:
      top_p_sampling: {optional: [threshold, topp_seed]}
    samples:
      - {x: {shape: [3, 20], range: [0, 0.1]}, ps: {shape: [3], range: [0.1, 0.9]}, k: 2}
      - x: {shape: [4, 1500], range: [0, 0.00133]}
        ps: {shape: [4, 1], range: [0.1, 0.9]}
        threshold: {shape: [4], range: [0, 0.001]}
        topp_seed: {shape: [4, 1], dtype: i64}
        mode: truncated
      - {x: {shape: [2, 5], range: [0, 0.4]}, ps: {values: [0, 1]}, seed: 0, k: 5}
      - {x: [2, 5], ps: [3]}
      - {x: [5], ps: [5]}

  - op: shuffle_batch
    doc: >-
      Moves each line along the last axis to the place in shuffle_idx, a permutation that follows
      from seed, or if that is empty from startup_seed. Also gives the seed for the next call.
    let:
      rows: product(x.shape[:-1])
      lines: reshape(x, [rows, x.shape[-1]])
      modulus: 2147483647
    check:
      x.rank > 0: x must have a dimension
      seed.numel == 0 or seed.dtype == i64: seed must be i64, not {seed.dtype}
    compose:
      first: >-
        to(narrow(reshape(seed, [seed.numel]), 0, 0, 1), x.device, i64) if seed.numel > 0
        else new_full(x, [1], startup_seed, dtype=i64)
      places: argsort(view(uniform_from(first, rows), [rows]))
      out: view(phi.scatter(lines, places, lines), x.shape)
      shuffle_idx: places
      # A step of Park and Miller's generator, as Paddle takes.
      seed_out: remainder(clamp_min(remainder(first, modulus), 1) * 16807, modulus)
    phi: [shuffle_batch]
    samples:
      - {x: [7, 3], seed: {values: [5], dtype: i64}}
      - {x: [20, 30, 2], seed: {shape: [0], dtype: i64}, startup_seed: 3}
      - {x: [4], seed: {values: [0], dtype: i64}}

  - op: class_center_sample
    doc: >-
      The classes in label, in order, and then random others until there are num_samples; and each
      label's place among them. A host read if there are more labels than num_samples. With
      several ranks, each samples from its own num_classes, which follow those of the rank before,
      and the places count through all ranks' samples.
    dtypes: [i32, i64]
    let:
      ranks: ring_size(ring_id, label, nranks) if nranks > 1 else 1
      own: ring_rank(ring_id, label, rank) if nranks > 1 else 0
    check:
      0 <= rank < nranks: there is no rank {rank} among {nranks}
      nranks == ranks and rank == own:
        this is rank {own} of {ranks} in ring {ring_id}, not rank {rank} of {nranks}
      label.rank == 1: label must be a vector, but has shape {label.shape}
      0 < num_samples <= num_classes:
        num_samples must be from 1 to num_classes ({num_classes}), but is {num_samples}
    switch: "'several' if nranks > 1 else 'one'"
    cases:
      one:
        compose:
          is_labelled: scatter(new_zeros(label, [num_classes], dtype=bool), 0, label, True)
          keys: >-
            phi.uniform([num_classes], f64, 0, 1, seed if fix_seed else 0, label.device)
          order: argsort(masked_fill(keys, is_labelled, -1))
          count: >-
            num_samples if label.numel <= num_samples else max(num_samples, nonzero(is_labelled).numel)
          remapped_label: index_select(cumsum(is_labelled, 0, dtype=label.dtype), 0, label) - 1
          sampled_local_class_center: _to_copy(narrow(order, 0, 0, count), dtype=label.dtype)
      several:
        compose:
          widths: phi.all_gather(new_full(label, [1], num_classes, dtype=i64), ring_id, nranks)
          bounds: constant_pad_nd(cumsum(widths, 0), [1, 0])
          place: to(label, i64) - narrow(bounds, 0, rank, 1)
          nearest: clamp(place, 0, num_classes - 1)
          # The other ranks' labels mark a spare class.
          marks: >-
            scatter(new_zeros(label, [num_classes + 1], dtype=bool), 0,
            masked_fill(nearest, ne(place, nearest), num_classes), True)
          is_labelled: narrow(marks, 0, 0, num_classes)
          keys: >-
            phi.uniform([num_classes], f64, 0, 1, seed + rank if fix_seed and seed != 0 else 0,
            label.device)
          order: argsort(masked_fill(keys, is_labelled, -1))
          count: >-
            num_samples if label.numel <= num_samples
            else max(num_samples, nonzero(is_labelled).numel)
          counts: phi.all_gather(new_full(widths, [1], count), ring_id, nranks)
          places: >-
            index_select(cumsum(is_labelled, 0), 0, nearest) + (sum(narrow(counts, 0, 0, rank)) - 1)
          # A label of no rank is an index out of range, on every rank and after all is sent.
          owner: sum(ge(to(label, i64), unsqueeze(bounds, 1)), [0], True) - 1
          chosen: gather(phi.all_gather(unsqueeze(places, 0), ring_id, nranks), 0, owner)
          remapped_label: to(squeeze(chosen, 0), label.dtype)
          sampled_local_class_center: _to_copy(narrow(order, 0, 0, count), dtype=label.dtype)
    phi: [class_center_sample]
    samples:
      - {label: {shape: [5], range: [0, 20]}, num_classes: 20, num_samples: 8}
      - {label: {values: [7, 3, 9, 1, 3]}, num_classes: 10, num_samples: 2, fix_seed: true, seed: 3}
      - {label: {values: [7]}, num_classes: 10, num_samples: 11}
      - {label: {values: [[7]]}, num_classes: 10, num_samples: 3}

  - op: uniform_random_batch_size_like
    doc: >-
      Uniform values in [min, max), in a shape that takes one size from input. diag_num elements,
      diag_step + 1 apart, are diag_val.
    let:
      sizes: replaced(shape, output_dim_idx, input.shape[input_dim_idx])
      end: (diag_num - 1) * (diag_step + 1) + 1
    check:
      0 <= input_dim_idx < input.rank: input {input.shape} has no axis {input_dim_idx}
      0 <= output_dim_idx < len(shape): shape {shape} has no axis {output_dim_idx}
      diag_num == 0 or diag_num > 0 and diag_step >= 0 and end <= product(sizes):
        "{diag_num} elements with a diag_step of {diag_step} do not fit the shape {sizes}"
    compose:
      values: phi.uniform(sizes, dtype, min, max, seed, input.device)
      out: >-
        values if diag_num == 0
        else view(slice_scatter(flatten(values), new_full(values, [diag_num], diag_val),
                                0, 0, end, diag_step + 1), sizes)
    phi: [uniform_random_batch_size_like]
    samples:
      - {input: [3, 2], shape: [-1, 5]}
      - input: [3, 4]
        shape: [4, 1]
        input_dim_idx: 1
        output_dim_idx: 1
        diag_num: 4
        diag_step: 4
      - {input: [3, 2], shape: [1, 2], seed: 5, dtype: f64}
      - {input: [3, 2], shape: [1, 2], input_dim_idx: 2}
      - {input: [3, 2], shape: [1, 2], diag_num: 9, diag_step: 2}
