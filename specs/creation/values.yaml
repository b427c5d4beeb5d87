version: 1
operators:
  - op: shape_tensor
    doc: The sizes of input, as a vector on the CPU. shape gives i32, and shape64 i64.
    let:
      destination: input.device if input.device == meta_device() else cpu_device()
    check:
      all(fits(n, width) for n in input.shape): the shape {input.shape} does not fit {width}
    compose: from_values(input.shape, [input.rank], width, destination)
    phi:
      shape: {width: i32}
      shape64: {width: i64}
    samples:
      - {input: [2, 3, 4]}
      - {input: [5, 0]}
      - {input: []}

  - op: numel_tensor
    doc: The number of elements of x, as a 0-dim i64 tensor on its device.
    create: {shape: "[]", fill: x.numel, dtype: i64}
    phi: [numel]
    samples:
      - {x: [2, 3, 4]}
      - {x: [5, 0]}
      - {x: []}

  - op: is_empty
    doc: Whether x has no elements, as a 0-dim tensor on the CPU.
    create:
      shape: "[]"
      fill: x.numel == 0
      device: x.device if x.device == meta_device() else cpu_device()
    phi: [is_empty]
    samples:
      - {x: [2, 3]}
      - {x: [5, 0]}
      - {x: []}

  - op: full_int_array
    doc: A vector of these integers.
    compose: from_values(value, [len(value)], dtype, place)
    phi: [full_int_array]
    samples:
      - {value: [3, -1, 100]}
      - {value: [1152921504606846977], dtype: i64}
      - {value: [], dtype: i32}

  - op: assign_value
    doc: Writes values, in row-major order, into output.
    refuses: an output of another shape, dtype or device, which Paddle would allocate anew
    let:
      elements: from_values(values, shape, dtype, cpu_device())
    check:
      output.shape == shape and output.dtype == dtype:
        output is {output.dtype} of shape {output.shape} but the values are {dtype} of shape {shape}
      value_or(place, output.device) == output.device: output is on {output.device}, not {place}
    copy: {from: elements, like: output}
    phi:
      assign_value_: {in_place: {out: output}}
    samples:
      - {output: [2, 3, 2], shape: [2, 3, 2], dtype: T,
         values: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12]}
      - {output: [2], shape: [2], dtype: T, values: [1.5, -2.5]}
      - {output: [], shape: [], dtype: T, values: [7]}
      - {output: [0], shape: [0], dtype: T, values: []}
