version: 1
operators:
  - op: channel_shuffle
    doc: Splits the channels of images into groups, and takes one from each group in turn.
    let:
      is_last: data_format == "NHWC"
      along: 3 if is_last else 1
      channels: x.shape[along]
      grouped: view(x, inserted(replaced(x.shape, along, channels // groups), along, groups))
      shuffled: transpose(grouped, along, along + 1)
    check:
      is_last or data_format == "NCHW": data_format must be 'NCHW' or 'NHWC', not {data_format}
      x.rank == 4: x must have 4 axes, not {x.shape}
      groups > 0 and channels % groups == 0: '{groups} groups do not divide {channels} channels'
    copy: {from: shuffled, memory_format: contiguous, reshape: x.shape}
    phi:
      channel_shuffle:
        samples:
          - {x: [2, 6, 2, 3], groups: 2}
          - {x: [2, 2, 3, 12], groups: 3, data_format: NHWC}
          - {x: [0, 6, 1, 1], groups: 2}
          - {x: [1, 6, 1, 1], groups: 4}
          - {x: [1, 6, 1, 1], groups: 0}
          - {x: [1, 6, 1, 1], groups: 2, data_format: CHWN}
      shuffle_channel:
        groups: group
        data_format: '"NCHW"'
        samples:
          - {x: [2, 6, 2, 3], group: 2}
          - {x: [1, 12, 4, 8], group: 4}
          - {x: [1, 3, 2, 2]}

  - op: pixel_shuffle
    doc: Makes each upscale_factor squared channels of a pixel a square of pixels.
    let:
      is_last: data_format == "NHWC"
      along: 3 if is_last else 1
      side: upscale_factor
      channels: x.shape[along] // (side * side)
      squares: view(x, x.shape[:along] + [channels, side, side] + x.shape[along + 1:])
      spread: permute(squares, [0, 1, 4, 2, 5, 3])
      shape: channels if d == along else x.shape[d] * (side if d > 0 else 1) for d in range(4)
    check:
      is_last or data_format == "NCHW": data_format must be 'NCHW' or 'NHWC', not {data_format}
      x.rank == 4: x must have 4 axes, not {x.shape}
      0 < side < 2 ** 31 and x.shape[along] % (side * side) == 0:
        the square of upscale_factor {side} does not divide {x.shape[along]} channels
    copy: {from: spread, memory_format: contiguous, reshape: shape}
    phi: [pixel_shuffle]
    samples:
      - {x: [2, 8, 2, 3], upscale_factor: 2}
      - {x: [2, 2, 3, 18], upscale_factor: 3, data_format: NHWC}
      - {x: [1, 12, 9, 40], upscale_factor: 2}
      - {x: [1, 3, 2, 2]}
      - {x: [1, 0, 1, 4], upscale_factor: 2}
      - {x: [1, 6, 1, 1], upscale_factor: 2}
      - {x: [1, 4, 1, 1], upscale_factor: 0}

  - op: pixel_unshuffle
    doc: Makes each square of pixels, downscale_factor wide, the channels of one pixel.
    let:
      is_last: data_format == "NHWC"
      top: 1 if is_last else 2
      side: downscale_factor
      rows: x.shape[top] // side
      columns: x.shape[top + 1] // side
      channels: product([x.shape[3 if is_last else 1], side, side])
      squares: view(x, x.shape[:top] + [rows, side, columns, side] + x.shape[top + 2:])
      gathered: permute(squares, [0, 1, 3, 5, 2, 4])
      shape: inserted([x.shape[0], rows, columns], 3 if is_last else 1, channels)
    check:
      is_last or data_format == "NCHW": data_format must be 'NCHW' or 'NHWC', not {data_format}
      x.rank == 4: x must have 4 axes, not {x.shape}
      side > 0 and x.shape[top] % side == 0 and x.shape[top + 1] % side == 0:
        downscale_factor {side} does not divide the height and width of x {x.shape}
    copy: {from: gathered, memory_format: contiguous, reshape: shape}
    phi: [pixel_unshuffle]
    samples:
      - {x: [2, 2, 4, 6], downscale_factor: 2}
      - {x: [2, 3, 6, 2], downscale_factor: 3, data_format: NHWC}
      - {x: [1, 3, 18, 80], downscale_factor: 2}
      - {x: [1, 3, 2, 2]}
      - {x: [0, 1, 2, 2], downscale_factor: 2}
      - {x: [1, 2, 3, 2], downscale_factor: 2}
      - {x: [1, 2, 2, 2], downscale_factor: 2, data_format: CHWN}

  - op: trans_layout
    doc: A contiguous copy whose axis k is axis perm[k] of x.
    copy: {from: "permute(x, perm)", memory_format: contiguous}
    phi: [trans_layout]
    samples:
      - {x: [2, 3, 4], perm: [2, 0, 1]}
      - {x: [2, 8, 5, 7], perm: [0, 2, 3, -3]}
      - {x: [2, 3], perm: [0, 0]}
