#pragma once

#include <cstdint>
#include <string_view>

#include "kernels/common/operand.h"

// Discrete Fourier transforms over any axes. `normalization` divides the result by nothing (0), by
// the root of the number of points (1) or by that number (2). Half types are transformed in f32.
namespace ops::kernels {

/// The `normalization` for NumPy's name of a convention: backward, ortho or forward.
std::int64_t fft_normalization(std::string_view name, bool forward);

void fft_complex(Output& out, const Operand& input, const Dims& axes, std::int64_t normalization,
                 bool forward);

/// With `onesided`, the last of `axes` keeps only the n / 2 + 1 frequencies that are not redundant.
void fft_from_real(Output& out, const Operand& input, const Dims& axes, std::int64_t normalization,
                   bool onesided);

/// The inverse of that, with `length` points along the last of `axes`. Whatever in the input no
/// real signal could have, such as an imaginary mean, is ignored.
void fft_to_real(Output& out, const Operand& input, const Dims& axes, std::int64_t normalization,
                 std::int64_t length);

}  // namespace ops::kernels
