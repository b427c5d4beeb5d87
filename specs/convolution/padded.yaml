version: 1
operators:
  - op: padded_convolution
    doc: >
      Slides filters [O, C / groups, ...] over images in data_format. paddings has a number or a pair
      for each axis; padding_algorithm VALID drops it, and SAME replaces it and the dilations.
    dtypes: [integer, floating]
    let:
      planes: channels_first(input, data_format)
      axes: input.rank - 2
      pairs: padding_pairs(padding_algorithm, paddings, planes.shape[2:], filter.shape[2:], strides)
    check:
      4 <= input.rank <= 5 and filter.rank == input.rank:
        input {input.shape} and filter {filter.shape} must both have 4 or 5 axes
      len(dilations) == axes and all(d > 0 for d in dilations):
        dilations must be {axes} positive numbers, not {dilations}
    convolve:
      input: planes
      weight: filter
      stride: strides
      padding: pairs[0::2]
      padding_after: pairs[1::2]
      dilation: "[1] if padding_algorithm == 'SAME' else dilations"
      channels_last: is_channels_last(data_format)
      takes_empty: true
    phi:
      conv2d:
        returns: ["in_data_format(out, data_format)"]
        samples:
          - {input: [2, 4, 7, 6], filter: [6, 4, 3, 2]}
          - {input: [2, 4, 7, 6], filter: [6, 2, 3, 2], strides: [2, 1], paddings: [1, 0],
             dilations: [1, 2], groups: 2}
          - {input: [2, 7, 6, 4], filter: [5, 4, 3, 2], paddings: [0, 2, 1, 0], data_format: NHWC}
          - {input: [2, 16, 12, 12], filter: [16, 16, 3, 3], strides: [2, 2], dilations: [2, 2],
             padding_algorithm: SAME}
          - {input: [2, 12, 12, 16], filter: [16, 16, 4, 3], padding_algorithm: SAME,
             data_format: NHWC}
          - {input: [2, 5, 5, 16], filter: [8, 16, 1, 1], paddings: [3, 3],
             padding_algorithm: VALID, data_format: NHWC}
          - {input: [0, 2, 4, 4], filter: [3, 2, 3, 3]}
          - {input: [1, 1, 0, 3], filter: [2, 1, 2, 2], paddings: [1, 1]}
          - {input: [1, 1, 3, 3], filter: [2, 1, 0, 2]}
          - {input: [1, 3, 4, 4], filter: [4, 2, 3, 3]}
          - {input: [1, 2, 4, 4], filter: [4, 2, 3, 3], paddings: [1]}
          - {input: [1, 2, 4, 4], filter: [4, 2, 3, 3], strides: [1, 0]}
          - {input: [1, 2, 4, 4], filter: [4, 2, 3, 3], data_format: CHWN}
      depthwise_conv2d:
        returns: ["in_data_format(out, data_format)"]
        samples:
          # The first gets infinite weights, which meet a padding's zeros on some paths only.
          - {input: [2, 5, 9, 9], filter: [5, 1, 3, 3], groups: 5}
          - {input: [2, 5, 9, 9], filter: [5, 1, 3, 3], paddings: [1, 1], groups: 5}
          - {input: [2, 8, 14, 14], filter: [8, 1, 3, 3], strides: [2, 2], padding_algorithm: SAME,
             groups: 8}
          - {input: [2, 14, 14, 8], filter: [8, 1, 5, 5], strides: [2, 2], padding_algorithm: SAME,
             groups: 8, data_format: NHWC}
          - {input: [1, 3, 6, 6], filter: [6, 1, 3, 3], paddings: [2, 0, 0, 4], dilations: [2, 1],
             groups: 3}
          - {input: [1, 4, 6, 6], filter: [3, 1, 3, 3], groups: 4}
      conv3d:
        returns: ["in_data_format(out, data_format)"]
        samples:
          - {input: [2, 2, 5, 6, 4], filter: [3, 2, 2, 2, 3]}
          - {input: [1, 4, 5, 4, 4], filter: [4, 2, 3, 2, 2], strides: [1, 2, 1], groups: 2,
             paddings: [1, 0, 0, 1, 2, 2], dilations: [1, 1, 2], data_format: NDHWC}
          - {input: [1, 2, 4, 4, 4], filter: [2, 2, 3, 3, 2], strides: [2, 1, 1],
             padding_algorithm: SAME}
          - {input: [1, 2, 4, 4, 4], filter: [2, 2, 3, 3]}

  - op: padded_convolution_transpose
    doc: >
      Spreads filters [C, O / groups, ...] over images in data_format, with the padding of conv2d.
      output_size, or else output_padding, lengthens the result.
    dtypes: [integer, floating]
    let:
      planes: channels_first(x, data_format)
      axes: x.rank - 2
      pairs: padding_pairs(padding_algorithm, paddings, planes.shape[2:], filter.shape[2:], strides)
      spacing: filled(axes, 1) if padding_algorithm == 'SAME' else dilations
      shortest:
        (planes.shape[d + 2] - 1) * strides[d] + (filter.shape[d + 2] - 1) * spacing[d] + 1
        - pairs[2 * d] - pairs[2 * d + 1] for d in range(axes)
      added:
        "[output_size[d] - shortest[d] for d in range(axes)] if len(output_size) > 0
        else output_padding if len(output_padding) > 0 else [0]"
    check:
      4 <= x.rank <= 5 and filter.rank == x.rank:
        x {x.shape} and filter {filter.shape} must both have 4 or 5 axes
      len(dilations) == axes and all(0 < d < 2 ** 31 for d in dilations):
        dilations must be {axes} positive numbers, not {dilations}
      len(output_size) in [0, axes] and len(output_padding) in [0, axes]:
        output_size {output_size} and output_padding {output_padding} must have 0 or {axes} entries
      all(shortest[d] <= output_size[d] < shortest[d] + strides[d] for d in range(len(output_size))):
        output_size {output_size} must be {shortest}, or less than strides {strides} more
    convolve:
      input: planes
      weight: filter
      transposed: true
      stride: strides
      padding: pairs[0::2]
      padding_after: pairs[1::2]
      output_padding: added
      dilation: spacing
      channels_last: is_channels_last(data_format)
      takes_empty: true
    phi:
      conv2d_transpose:
        returns: ["in_data_format(out, data_format)"]
        samples:
          - {x: [2, 4, 3, 4], filter: [4, 3, 3, 2]}
          - {x: [2, 4, 3, 4], filter: [4, 3, 3, 3], strides: [2, 2], paddings: [1, 1],
             output_padding: [1, 0], groups: 2}
          - {x: {shape: [2, 3, 4, 4], range: [0, 2]}, filter: {shape: [4, 2, 3, 3], range: [0, 2]},
             strides: [2, 3], paddings: [0, 2, 1, 0], output_size: [8, 13], dilations: [2, 1],
             data_format: NHWC}
          - {x: [2, 16, 6, 6], filter: [16, 16, 3, 3], strides: [2, 2], padding_algorithm: SAME}
          - {x: [1, 0, 2, 2], filter: [0, 1, 3, 3]}
          - {x: [1, 1, 2, 2], filter: [1, 1, 2, 2], strides: [2, 2], output_size: [4, 6]}
          - {x: [1, 1, 2, 2], filter: [1, 1, 2, 2], strides: [2, 2], output_padding: [2, 0]}
          - {x: [1, 2, 2, 2], filter: [3, 1, 2, 2]}
      conv2d_transpose_bias:
        optional: bias
        returns: ["in_data_format(out, data_format)"]
        samples:
          - {x: [2, 4, 3, 4], filter: [4, 3, 3, 2], bias: [3]}
          - {x: [2, 3, 4, 4], filter: [4, 2, 3, 3], bias: [4], strides: [2, 2], groups: 2,
             paddings: [0, 1, 1, 0], output_padding: [1, 1], data_format: NHWC}
          - {x: [1, 2, 3, 3], filter: [2, 3, 2, 2], strides: [2, 2], output_size: [7, 6]}
          - {x: [2, 4, 3, 4], filter: [4, 3, 3, 2], bias: [4]}
      depthwise_conv2d_transpose:
        returns: ["in_data_format(out, data_format)"]
        samples:
          - {x: [2, 5, 4, 4], filter: [5, 1, 3, 3], paddings: [1, 1], groups: 5}
          - {x: [2, 8, 6, 6], filter: [8, 1, 3, 3], strides: [2, 2], padding_algorithm: SAME,
             groups: 8}
          - {x: [2, 6, 6, 8], filter: [8, 1, 5, 5], strides: [2, 2], paddings: [1, 2, 2, 0],
             output_padding: [1, 1], groups: 8, data_format: NHWC}
          - {x: [1, 4, 4, 4], filter: [3, 1, 3, 3], groups: 3}
      conv3d_transpose:
        returns: ["in_data_format(out, data_format)"]
        samples:
          - {x: [2, 4, 3, 5, 2], filter: [4, 6, 2, 1, 3]}
          - {x: [1, 2, 3, 3, 4], filter: [4, 1, 3, 2, 2], strides: [1, 2, 2], groups: 2,
             paddings: [1, 0, 0, 1, 1, 1], output_padding: [0, 1, 0], data_format: NHWC}
          - {x: [1, 2, 2, 2, 2], filter: [2, 2, 2, 2, 2], strides: [2, 2, 2], output_size: [4, 5]}
