version: 1
operators:
  - op: named_fft_c2c
    doc: >
      The Fourier transform over axes, or its inverse. normalization names the direction that is
      divided by the number of points, forward or backward, or is ortho.
    dtypes: complex
    let:
      scaling: fft_normalization(normalization, forward)
    compose: _fft_c2c(x, axes, scaling, forward) if x.numel > 0 else clone(x)
    phi: [fft_c2c]
    samples:
      - {x: {shape: [3, 12], range: [-4, 4]}, axes: [1], normalization: backward, forward: true}
      - {x: {shape: [2, 6, 5], dtype: c64}, axes: [1, 2], normalization: ortho, forward: true}
      - {x: {shape: [7, 3], dtype: c128}, axes: [0], normalization: forward, forward: true}
      - {x: {shape: [7, 3], dtype: c128}, axes: [0, 1], normalization: forward, forward: false}
      - {x: {shape: [0, 3], dtype: c64}, axes: [0], normalization: ortho, forward: true}
      - {x: {shape: [2, 3], dtype: c64}, axes: [1], normalization: none, forward: true}

  - op: named_fft_r2c
    doc: >
      As fft_c2c, of real signals. With onesided, the last of axes keeps only the n / 2 + 1
      frequencies that are not redundant.
    dtypes: floating
    let:
      scaling: fft_normalization(normalization, forward)
      wide: to(x, promote_types(x.dtype, f32))  # Paddle has no complex half.
    compose:
      # The inverse transform is the forward one of the signals reversed about their first points.
      signals: wide if forward else roll(flip(wide, axes), filled(len(axes), 1), axes)
      out: _fft_r2c(signals, axes, scaling, onesided)
    phi: [fft_r2c]
    samples:
      - {x: {shape: [3, 12], range: [-4, 4]}, axes: [1], normalization: backward, forward: true,
         onesided: true}
      - {x: [2, 6, 5], axes: [1, 2], normalization: ortho, forward: false, onesided: true}
      - {x: [4, 5], axes: [1, 0], normalization: forward, forward: true, onesided: false}
      - {x: [4, 5], axes: [1], normalization: none, forward: true, onesided: true}

  - op: named_fft_c2r
    doc: >
      As fft_c2c, of a one-sided spectrum. The last of axes gets last_dim_size points, or for 0 twice
      its own less 2.
    dtypes: complex
    let:
      length: last_dim_size if last_dim_size != 0 else 2 * (x.shape[axes[-1]] - 1)
    check:
      len(axes) > 0: axes must name at least one axis
    compose:
      signals: _fft_c2r(x, axes, fft_normalization(normalization, forward), length)
      out: roll(flip(signals, axes), filled(len(axes), 1), axes) if forward else signals
    phi: [fft_c2r]
    samples:
      - {x: {shape: [3, 7], range: [-4, 4]}, axes: [1], normalization: backward, forward: false}
      - {x: {shape: [2, 6, 3], dtype: c64}, axes: [1, 2], normalization: ortho, forward: true,
         last_dim_size: 5}
      - {x: {shape: [4, 3], dtype: c128}, axes: [0], normalization: forward, forward: false,
         last_dim_size: 4}
      - {x: {shape: [4, 3], dtype: c64}, axes: [0], normalization: none, forward: false}

  - op: stft
    doc: >
      The Fourier transforms of frames of n_fft points, hop_length apart, times window. x is
      [N, points] and the result [N, frequencies, frames].
    dtypes: floating
    let:
      count: (x.shape[1] - n_fft) // hop_length + 1
      step: x.strides[1]
    check:
      x.rank == 2: x must be a batch of signals, not shape {x.shape}
      0 < n_fft <= x.shape[1]: n_fft {n_fft} must be from 1 to the length of x {x.shape}
      hop_length > 0: hop_length must be positive, not {hop_length}
      window.shape == [n_fft] and window.dtype == x.dtype:
        window must be {x.dtype} of shape [{n_fft}], not {window.dtype} {window.shape}
    compose:
      frames:
        as_strided(x, [x.shape[0], count, n_fft],
        [x.strides[0], min(hop_length, x.shape[1]) * step, step], x.offset)
      weighted: frames * to(window, promote_types(x.dtype, f32))
      out: transpose(_fft_r2c(weighted, [2], 1 if normalized else 0, onesided), 1, 2)
    phi: [stft]
    samples:
      - {x: {shape: [2, 20], range: [-4, 4]}, window: {shape: [8], range: [0, 1]}, n_fft: 8,
         hop_length: 3, normalized: false, onesided: true}
      - {x: [1, 7], window: [7], n_fft: 7, hop_length: 9, normalized: true, onesided: false}
      - {x: [1, 3], window: [4], n_fft: 4, hop_length: 1, normalized: false, onesided: true}
      - {x: [1, 8], window: [3], n_fft: 4, hop_length: 1, normalized: false, onesided: true}
