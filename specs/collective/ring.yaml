version: 1
operators:
  - op: all_reduce
    doc: >
      Combines each element over the ring's ranks. reduce_type is the sum (0), the largest (1 or 5),
      the least (2 or 6), the product (3) or the mean (4).
    dtypes: real
    let:
      combine: >-
        'sum' if reduce_type == 0 else 'product' if reduce_type == 3
        else 'max' if reduce_type in [1, 5] else 'min'
    check:
      0 <= reduce_type <= 6: reduce_type must be from 0 to 6, not {reduce_type}
    function: {header: kernels/collective/ring.h, call: "ring_all_reduce(x, ring_id, combine)"}
    switch: "'mean' if reduce_type == 4 else 'combined'"
    cases:
      combined: {}
      mean:
        let:
          ranks: ring_size(ring_id, x, 1)
          wide: promote_types(x.dtype, f32 if x.dtype.is_floating else i64)
        compose:
          total: phi.mp_allreduce_sum(to(x, wide), ring_id)
          divided: total / ranks if wide.is_floating else div(total, ranks, rounding_mode='trunc')
          out: to(divided, x.dtype)
    phi: [all_reduce]
    samples:
      - {x: [3, 20]}
      - {x: [5], reduce_type: 1}
      - {x: [5], reduce_type: 2}
      - {x: [5], reduce_type: 3}
      - {x: [2, 5], reduce_type: 4}
      - {x: {shape: [5], dtype: i16}, reduce_type: 4}
      - {x: {shape: [5], dtype: bool}, reduce_type: 4}
      - {x: {shape: [5], dtype: bool}, reduce_type: 5}
      - {x: [5], reduce_type: 7}
      - {x: [5], ring_id: 3}

  - op: sum_over_ranks
    doc: The sum of each element over the ring's ranks.
    dtypes: real
    function: {header: kernels/collective/ring.h, call: "ring_all_reduce(x, ring_id, 'sum')"}
    phi:
      c_allreduce_sum:
        ignore: [use_calc_stream, use_model_parallel]
        samples: [{x: [3, 20], ring_id: 0, use_calc_stream: true, use_model_parallel: false}]
      mp_allreduce_sum:
        samples: [{x: [3, 20]}]

  - op: reduce_to_root
    doc: As all_reduce, for the rank root_id. The others get a copy of their own x.
    dtypes: real
    let:
      ranks: ring_size(ring_id, x, max(root_id + 1, 1))
      combine: >-
        'sum' if reduce_type == 0 else 'product' if reduce_type == 3
        else 'max' if reduce_type in [1, 5] else 'min'
    check:
      0 <= reduce_type <= 6: reduce_type must be from 0 to 6, not {reduce_type}
      0 <= root_id < ranks: root_id {root_id} is not among the {ranks} ranks of ring {ring_id}
    function: {header: kernels/collective/ring.h, call: "ring_reduce(x, ring_id, combine, root_id)"}
    switch: "'mean' if reduce_type == 4 else 'combined'"
    cases:
      combined: {}
      mean:
        compose:
          everywhere: phi.all_reduce(x, ring_id, reduce_type)
          out: >-
            everywhere if ring_rank(ring_id, x, root_id) == root_id
            else clone(x, memory_format=contiguous)
    phi: [reduce]
    samples:
      - {x: [3, 20]}
      - {x: [5], reduce_type: 1}
      - {x: [2, 5], reduce_type: 4}
      - {x: [5], root_id: 1}

  - op: reduce_scatter
    doc: The sum over the ring's ranks, of which each gets its own equal part along axis 0.
    dtypes: real
    let:
      ranks: ring_size(ring_id, x, nranks)
    check:
      nranks == ranks: nranks is {nranks}, but ring {ring_id} has {ranks} ranks
      x.rank > 0 and x.shape[0] % ranks == 0:
        axis 0 of x {x.shape} does not divide among {ranks} ranks
    function:
      header: kernels/collective/ring.h
      call: ring_reduce_scatter(x, ring_id, replaced(x.shape, 0, x.shape[0] // ranks))
    phi: [reduce_scatter]
    samples:
      - {x: [4, 20]}
      - {x: [4], nranks: 2}
      - {x: []}

  - op: ring_broadcast
    doc: The x of the rank root. Of the other ranks' x, only the shape and the dtype count.
    dtypes: all
    let:
      ranks: ring_size(ring_id, x, max(root + 1, 1))
    check:
      0 <= root < ranks: root {root} is not among the {ranks} ranks of ring {ring_id}
    function: {header: kernels/collective/ring.h, call: "ring_broadcast(x, ring_id, root)"}
    phi: [broadcast]
    samples:
      - {x: [3, 20]}
      - {x: [3], root: -1}

  - op: all_gather
    doc: Every rank's x, joined along axis 0. An nranks of 0 stands for the ring's.
    dtypes: all
    let:
      ranks: ring_size(ring_id, x, nranks)
      shape: replaced(x.shape, 0, x.shape[0] * ranks) if x.rank > 0 else [ranks]
    check:
      nranks in [0, ranks]: nranks is {nranks}, but ring {ring_id} has {ranks} ranks
    function: {header: kernels/collective/ring.h, call: "ring_all_gather(x, ring_id, shape)"}
    phi: [all_gather]
    samples:
      - {x: [3, 20], nranks: 1}
      - {x: []}
      - {x: [3], nranks: 2}

  - op: partial_allgather
    doc: A tensor like x, whose elements are cut into equal runs, of which run i is rank i's.
    dtypes: all
    let:
      ranks: ring_size(ring_id, x, nranks)
      own: ring_rank(ring_id, x, rank)
      length: x.numel // ranks
    check:
      nranks == ranks and rank == own and 0 <= rank < nranks:
        this is rank {own} of {ranks} in ring {ring_id}, not rank {rank} of {nranks}
      x.numel % ranks == 0: the {x.numel} elements of x do not divide among {ranks} ranks
    compose:
      run: narrow(reshape(x, [x.numel]), 0, rank * length, length)
      out: reshape(phi.all_gather(run, ring_id, nranks), x.shape)
    phi: [partial_allgather]
    samples:
      - {x: [3, 20], nranks: 1, rank: 0}
      - {x: [4], nranks: 2, rank: 1}

  - op: c_concat
    doc: Every rank's x, joined along the last axis.
    dtypes: all
    let:
      ranks: ring_size(ring_id, x, nranks)
      own: ring_rank(ring_id, x, rank)
    check:
      nranks == ranks and rank == own and 0 <= rank < nranks:
        this is rank {own} of {ranks} in ring {ring_id}, not rank {rank} of {nranks}
      x.rank > 0: x must have an axis to join along
    compose:
      parts: phi.all_gather(unsqueeze(x, 0), ring_id, nranks)
      beside: permute(parts, inserted(range(x.rank + 1)[1:], x.rank - 1, 0))
      out: reshape(contiguous(beside), replaced(x.shape, -1, x.shape[-1] * ranks))
    phi: {c_concat: {ignore: [use_calc_stream, use_model_parallel]}}
    samples:
      - {x: [2, 3, 20], rank: 0, nranks: 1, ring_id: 0, use_calc_stream: true,
         use_model_parallel: true}
      - {x: [3], rank: 1, nranks: 1, ring_id: 0, use_calc_stream: true, use_model_parallel: true}

  - op: c_split
    doc: A copy of this rank's equal part of x along the last axis. Nothing is sent.
    dtypes: all
    let:
      length: x.shape[-1] // nranks
    check:
      0 <= rank < nranks: there is no rank {rank} among {nranks}
      x.rank > 0 and x.shape[-1] % nranks == 0:
        the last axis of x {x.shape} does not divide among {nranks} ranks
    compose: clone(narrow(x, -1, rank * length, length), memory_format=contiguous)
    phi: {c_split: {ignore: [ring_id, use_model_parallel]}}
    samples:
      - {x: [3, 20], rank: 1, nranks: 4}
      - {x: [6], rank: 2, nranks: 3}
      - {x: [3, 5], nranks: 2}
      - {x: [4], rank: 2, nranks: 2}

  - op: c_identity
    doc: A copy of x. Nothing is sent; the gradient is c_allreduce_sum.
    dtypes: all
    compose: clone(x, memory_format=contiguous)
    phi: {c_identity: {ignore: [ring_id, use_calc_stream, use_model_parallel]}}
    samples:
      - {x: [3, 20], ring_id: 0, use_calc_stream: true, use_model_parallel: true}

  - op: c_scatter
    doc: >
      This rank's equal part, along axis 0, of the x of the rank root. Of the other ranks' x, only
      the shape and the dtype count. An nranks of 0 stands for the ring's.
    dtypes: all
    let:
      ranks: ring_size(ring_id, x, nranks)
    check:
      nranks in [0, ranks]: nranks is {nranks}, but ring {ring_id} has {ranks} ranks
      0 <= root < ranks: root {root} is not among the {ranks} ranks of ring {ring_id}
      x.rank > 0 and x.shape[0] % ranks == 0:
        axis 0 of x {x.shape} does not divide among {ranks} ranks
    function:
      header: kernels/collective/ring.h
      call: ring_scatter(x, ring_id, root, replaced(x.shape, 0, x.shape[0] // ranks))
    phi: {c_scatter: {ignore: use_calc_stream}}
    samples:
      - {x: [4, 20], nranks: 1}
      - {x: [4], root: 1}

  - op: all_to_all
    doc: >
      Cuts x into equal parts along axis 0. Part i of the result is the part that rank i has for
      this one.
    dtypes: all
    let:
      ranks: ring_size(ring_id, x, 1)
    check:
      x.rank > 0 and x.shape[0] % ranks == 0:
        axis 0 of x {x.shape} does not divide among {ranks} ranks
    function: {header: kernels/collective/ring.h, call: "ring_all_to_all(x, ring_id)"}
    phi: [all_to_all]
    samples:
      - {x: [4, 20]}
      - {x: []}

  - op: barrier
    doc: Waits until every rank, and its current stream, has come here. Returns a copy of x.
    dtypes: all
    function: {header: kernels/collective/ring.h, call: "ring_barrier(x, ring_id)"}
    phi: [barrier]
    samples:
      - {x: [3]}
      - {x: [1], ring_id: 3}

  - op: global_scatter
    doc: >
      Sends rows of x to experts, of which each rank has E. In order, local_count[r * E + e] rows go
      to expert e of rank r; global_count[r * E + e] come from rank r for expert e of this one. The
      result has them by expert, then by rank. A host read.
    dtypes: all
    promote: x.dtype
    let:
      ranks: ring_size(ring_id, x, 1)
    check:
      x.rank == 2: x must be a matrix, but has shape {x.shape}
      local_count.dtype == i64 and global_count.dtype == i64:
        the counts must be i64, not {local_count.dtype} and {global_count.dtype}
      local_count.rank == 1 and global_count.shape == local_count.shape:
        the counts must be vectors of one length, not {local_count.shape} and {global_count.shape}
      local_count.numel % ranks == 0:
        the {local_count.numel} counts do not divide among {ranks} ranks
    function:
      header: kernels/collective/ring.h
      call: ring_route_rows(x, local_count, global_count, ring_id, True)
    phi: [global_scatter]
    samples:
      - {x: [5, 20], local_count: {values: [2, 0, 3], dtype: i64},
         global_count: {values: [2, 0, 3], dtype: i64}}
      - {x: [5, 3], local_count: {values: [2], dtype: i64}, global_count: {values: [2], dtype: i64}}
      - {x: [5, 3], local_count: {values: [2], dtype: i64}, global_count: {values: [3], dtype: i64}}
      - {x: [5, 3], local_count: {values: [6], dtype: i64}, global_count: {values: [6], dtype: i64}}
      - {x: [5, 3], local_count: {values: [2], dtype: i32}, global_count: {values: [2], dtype: i32}}

  - op: global_gather
    doc: Undoes the global_scatter that had the same counts. A host read.
    dtypes: all
    promote: x.dtype
    let:
      ranks: ring_size(ring_id, x, 1)
    check:
      x.rank == 2: x must be a matrix, but has shape {x.shape}
      local_count.dtype == i64 and global_count.dtype == i64:
        the counts must be i64, not {local_count.dtype} and {global_count.dtype}
      local_count.rank == 1 and global_count.shape == local_count.shape:
        the counts must be vectors of one length, not {local_count.shape} and {global_count.shape}
      local_count.numel % ranks == 0:
        the {local_count.numel} counts do not divide among {ranks} ranks
    function:
      header: kernels/collective/ring.h
      call: ring_route_rows(x, local_count, global_count, ring_id, False)
    phi: [global_gather]
    samples:
      - {x: [5, 20], local_count: {values: [2, 0, 3], dtype: i64},
         global_count: {values: [2, 0, 3], dtype: i64}}
      - {x: [5, 3], local_count: {values: [-1], dtype: i64},
         global_count: {values: [-1], dtype: i64}}
      - {x: [5], local_count: {values: [2], dtype: i64}, global_count: {values: [2], dtype: i64}}
