#include "kernels/matmul/blas_plan.h"

#include <algorithm>
#include <array>
#include <cmath>

#include "kernels/matmul/matmul_tuning.h"
#include "ops/runtime/vendor.h"

namespace ops::kernels {
namespace {

/// Rates of cuBLASLt's half kernels on an H200, per microsecond.
struct Rates {
  double multiplications;
  double bytes;

  double microseconds(double multiplied, double moved) const {
    return std::hypot(multiplied / multiplications, moved / bytes);
  }
};

/// The kernels that were written for the GPU need rows whose starts and lengths are both multiples
/// of 16 bytes.
Rates rates_at(int alignment) {
  if (alignment == kVectorBytes) return {370e6, 3.3e6};
  return alignment == 2 ? Rates{62e6, 1.4e6} : Rates{112e6, 2.6e6};
}

constexpr std::int64_t kHalvesInAVector = 8;
constexpr double kLaunchMicroseconds = 2.5;

/// An operand of a half product.
struct Placement {
  Matrices matrices;
  std::int64_t batch, rows, columns;

  std::int64_t line_length() const {
    return is_column_major(matrices, rows, columns) ? rows : columns;
  }

  double bytes() const {
    const std::int64_t count = (matrices.batch_stride == 0 ? 1 : batch) * rows * columns;
    return static_cast<double>(count) * size_of(matrices.first.dtype);
  }

  bool is_addressable() const { return as_blas(matrices, rows, columns).has_value(); }

  /// Of the starts and the lengths of the lines that a library would get without padding.
  int alignment() const {
    const DType dtype = matrices.first.dtype;
    const auto direct = as_blas(matrices, rows, columns);
    return std::min(direct ? row_alignment(*direct, dtype) : kVectorBytes,
                    static_cast<int>(alignment_up_to_16(line_length() * size_of(dtype))));
  }

  /// Short lines are mostly edge.
  double copy_microseconds() const {
    const auto line = static_cast<double>(line_length() * size_of(matrices.first.dtype));
    return kLaunchMicroseconds + bytes() / 2e6 * (line + 100) / line;
  }
};

/// Rounds up each size that is the length of a misaligned operand's lines.
Staging padded(const Product& product, const Placement& a, const Placement& b,
               const Placement& out) {
  Staging staging{true, true, true, product.m, product.n, product.k};
  const auto pad = [](const Placement& operand, std::int64_t& rows, std::int64_t& columns) {
    if (operand.alignment() == kVectorBytes) return;
    std::int64_t& length =
        is_column_major(operand.matrices, operand.rows, operand.columns) ? rows : columns;
    length = round_up(length, kHalvesInAVector);
  };
  pad(a, staging.m, staging.k);
  pad(b, staging.k, staging.n);
  pad(out, staging.m, staging.n);
  const auto is_staged = [](const Placement& operand, std::int64_t rows, std::int64_t columns) {
    return !operand.is_addressable() || operand.alignment() < kVectorBytes ||
           operand.rows != rows || operand.columns != columns;
  };
  staging.a = is_staged(a, staging.m, staging.k);
  staging.b = is_staged(b, staging.k, staging.n);
  staging.out = is_staged(out, staging.m, staging.n);
  return staging;
}

}  // namespace

std::optional<BlasMatrices> as_blas(const Matrices& matrices, std::int64_t rows,
                                    std::int64_t columns) {
  for (const bool is_transposed : {false, true}) {
    const Matrices stored = is_transposed ? matrices.transposed() : matrices;
    const std::int64_t lines = is_transposed ? columns : rows;
    const std::int64_t length = is_transposed ? rows : columns;
    const std::int64_t leading = lines == 1 ? length : stored.row_stride;
    if ((length == 1 || stored.column_stride == 1) && leading >= length &&
        leading <= matmul_tuning().max_blas_size) {
      return BlasMatrices{stored.first.data, is_transposed, leading, stored.batch_stride};
    }
  }
  return std::nullopt;
}

int row_alignment(const BlasMatrices& matrices, DType dtype) {
  const auto steps = static_cast<std::uint64_t>(matrices.leading | matrices.batch_stride);
  return static_cast<int>(
      alignment_up_to_16(reinterpret_cast<std::uintptr_t>(matrices.data) | steps * size_of(dtype)));
}

bool is_column_major(const Matrices& matrices, std::int64_t rows, std::int64_t columns) {
  if (const auto direct = as_blas(matrices, rows, columns)) return direct->is_transposed;
  if (matrices.row_stride != matrices.column_stride) {
    return matrices.row_stride != 0 && matrices.row_stride < matrices.column_stride;
  }
  // As for one repeated element: either order is as good, so take one that needs no padding.
  return columns % kHalvesInAVector != 0 && rows % kHalvesInAVector == 0;
}

bool is_aligned_product(const Product& product) {
  return std::ranges::all_of(
      std::array{Placement{product.a, product.batch, product.m, product.k},
                 Placement{product.b, product.batch, product.k, product.n},
                 Placement{product.out, product.batch, product.m, product.n}},
      [](const Placement& each) {
        return each.is_addressable() && each.alignment() == kVectorBytes;
      });
}

Staging plan_staging(const Product& product, bool may_pad) {
  const Placement a{product.a, product.batch, product.m, product.k};
  const Placement b{product.b, product.batch, product.k, product.n};
  const Placement out{product.out, product.batch, product.m, product.n};
  const Staging least{!a.is_addressable(), !b.is_addressable(), !out.is_addressable(),
                      product.m,           product.n,           product.k};
  if (!may_pad || size_of(product.a.first.dtype) != 2) return least;
  const int alignment = std::min({a.alignment(), b.alignment(), out.alignment()});
  if (alignment == kVectorBytes) return least;

  const Staging most = padded(product, a, b, out);
  const double bytes = a.bytes() + b.bytes() + out.bytes();
  const double multiplications = product.multiplications();
  double microseconds = rates_at(kVectorBytes).microseconds(multiplications, bytes);
  // The padding of both factors is then zeroed.
  if (most.k != product.k) microseconds += 2 * kLaunchMicroseconds;
  double scratch = 0;
  const auto charge = [&](const Placement& operand, bool is_staged, std::int64_t elements) {
    if (!is_staged || !operand.is_addressable()) return;
    microseconds += operand.copy_microseconds();
    scratch += operand.bytes() * static_cast<double>(elements) /
               static_cast<double>(operand.rows * operand.columns);
  };
  charge(a, most.a, most.m * most.k);
  charge(b, most.b, most.k * most.n);
  charge(out, most.out, most.m * most.n);
  const bool pays = rates_at(alignment).microseconds(multiplications, bytes) >
                    microseconds * matmul_tuning().min_padding_gain;
  return pays && scratch <= static_cast<double>(workspace_limit()) ? most : least;
}

bool pays_to_stack_rows(const Product& product) {
  const Placement a{product.a, product.batch, product.m, product.k};
  const Placement b{product.b, product.batch, product.k, product.n};
  const Placement out{product.out, product.batch, product.m, product.n};
  if (size_of(product.a.first.dtype) != 2 || product.a.batch_stride == 0 ||
      product.b.batch_stride != 0 || product.k % kHalvesInAVector != 0 ||
      !is_column_major(product.a, product.m, product.k) ||
      std::min(b.alignment(), out.alignment()) < kVectorBytes) {
    return false;
  }
  const auto microseconds_at = [&](int alignment) {
    return rates_at(alignment).microseconds(product.multiplications(),
                                            a.bytes() + b.bytes() + out.bytes());
  };
  const double stacked = microseconds_at(kVectorBytes) + a.copy_microseconds();
  return a.alignment() < kVectorBytes && a.bytes() <= static_cast<double>(workspace_limit()) &&
         microseconds_at(a.alignment()) > stacked * matmul_tuning().min_padding_gain;
}

}  // namespace ops::kernels
