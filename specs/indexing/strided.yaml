version: 1
operators:
  - op: index_elementwise_get
    doc: >-
      Reads the shape input_dims from contiguous x, by input_strides from slice_offset bytes on, and
      moves each element by index_stride bytes for each step of an index.
    let:
      width: element_size(x.dtype)
      count: len(index)
      ends: >-
        [at for at in range(len(index_dims)) if at > count and index_dims[at] == -1]
        + [len(index_dims)]
      indices: "[reshape(each, index_dims[count + 1:ends[0]]) for each in index]"
      shape: input_dims + index_dims[:count]
      strides: input_strides + [step // width for step in index_stride[:count]]
      last: >-
        slice_offset // width + sum([(shape[d] - 1) * strides[d] for d in range(len(shape))])
      dense: contiguous(x)
      table: as_strided(dense, shape, strides, dense.offset + slice_offset // width)
    check:
      0 < count < len(index_dims) and index_dims[count] == -1:
        index_dims {index_dims} must hold a size for each of the {count} indices, -1 and their shape
      all(each.dtype == i64 for each in index): the indices must be i64
      len(input_strides) == len(input_dims) and len(index_stride) >= count:
        there must be a stride for each of input_dims {input_dims} and for each index
      all(bytes >= 0 and bytes % width == 0 for bytes in index_stride[:count] + [slice_offset]):
        index_stride {index_stride} and slice_offset {slice_offset} must be whole elements
      0 in shape or last < x.numel: the sizes and strides reach element {last} of x's {x.numel}
    gather: {of: table, last_axes: indices}
    phi:
      index_elementwise_get: {ignore: [accumulate, is_combined]}
    samples:
      - x: {shape: [3, 4], dtype: f32}
        index: [{values: [2, -4], dtype: i64}]
        input_dims: [3, 2]
        input_strides: [4, 0]
        index_dims: [4, -1, 2]
        index_stride: [4]
        slice_offset: 0
      - x: {shape: [5, 4], dtype: f32}
        index: [{values: [[3], [0], [1]], dtype: i64}]
        input_dims: [3, 4]
        input_strides: [0, 1]
        index_dims: [4, -1, 3, 1, -1]
        index_stride: [16]
        slice_offset: 16
      - x: {shape: [2, 3, 4], dtype: f32}
        index: [{values: [2, 0], dtype: i64}, {values: [-1, 1], dtype: i64}]
        input_dims: [2, 2]
        input_strides: [12, 0]
        index_dims: [3, 4, -1, 1, 2]
        index_stride: [16, 4]
        slice_offset: 0
      - x: {shape: [3, 4], dtype: f32}
        index: [{shape: [0], dtype: i64}]
        input_dims: [3, 0]
        input_strides: [4, 0]
        index_dims: [4, -1, 0]
        index_stride: [4]
        slice_offset: 0
      - x: {shape: [3, 4], dtype: f32}
        index: [{values: [2, 0], dtype: i32}]
        input_dims: [3, 2]
        input_strides: [4, 0]
        index_dims: [4, -1, 2]
        index_stride: [4]
        slice_offset: 0

  - op: index_elementwise_put
    doc: A copy of x with value in the elements that index_elementwise_get would read.
    let:
      width: element_size(x.dtype)
      count: len(index)
      ends: >-
        [at for at in range(len(index_dims)) if at > count and index_dims[at] == -1]
        + [len(index_dims)]
      indices: "[reshape(each, index_dims[count + 1:ends[0]]) for each in index]"
      shape: input_dims + index_dims[:count]
      strides: input_strides + [step // width for step in index_strides[:count]]
      last: >-
        slice_offset // width + sum([(shape[d] - 1) * strides[d] for d in range(len(shape))])
    check:
      0 < count < len(index_dims) and index_dims[count] == -1:
        index_dims {index_dims} must hold a size for each of the {count} indices, -1 and their shape
      all(each.dtype == i64 for each in index): the indices must be i64
      len(input_strides) == len(input_dims) and len(index_strides) >= count:
        there must be a stride for each of input_dims {input_dims} and for each index
      all(bytes >= 0 and bytes % width == 0 for bytes in index_strides[:count] + [slice_offset]):
        index_strides {index_strides} and slice_offset {slice_offset} must be whole elements
      0 in shape or last < x.numel: the sizes and strides reach element {last} of x's {x.numel}
    scatter:
      values: value
      region: as_strided(whole, shape, strides, slice_offset // width)
      last_axes: indices
    phi:
      index_elementwise_put:
        samples:
          - x: {shape: [3, 4], dtype: f32}
            index: [{values: [2, -4], dtype: i64}]
            value: -1.5
            input_dims: [3, 2]
            input_strides: [4, 0]
            index_dims: [4, -1, 2]
            index_strides: [4]
            slice_offset: 0
          - x: {shape: [5, 4], dtype: f32}
            index: [{values: [[3], [0], [1]], dtype: i64}]
            value: -1.5
            input_dims: [3, 4]
            input_strides: [0, 1]
            index_dims: [4, -1, 3, 1, -1]
            index_strides: [16]
            slice_offset: 16
          - x: {shape: [2, 3, 4], dtype: f32}
            index: [{values: [2, 0], dtype: i64}, {values: [-1, 1], dtype: i64}]
            value: -1.5
            input_dims: [2, 2]
            input_strides: [12, 0]
            index_dims: [3, 4, -1, 1, 2]
            index_strides: [16, 4]
            slice_offset: 0
          - x: {shape: [3, 4], dtype: f32}
            index: [{shape: [0], dtype: i64}]
            value: -1.5
            input_dims: [3, 0]
            input_strides: [4, 0]
            index_dims: [4, -1, 0]
            index_strides: [4]
            slice_offset: 0
          - x: {shape: [3, 4], dtype: f32}
            index: [{values: [2, 0], dtype: i32}]
            value: -1.5
            input_dims: [3, 2]
            input_strides: [4, 0]
            index_dims: [4, -1, 2]
            index_strides: [4]
            slice_offset: 0
      index_elementwise_put_with_tensor:
        samples:
          - x: {shape: [3, 4], dtype: f32}
            index: [{values: [2, -4], dtype: i64}]
            value: {shape: [3, 2], dtype: f32}
            input_dims: [3, 2]
            input_strides: [4, 0]
            index_dims: [4, -1, 2]
            index_strides: [4]
            slice_offset: 0
          - x: {shape: [5, 4], dtype: f32}
            index: [{values: [[3], [0], [1]], dtype: i64}]
            value: {shape: [4], dtype: f32}
            input_dims: [3, 4]
            input_strides: [0, 1]
            index_dims: [4, -1, 3, 1, -1]
            index_strides: [16]
            slice_offset: 16
          - x: {shape: [2, 3, 4], dtype: f32}
            index: [{values: [2, 0], dtype: i64}, {values: [-1, 1], dtype: i64}]
            value: {shape: [2, 2], dtype: f32}
            input_dims: [2, 2]
            input_strides: [12, 0]
            index_dims: [3, 4, -1, 1, 2]
            index_strides: [16, 4]
            slice_offset: 0
          - x: {shape: [3, 4], dtype: f32}
            index: [{shape: [0], dtype: i64}]
            value: {shape: [3, 0], dtype: f32}
            input_dims: [3, 0]
            input_strides: [4, 0]
            index_dims: [4, -1, 0]
            index_strides: [4]
            slice_offset: 0
          - x: {shape: [3, 4], dtype: f32}
            index: [{values: [2, 0], dtype: i32}]
            value: {shape: [3, 2], dtype: f32}
            input_dims: [3, 2]
            input_strides: [4, 0]
            index_dims: [4, -1, 2]
            index_strides: [4]
            slice_offset: 0
