version: 1
operators:
  - op: multiplex
    doc: Row i of the result is row i of the input that row i of index names.
    let:
      shape: inputs[0].shape
      rows: index.shape[0]
    check:
      len(inputs) > 1: there must be two inputs or more, not {len(inputs)}
      len(shape) >= 2: the inputs must have two dimensions or more, but have the shape {shape}
      all(each.dtype == inputs[0].dtype for each in inputs): the inputs must have one dtype
      index.dtype == i32 and index.shape[1:] == [1]:
        index must be a column of i32, but is {index.dtype} of shape {index.shape}
      rows <= shape[0]: index has {rows} rows, and the inputs only {shape[0]}
    compose:
      choices: expand(view(index, [1, rows] + filled(len(shape) - 1, 1)), [1, rows] + shape[1:])
      out: select(gather(stack(inputs), 0, choices), 0, 0)
    phi: [multiplex]
    samples:
      - {inputs: [[5, 8], [5, 8], [5, 8]], index: {shape: [5, 1], dtype: i32, range: [0, 3]}}
      - {inputs: [[3, 2, 2], [3, 2, 2]], index: {values: [[1], [0]], dtype: i32}}
      - {inputs: [[1, 2], [1, 2]], index: {values: [[2]], dtype: i32}}
      - {inputs: [[1, 2], [1, 2]], index: {values: [[0], [1]], dtype: i32}}
      - {inputs: [[1, 2], [1, 3]], index: {values: [[0]], dtype: i32}}
      - {inputs: [[1, 2], [1, 2]], index: {values: [[0]], dtype: i64}}
      - {inputs: [[1, 2]], index: {values: [[0]], dtype: i32}}

  - op: tdm_child
    doc: >-
      The children of each node in x, and which of them are items. A row of tree_info holds a node's
      item, layer, parent and children; node 0 and nodes whose first child is 0 have none.
    check:
      tree_info.dtype == i64 or tree_info.dtype == i32:
        tree_info must be i64 or i32, not {tree_info.dtype}
      dtype == i64 or dtype == i32: dtype must be i64 or i32, not {dtype}
      tree_info.rank == 2 and 0 < child_nums <= tree_info.shape[1] - 3:
        tree_info {tree_info.shape} must be a matrix with room for {child_nums} children in a row
    compose:
      listed: phi.embedding(x, narrow(tree_info, 1, 3, child_nums), 0)
      is_parent: ne(narrow(listed, -1, 0, 1), 0)
      children: listed * is_parent
      items: select(embedding(narrow(tree_info, 1, 0, 1), children), -1, 0)
      child: to(children, dtype)
      leaf_mask: to(logical_and(items, is_parent), dtype)
    phi: [tdm_child]
    samples:
      - x: {values: [[0, 1], [2, 3]], dtype: i64}
        tree_info:
          values: [[9, 0, 0, 1, 2], [0, 1, 0, 3, 0], [4, 1, 0, 0, 3], [5, 2, 1, 0, 0]]
          dtype: i64
        child_nums: 2
      - x: {shape: [40], dtype: i32, range: [0, 6]}
        tree_info: {shape: [6, 7], dtype: i64, range: [0, 6]}
        child_nums: 3
        dtype: i64
      - x: {values: [6], dtype: i64}
        tree_info: {shape: [6, 5], dtype: i64, range: [0, 6]}
        child_nums: 2
      - x: {values: [1], dtype: i64}
        tree_info: {shape: [6, 5], dtype: i64, range: [0, 6]}
        child_nums: 0
