version: 1
operators:
  - op: empty
    doc: A tensor whose elements are not initialised; by default f32, on the CPU and contiguous.
    create: {shape: size}
    aten: [empty.memory_format]
    phi:
      empty:
        size: shape
        device: place
        samples:
          - {shape: [2, 3]}
          - {shape: []}
          - {shape: [3, 0]}
          - {shape: [2, -1]}
    samples:
      - {size: [2, 3, 4, 5]}
      - {size: []}
      - {size: [3, 0, 2]}
      - {size: [2, -1]}
      - {size: [2, 3], memory_format: channels_last}

  - op: full
    doc: A tensor that holds fill_value everywhere; by default bool, i64, f32 or c64, as that is.
    create: {shape: size, fill: fill_value}
    aten: [full.default]
    phi:
      full:
        size: shape
        fill_value: cast_number(value, dtype)
        device: place
        samples:
          - {shape: [2, 3], value: 2.5}
          - {shape: [], value: -0.0}
          - {shape: [0, 3], value: 1}
          - {shape: [4101], value: nan, dtype: f32}
          - {shape: [2], value: 1e10, dtype: f16}
          - {shape: [2], value: 300, dtype: u8}
          - {shape: [2], value: 1152921504606846977, dtype: i64}
          - {shape: [-1], value: 1}
    samples:
      - {size: [2, 3]}
      - {size: [], fill_value: -0.0}
      - {size: [0, 3]}
      - {size: [4101], fill_value: nan}
      - {size: [2], fill_value: 1e10}
      - {size: [2], fill_value: 2, dtype: null}
      - {size: [2], fill_value: 0.1, dtype: null}
      - {size: [2], fill_value: true, dtype: null}

  - op: fill
    doc: Every element of self becomes the value, a number that fits its dtype or a 0-dim tensor.
    create: {like: self, fill: value}
    aten:
      fill.Scalar:
      fill_.Tensor:
      zero.default: {value: 0}
      copy_.int: {value: other}
      copy_.float: {value: other}
    samples:
      - {self: [2, 3, 4], value: {shape: []}}
      - {self: [2, 3, 4], value: 2}
      - {self: [3, 1367], value: {shape: []}}
      - {self: [3], value: {shape: [], dtype: f64}}
      - {self: [3], value: [3]}
      - {self: [3, 1367], value: -7}
      - {self: [], value: 0.1}
      - {self: [0, 2], value: 1}
      - {self: [3], value: 1e10}

  - op: fill_cast
    doc: A tensor like x that holds value, cast without a range check. It must not be NaN.
    check:
      abs(value) <= inf: value must not be {value}
    create: {like: x, fill: "cast_number(value, x.dtype)", memory_format: contiguous}
    phi: [fill]
    samples:
      - {x: [2, 3], value: 2.5}
      - {x: []}
      - {x: [0, 2], value: 1}
      - {x: {shape: [2], dtype: u8}, value: 300}
      - {x: [2], value: nan}

  - op: full_into
    doc: Sets every element of output to value, cast without a range check.
    refuses: an output of another shape, dtype or device, which Paddle would allocate anew
    create: {shape: shape, fill: "cast_number(value, dtype)", device: place}
    phi:
      full_: {in_place: {out: output}}
    samples:
      - {output: [2, 3], shape: [2, 3], value: 2.5, dtype: T}
      - {output: [], shape: [], value: -1, dtype: T}
      - {output: {shape: [3], dtype: u8}, shape: [3], value: 300, dtype: u8}
      - {output: [2], shape: [-2], value: 1, dtype: T}

  - op: full_batch_size_like
    doc: >
      A tensor that holds value everywhere. Axis output_dim_idx of its shape takes the size of axis
      input_dim_idx of input.
    check:
      0 <= input_dim_idx < input.rank:
        input_dim_idx {input_dim_idx} is no axis of input {input.shape}
      0 <= output_dim_idx < len(shape): output_dim_idx {output_dim_idx} is no axis of shape {shape}
      to_floating(dtype) == dtype or lowest(dtype) <= value <= highest(dtype):
        value {value} is out of range for {dtype}
    create:
      shape: replaced(shape, output_dim_idx, input.shape[input_dim_idx])
      fill: value
      device: place
    phi: [full_batch_size_like]
    samples:
      - {input: [3, 2], shape: [-1, 4], dtype: T, value: 0.5, input_dim_idx: 0, output_dim_idx: 0}
      - {input: [3, 0], shape: [2, 5], dtype: i32, value: 1, input_dim_idx: 1, output_dim_idx: 1}
      - {input: [3, 2], shape: [2, 5], dtype: i64, value: 7, input_dim_idx: 0, output_dim_idx: 1}
      - {input: [3], shape: [2], dtype: f32, value: 1, input_dim_idx: -1, output_dim_idx: 0}
      - {input: [3], shape: [], dtype: f32, value: 1, input_dim_idx: 0, output_dim_idx: 0}

  - op: full_with_tensor
    doc: A tensor that holds the only element of value everywhere, on the device of that.
    let:
      element: as_strided(value, [], [], value.offset)
    check:
      value.numel == 1: value must have one element, but has shape {value.shape}
    create: {shape: shape, fill: element}
    phi: [full_with_tensor]
    samples:
      - {value: {shape: [1], range: [0, 9]}, shape: [2, 3]}
      - {value: [], shape: [], dtype: f64}
      - {value: [1, 1], shape: [4101], dtype: i32}
      - {value: [1], shape: [0]}
      - {value: [2], shape: [2]}
