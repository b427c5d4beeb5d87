version: 1
operators:
  - op: interpolate
    doc: >
      Resizes images in data_format by interp_method, to size_tensor, or else out_size, scale_tensor,
      scale or the sizes out_*. Unless corners are aligned, an align_mode of 0 aligns the edges of a
      linear method, and any other the origins.
    dtypes: floating
    let:
      # Bytes are blended as floats, whose fractions are then dropped.
      planes: channels_first(to(x, f32) if x.dtype == u8 and blends else x, data_format)
      blends: interp_method != 'nearest'
      factors: resize_factors(x.rank - 2, size_tensor, scale_tensor, scale)
      size: resized_size(planes.shape[2:], size_tensor, out_size, factors, [out_d, out_h, out_w])
    check:
      ? x.rank == 3 if interp_method == 'linear' else x.rank == 5 if interp_method == 'trilinear'
        else x.rank == 4 or x.rank == 5 and not blends
      : interp_method {interp_method} does not take x of shape {x.shape}
    switch: "'linear' if interp_method == 'bilinear' or interp_method == 'trilinear' else interp_method"
    cases:
      nearest:
        dtypes: [integer, floating]
        resample:
          filter: nearest
          align: "'corners' if align_corners else 'origins'"
          of: planes
          axes: x.rank - 2
          size: size
          scales: resize_scales(factors, size)
          channels_last: is_channels_last(data_format)
          always_scale: true
          takes_empty: true
      linear:
        dtypes: [u8, floating]
        resample:
          filter: linear
          align: "'corners' if align_corners else 'edges' if align_mode == 0 else 'origins'"
          of: planes
          axes: x.rank - 2
          size: size
          scales: resize_scales(factors, size)
          channels_last: is_channels_last(data_format)
          always_scale: true
          takes_empty: true
      bicubic:
        resample:
          filter: cubic
          align: "'corners' if align_corners else 'edges'"
          of: planes
          axes: x.rank - 2
          size: size
          scales: resize_scales(factors, size)
          channels_last: is_channels_last(data_format)
          always_scale: true
          takes_empty: true
    phi:
      bilinear_interp:
        optional: [out_size, size_tensor, scale_tensor]
        returns: ["in_data_format(to(out, x.dtype), data_format)"]
        samples:
          - {x: [2, 3, 3, 5], out_h: 5, out_w: 9}
          - {x: [1, 2, 3, 4], out_h: 5, out_w: 7, align_corners: false, align_mode: 0}
          - {x: [2, 7, 5, 3], out_h: 1, out_w: 8, align_corners: false, align_mode: 0,
             data_format: NHWC}
          - {x: [1, 2, 5, 3], scale: [1.7, 1.2], align_corners: false}
          - {x: [1, 2, 3, 3], out_size: {values: [4, 5], dtype: i32}, out_h: 2, out_w: 2}
          - {x: [1, 2, 3, 3], size_tensor: [{values: 2, dtype: i64}, {values: [6], dtype: i32}],
             scale: [3.0, 3.0], align_corners: false}
          - {x: [1, 2, 3, 4], scale_tensor: {values: [1.5], dtype: f32}, align_corners: false}
          - {x: [1, 0, 3, 3], out_h: 2, out_w: 2}
          - {x: [1, 2, 3, 3], out_h: 0, out_w: 2}
          - {x: [1, 2, 3, 3], scale: [2.0]}
          - {x: [1, 2, 3], out_w: 2}
      linear_interp:
        optional: [out_size, size_tensor, scale_tensor]
        returns: ["in_data_format(to(out, x.dtype), data_format)"]
        samples:
          - {x: [2, 3, 5], out_w: 9, interp_method: linear}
          - {x: [2, 7, 3], out_w: 1, interp_method: linear, align_corners: false, align_mode: 0,
             data_format: NHWC}
          - {x: [1, 2, 5], scale: [1.7], interp_method: linear, align_corners: false}
          - {x: [1, 2, 5], out_w: 3}
      trilinear_interp:
        optional: [out_size, size_tensor, scale_tensor]
        returns: ["in_data_format(to(out, x.dtype), data_format)"]
        samples:
          - {x: [1, 2, 3, 2, 3], out_d: 5, out_h: 3, out_w: 2, interp_method: trilinear}
          - {x: [1, 3, 4, 3, 2], scale: [1.5, 0.3, 2.0], interp_method: trilinear,
             align_corners: false, align_mode: 0, data_format: NDHWC}
          - {x: [1, 2, 3, 3], out_d: 2, out_h: 2, out_w: 2, interp_method: trilinear}
      nearest_interp:
        optional: [out_size, size_tensor, scale_tensor]
        returns: ["in_data_format(to(out, x.dtype), data_format)"]
        samples:
          - {x: [2, 3, 4, 5], out_h: 7, out_w: 3, interp_method: nearest}
          - {x: [1, 2, 4, 3], scale: [2.0, 1.2], interp_method: nearest, align_corners: false,
             data_format: NHWC}
          - {x: [1, 2, 2, 3, 4], out_d: 4, out_h: 2, out_w: 7, interp_method: nearest,
             align_corners: false}
          - {x: [1, 2, 4], out_w: 7, interp_method: nearest}
      bicubic_interp:
        optional: [out_size, size_tensor, scale_tensor]
        returns: ["in_data_format(to(out, x.dtype), data_format)"]
        samples:
          - {x: [2, 3, 3, 5], out_h: 5, out_w: 9, interp_method: bicubic}
          - {x: [1, 4, 5, 2], out_h: 1, out_w: 7, interp_method: bicubic, align_corners: false,
             data_format: NHWC}
          - {x: [1, 2, 5, 3], scale: [1.7, 1.6], interp_method: bicubic, align_corners: false}
          - {x: [1, 2, 3, 3], out_h: 2, out_w: 2, interp_method: area}

  - op: interp_antialias
    doc: >
      As bilinear_interp or bicubic_interp, but where an image shrinks the filter widens to cover
      every pixel. align_corners only changes the scale.
    dtypes: floating
    let:
      first: 1 if is_channels_last(data_format) else 2
      sizes: x.shape[first:first + 2]
      factors: resize_factors(2, size_tensor, scale_tensor, scale)
      size: resized_size(sizes, size_tensor, out_size, factors, [out_h, out_w])
    check:
      x.rank == 4 and product(sizes) > 0: x must be images with pixels, not shape {x.shape}
      interp_method == 'bilinear' or interp_method == 'bicubic':
        interp_method must be bilinear or bicubic, not {interp_method}
    function:
      header: kernels/resample/antialias.h
      call: resize_antialiased(x, first, size, factors, interp_method == 'bicubic', align_corners)
    phi:
      interp_antialias:
        optional: [out_size, size_tensor, scale_tensor]
        ignore: [out_d, align_mode]
    samples:
      - {x: [2, 3, 9, 7], out_h: 5, out_w: 3}
      - {x: [1, 11, 4, 3], out_h: 3, out_w: 7, interp_method: bicubic, align_corners: false,
         data_format: NHWC}
      - {x: [1, 2, 10, 9], scale: [0.45, 0.7], align_corners: false}
      - {x: [1, 2, 6, 6], out_size: {values: [6, 6], dtype: i32}}
      - {x: [1, 2, 6, 6], out_h: 2, out_w: 2, interp_method: nearest}
