version: 1
operators:
  - op: repeat
    doc: Tiles self this many times along each axis. More repeats than axes add leading axes.
    let:
      added: len(repeats) - self.rank
      sizes: filled(added, 1) + self.shape
      steps: filled(added, 0) + self.strides
      # Before each axis stands one that repeats it.
      doubled: range(2 * len(repeats))
      tile_shape: sizes[d // 2] if d % 2 == 1 else repeats[d // 2] for d in doubled
      tile_strides: steps[d // 2] if d % 2 == 1 else 0 for d in doubled
      tiles: as_strided(self, tile_shape, tile_strides, self.offset)
      shape: repeats[d] * sizes[d] for d in range(len(repeats))
    check:
      added >= 0: repeats {repeats} has fewer axes than self {self.shape}
      all(count >= 0 for count in repeats): repeats {repeats} must not be negative
    copy: {from: tiles, memory_format: contiguous, reshape: shape}
    aten: [repeat.default]
    phi:
      tile:
        self: x
        repeats: filled(x.rank - len(repeat_times), 1) + repeat_times
        samples:
          - {x: [2, 3, 2], repeat_times: [2, 1, 2, 3]}
          - {x: [2, 3], repeat_times: [2]}
          - {x: [64], repeat_times: [16]}
          - {x: [2, 3]}
          - {x: [], repeat_times: [2]}
          - {x: [2, 3], repeat_times: [0, 2]}
          - {x: [2], repeat_times: [-1]}
    samples:
      - {self: [2, 3, 2], repeats: [2, 1, 2, 3]}
      - {self: [64], repeats: [16]}
      - {self: [4, 5, 1, 1], repeats: [1, 1, 16, 16]}
      - {self: {shape: [3, 4], stride: [0, 1]}, repeats: [2, 2]}
      - {self: [2, 3], repeats: [0, 2]}
      - {self: [], repeats: []}
      - {self: [2, 3], repeats: [2]}
      - {self: [2], repeats: [-1]}

  - op: roll
    doc: >
      Shifts self along each of dims, wrapping around. Without dims, it shifts all the elements in
      row-major order.
    let:
      source: self if len(dims) > 0 else reshape(self, [self.numel])
      named: dims if len(dims) > 0 else [0]
      axes: wrap_axis(dim, source.rank) for dim in named if self.numel > 0
      moves:
        sum(shifts[k] % source.shape[d] for k in range(len(axes)) if axes[k] == d)
        % max(source.shape[d], 1) for d in range(source.rank)
    check:
      len(shifts) == len(named): shifts {shifts} and dims {dims} must be equally long
      source.rank > 0: a tensor with no dimensions has no dims {dims}
    index:
      of: source
      axes: moves[d] != 0
      source: i - moves[d] + (n if i < moves[d] else 0)
      reshape: self.shape
    aten: [roll.default]
    phi:
      roll:
        self: x
        dims: wrap_axis(d, x.rank) for d in axis
    samples:
      - {self: [2, 5, 4], shifts: [2, -1], dims: [1, 2]}
      - {self: [2, 7, 7, 32], shifts: [-3, -3], dims: [1, 2]}
      - {self: [3, 1367], shifts: [5000], dims: [-1]}
      - {self: [3, 5], shifts: [1, 3], dims: [1, -1]}
      - {self: [3, 5], shifts: [7]}
      - {self: {shape: [3, 5], stride: [1, 3]}, shifts: [-2]}
      - {self: [], shifts: [1]}
      - {self: [0, 3], shifts: [1], dims: [0]}
      - {self: [], shifts: [1], dims: [0]}
      - {self: [3, 5], shifts: [1, 1]}
      - {self: [3, 5], shifts: [1], dims: [2]}
