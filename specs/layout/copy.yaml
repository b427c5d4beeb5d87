version: 1
operators:
  - op: copy
    doc: Writes src into self, broadcasting, casting and moving between devices as needed.
    copy: {from: src, like: self}
    aten:
      copy_.default:
      copy_.Tensor: {src: other}
    phi:
      assign_out_:
        src: x
        self: output
        non_blocking: false
        in_place: {out: output}
        with:
          refuses: an output of another shape or dtype, which Paddle would allocate anew
          check:
            src.shape == self.shape and src.dtype == self.dtype:
              output is {self.dtype} of shape {self.shape} but x is {src.dtype} of shape {src.shape}
        samples:
          - {x: [3, 67], output: [3, 67]}
          - {x: [], output: []}
          - {x: [0, 2], output: [0, 2]}
          - {x: [1], output: [3]}
          - {x: {shape: [3], dtype: i64}, output: [3]}

  - op: clone
    doc: A copy of self, by default with its axes in the same order in memory.
    copy: self
    aten: [clone.default]
    phi:
      assign:
        self: x
        samples:
          - {x: [3, 67]}
    samples:
      - {self: [3, 67]}
      - {self: [2, 8, 5, 7], memory_format: channels_last}
      - {self: {shape: [67, 35], stride: [1, 67]}, memory_format: contiguous}
      - {self: {shape: [4, 3], stride: [2, 16]}}
      - {self: {shape: [4, 3], stride: [0, 1]}}

  - op: to_copy
    doc: A copy of self with another dtype, device or memory format.
    copy: self
    aten: [_to_copy.default]
    phi:
      copy_to:
        self: x
        device: place
        non_blocking: not blocking
        samples:
          - {x: [3, 67], blocking: true}
    samples:
      - {self: [3, 67]}
      - {self: [3, 67], dtype: bf16}
      - {self: [3, 67], dtype: i8}
      - {self: [3, 67], dtype: c64}
      - {self: {shape: [2, 8, 3, 3], stride: [72, 1, 24, 8]}, dtype: f16, memory_format: contiguous}
      - {self: [2, 8, 5, 7], memory_format: channels_last}

  - op: memcpy_d2h
    doc: A copy of x in host memory, which is pinned if dst_place_type is 1 and x is on a GPU.
    let:
      stays: x.device == cpu_device() or x.device == meta_device()
    check:
      0 <= dst_place_type <= 1: dst_place_type must be 0 or 1, not {dst_place_type}
    copy:
      from: x
      device: x.device if stays else cpu_device()
      pin_memory: dst_place_type == 1 and not stays
    phi: [memcpy_d2h]
    samples:
      - {x: [3, 67], dst_place_type: 0}
      - {x: [3], dst_place_type: 2}

  - op: memcpy_h2d
    doc: A copy of x on a GPU, by default the first. Where there is none, it stays on the CPU.
    check:
      dst_place_type in [0, 1, 2, 3, 6]: dst_place_type must be 0 to 3 or 6, not {dst_place_type}
    copy:
      from: x
      device: cuda_device(0) if x.device == cpu_device() and cuda_device_count() > 0 else x.device
    phi: [memcpy_h2d]
    samples:
      - {x: [3, 67], dst_place_type: 1}
      - {x: [3], dst_place_type: 4}
