version: 1
operators:
  - op: deformable_conv
    doc: >
      A convolution over [N, C, H, W] whose taps are moved by offset, which holds a plane for y and
      one for x of each tap of each of deformable_groups. mask weights the taps.
    dtypes: floating
    check:
      im2col_step > 0 and all(n <= im2col_step or n % im2col_step == 0 for n in x.shape[:1]):
        im2col_step {im2col_step} must divide the batch of x {x.shape}, or exceed it
    function:
      header: kernels/convolution/deformable.h
      call: >-
        convolve_deformed(x, offset, filter, mask, strides, paddings, dilations, deformable_groups,
        groups)
    phi:
      deformable_conv: {optional: mask}
    samples:
      - {x: [2, 4, 5, 4], offset: {shape: [2, 12, 3, 3], range: [-2, 2]}, filter: [3, 4, 3, 2],
         mask: {shape: [2, 6, 3, 3], range: [0, 1]}, strides: [1, 1], paddings: [0, 0],
         dilations: [1, 1], deformable_groups: 1, groups: 1, im2col_step: 1}
      - {x: [2, 4, 5, 6], offset: {shape: [2, 16, 3, 4], range: [-2, 2]}, filter: [6, 2, 2, 2],
         strides: [2, 1], paddings: [1, 0], dilations: [1, 2], deformable_groups: 2, groups: 2,
         im2col_step: 64}
      - {x: [1, 2, 3, 3], offset: [1, 8, 3, 3], filter: [2, 2, 2, 2], strides: [1, 1],
         paddings: [0, 0], dilations: [1, 1], deformable_groups: 1, groups: 1, im2col_step: 1}
      - {x: [3, 2, 3, 3], offset: [3, 8, 2, 2], filter: [2, 2, 2, 2], strides: [1, 1],
         paddings: [0, 0], dilations: [1, 1], deformable_groups: 1, groups: 1, im2col_step: 2}

  - op: correlation
    doc: >
      The mean product of each patch of input1 with the patches of input2 around it: a channel for
      each displacement, in steps of stride2. Patches are stride1 apart.
    dtypes: floating
    function:
      header: kernels/convolution/correlation.h
      call: correlate(input1, input2, pad_size, kernel_size, max_displacement, stride1, stride2)
    phi:
      correlation: {ignore: corr_type_multiply}
    samples:
      - {input1: [2, 3, 4, 5], input2: [2, 3, 4, 5], pad_size: 1, kernel_size: 1,
         max_displacement: 1, stride1: 1, stride2: 1}
      - {input1: [1, 4, 9, 8], input2: [1, 4, 9, 8], pad_size: 2, kernel_size: 3,
         max_displacement: 3, stride1: 2, stride2: 2}
      - {input1: [1, 2, 4, 4], input2: [1, 2, 4, 5], pad_size: 1, kernel_size: 1,
         max_displacement: 1, stride1: 1, stride2: 1}
      - {input1: [1, 2, 4, 4], input2: [1, 2, 4, 4], pad_size: 0, kernel_size: 1,
         max_displacement: 3, stride1: 1, stride2: 1}
