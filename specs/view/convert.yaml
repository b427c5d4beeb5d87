version: 1
operators:
  - op: to
    doc: >
      self if it has this dtype, device and memory format already and copy is false, and otherwise
      such a copy of it.
    let:
      format: value_or(memory_format, preserve)
      is_ready:
        value_or(dtype, self.dtype) == self.dtype and value_or(device, self.device) == self.device
        and (format == preserve or format == suggest_memory_format(self))
    compose:
      self if is_ready and not copy else _to_copy(self, dtype=dtype, device=device,
      pin_memory=pin_memory, non_blocking=non_blocking, memory_format=format)
    aten:
      to.dtype:
      to.device:
      to.other: {dtype: other.dtype, device: other.device}
      to.dtype_layout:
    samples:
      - {self: [3, 5], dtype: f32}
      - {self: [3, 5], other: {shape: [1], dtype: f16}}
      - {self: {shape: [4, 3], stride: [1, 4]}, dtype: f32, memory_format: contiguous}
      - {self: [2, 8, 3, 3], dtype: f32, memory_format: channels_last}

  - op: item
    doc: The only element of self, as a number. A host read.
    compose: item(self)
    aten: [item.default]
    samples:
      - {self: []}
      - {self: [1, 1]}
      - {self: [2]}
      - {self: [0]}

  - op: local_scalar_dense
    doc: The first element of self, as a number. A host read.
    check:
      self.numel > 0: self of shape {self.shape} has no elements
    compose: item(as_strided(self, [], [], self.offset))
    aten: [_local_scalar_dense.default]
    samples:
      - {self: []}
      - {self: [2, 3]}
      - {self: [0]}
