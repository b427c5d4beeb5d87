#pragma once

#include <bit>
#include <cstdint>

#include "ops/runtime/detail/gpu.h"
#include "ops/runtime/detail/vendor_library.h"
#include "ops/runtime/dtype.h"

namespace ops::kernels {

/// Row-major matrices, or the transposes of such.
struct BlasMatrices {
  void* data = nullptr;
  bool is_transposed = false;
  /// The stride that is not 1: at least the length of the other axis.
  std::int64_t leading = 0;
  std::int64_t batch_stride = 0;
};

/// `out = alpha * a b + beta * addend + bias`, within the libraries' limits. No size is 0.
struct BlasCall {
  DType input_dtype;
  DType output_dtype;
  std::int64_t batch, m, n, k;
  /// Neither `out` nor `addend` is transposed. Where beta is 0, the addend is `out`.
  BlasMatrices out, a, b, addend;
  /// Null, or n elements at a 16-byte boundary, for every row.
  const void* bias;
  double alpha;
  double beta;
};

/// The largest power of two, up to 16, that divides a number of bytes.
constexpr std::uint32_t alignment_up_to_16(std::uint64_t bytes) {
  return 1U << std::countr_zero(bytes | 16U);
}

/// False, with nothing done, where cuBLASLt has no algorithm for the call.
bool run_cublas(const BlasCall& call, const detail::GpuScope& gpu);

/// It serves LAPACK too, since the `liblapack.so.3` of a process may be Paddle's, which is older
/// and ends the process over an argument. NumPy's OpenBLAS has another name, and 64-bit integers.
detail::VendorLibrary& openblas();
bool has_openblas();
/// For f32 or f64 throughout, no bias, and an addend that is `out`.
void run_openblas(const BlasCall& call);

}  // namespace ops::kernels
