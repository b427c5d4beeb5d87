#pragma once

#include <cmath>
#include <cstdint>

#include "kernels/common/casting.h"
#include "kernels/linalg/batch.h"

// The small steps around the vendors' routines, as jobs of window/plain_job.h. They stand where
// other operators cannot: those have no complex arithmetic, and know nothing of pivots.
namespace ops::kernels::linalg {

enum class Part : std::uint8_t { whole, lower, upper };
enum class Diagonal : std::uint8_t { kept, ones, real };

struct RewriteRules {
  /// The rest becomes 0.
  Part part = Part::whole;
  Diagonal diagonal = Diagonal::kept;
  bool conjugates = false;
  /// If present, infinities and NaN become 0 and set their matrix's flag here.
  std::int32_t* non_finite = nullptr;
};

/// A position for each element of `to`, which may be `from` if no rows move. Columns that `from`
/// lacks are 0.
struct Rewrite {
  Batch to, from;
  RewriteRules rules;
  /// If present, the row of `from` for each row of `to`.
  Batch source_rows;

  template <class T>
  OPS_HD void compute(std::int64_t position) const {
    const auto [matrix, target, column] = to.place_of(position);
    const std::int64_t row = source_rows.data == nullptr
                                 ? target
                                 : *source_rows.address<std::int32_t>(matrix, target, 0);
    const bool is_kept =
        rules.part == Part::whole || (rules.part == Part::lower ? row >= column : row <= column);
    Number<T> value;
    if (is_kept && column < from.columns) value = from.load<T>(matrix, row, column);
    if (row == column && rules.diagonal == Diagonal::ones) value = {1, 0};
    if (row == column && rules.diagonal == Diagonal::real) value.imag = 0;
    if (rules.non_finite != nullptr && !value.is_finite()) {
      rules.non_finite[matrix] = 1;
      value = {};
    }
    to.store(matrix, target, column, rules.conjugates ? value.conjugate() : value);
  }
};

/// A position for each row, which it follows through LAPACK's swaps to where it came from, or with
/// `is_inverse` to where it goes. A pivot out of range swaps nothing, and is reported.
struct TraceRows {
  Batch rows, pivots;
  bool is_inverse;
  Fault* fault;

  template <class T>
  OPS_HD void compute(std::int64_t position) const {
    const Batch::Place place = rows.place_of(position);
    std::int64_t row = place.row;
    bool is_valid = true;
    for (std::int64_t step = 0; step < pivots.rows; ++step) {
      const std::int64_t one = is_inverse ? step : pivots.rows - 1 - step;
      std::int64_t other = std::int64_t{*pivots.address<std::int32_t>(place.matrix, one, 0)} - 1;
      if (other < 0 || other >= rows.rows) {
        is_valid = false;
        other = one;
      }
      row = row == one ? other : row == other ? one : row;
    }
    *rows.address<std::int32_t>(place.matrix, place.row, 0) = static_cast<std::int32_t>(row);
    if (!is_valid) *fault = Fault::index_out_of_range;
  }
};

/// A position for each item of the arrays of pointers that batched routines take: `count` for each
/// series.
struct ListAddresses {
  struct Series {
    char* first;
    std::int64_t step;
  };

  char** items;
  std::int64_t count;
  Series series[2];

  template <class T>
  OPS_HD void compute(std::int64_t position) const {
    const bool is_second = position >= count;
    const Series& own = series[is_second ? 1 : 0];
    items[position] = own.first + own.step * (is_second ? position - count : position);
  }
};

/// A position for each pivot, which it sets to swap nothing.
struct KeepRows {
  std::int32_t* pivots;
  std::int64_t length;

  template <class T>
  OPS_HD void compute(std::int64_t position) const {
    pivots[position] = static_cast<std::int32_t>(position % length + 1);
  }
};

/// A position for each element of the diagonals. A zero sets its matrix's `info` to 1.
struct SeekZeros {
  Batch factor;
  std::int32_t* info;

  template <class T>
  OPS_HD void compute(std::int64_t position) const {
    const std::int64_t matrix = position / factor.columns;
    const std::int64_t at = position % factor.columns;
    if (factor.load<T>(matrix, at, at).is_zero()) info[matrix] = 1;
  }
};

/// A position for each element of what potrf left, which becomes a lower triangle with a real
/// diagonal. Some libraries take NaN for positive, so an `info` of 0 becomes the place, from 1,
/// where NaN begins on the diagonal.
struct FinishCholesky {
  Batch factor;
  std::int32_t* info;

  template <class T>
  OPS_HD void compute(std::int64_t position) const {
    const Batch::Place place = factor.place_of(position);
    if (place.row < place.column) factor.store<T>(place.matrix, place.row, place.column, {});
    if (place.row != place.column) return;
    const auto diagonal = [&](std::int64_t k) { return factor.address<T>(place.matrix, k, k); };
    const std::int64_t at = place.row;
    if (factor.is_complex) diagonal(at)[1] = 0;
    const bool begins = std::isnan(*diagonal(at)) && (at == 0 || !std::isnan(*diagonal(at - 1)));
    if (begins && info[place.matrix] == 0) info[place.matrix] = static_cast<std::int32_t>(at + 1);
  }
};

/// A product that neither overflows nor underflows: `mantissa * 2^exponent`.
struct LongProduct {
  Number<double> mantissa{1, 0};
  double exponent = 0;

  OPS_HD static LongProduct of(Number<double> value) {
    int shift = 0;
    if (value.is_finite())
      std::frexp(std::fmax(std::abs(value.real), std::abs(value.imag)), &shift);
    return {{std::ldexp(value.real, -shift), std::ldexp(value.imag, -shift)}, 1.0 * shift};
  }

  OPS_HD void multiply(const LongProduct& other) {
    const double before = exponent + other.exponent;
    *this = of(mantissa * other.mantissa);
    exponent += before;
  }
};

/// A position for each run of an LU factorization's diagonal: its product, negated for each swap.
struct MultiplyPivots {
  static constexpr std::int64_t kRun = 32;

  Batch factors, pivots;
  LongProduct* products;
  std::int64_t runs;

  template <class T>
  OPS_HD void compute(std::int64_t position) const {
    const std::int64_t matrix = position / runs;
    const std::int64_t first = position % runs * kRun;
    LongProduct product;
    for (std::int64_t at = first; at < first + kRun && at < factors.rows; ++at) {
      const Number<T> value = factors.load<T>(matrix, at, at);
      const double sign = *pivots.address<std::int32_t>(matrix, at, 0) == at + 1 ? 1 : -1;
      product.multiply(LongProduct::of({sign * value.real, sign * value.imag}));
    }
    products[position] = product;
  }
};

/// A position for each matrix: its determinant, or with `logarithms` its sign and logarithm.
struct FinishDeterminant {
  const LongProduct* products;
  std::int64_t runs;
  Batch values;
  void* logarithms;

  template <class T>
  OPS_HD void compute(std::int64_t matrix) const {
    constexpr double kLogOfTwo = 0.6931471805599453094;
    constexpr double kPastAnyExponent = 4096;
    LongProduct product;
    for (std::int64_t run = 0; run < runs; ++run) product.multiply(products[matrix * runs + run]);
    Number<double> value = product.mantissa;
    if (logarithms == nullptr) {
      const double bounded = std::fmax(product.exponent, -kPastAnyExponent);
      const auto shift = static_cast<int>(std::fmin(bounded, kPastAnyExponent));
      value = {std::ldexp(value.real, shift), std::ldexp(value.imag, shift)};
    } else {
      // From 1 to below 3, so that a determinant of 1 has a logarithm of exactly 0.
      const double size = 2 * std::hypot(value.real, value.imag);
      const double logarithm = std::log(size) + (product.exponent - 1) * kLogOfTwo;
      static_cast<T*>(logarithms)[matrix] = static_cast<T>(logarithm);
      if (!values.is_complex) value.real = value.real > 0 ? 1 : value.real < 0 ? -1 : 0;
      if (values.is_complex && size != 0) value = value.over(size / 2);
    }
    values.store<T>(matrix, 0, 0, {static_cast<T>(value.real), static_cast<T>(value.imag)});
  }
};

/// A position for each matrix: Gaussian elimination in place, with the results of LAPACK's getrf.
/// It serves what no library does: batches that are not square, and no pivoting on the CPU.
struct Eliminate {
  Batch a, pivots;
  bool swaps_rows;
  std::int32_t* info;

  template <class T>
  OPS_HD void compute(std::int64_t matrix) const {
    const auto at = [&](std::int64_t i, std::int64_t j) { return a.load<T>(matrix, i, j); };
    info[matrix] = 0;
    for (std::int64_t k = 0; k < pivots.rows; ++k) {
      std::int64_t best = k;
      for (std::int64_t i = k + 1; swaps_rows && i < a.rows; ++i) {
        if (at(i, k).size() > at(best, k).size()) best = i;
      }
      *pivots.address<std::int32_t>(matrix, k, 0) = static_cast<std::int32_t>(best + 1);
      for (std::int64_t j = 0; best != k && j < a.columns; ++j) {
        const Number<T> displaced = at(k, j);
        a.store(matrix, k, j, at(best, j));
        a.store(matrix, best, j, displaced);
      }
      const Number<T> pivot = at(k, k);
      if (pivot.is_zero() && info[matrix] == 0) info[matrix] = static_cast<std::int32_t>(k + 1);
      for (std::int64_t i = k + 1; !pivot.is_zero() && i < a.rows; ++i) {
        a.store(matrix, i, k, at(i, k) / pivot);
      }
      for (std::int64_t j = k + 1; j < a.columns; ++j) {
        const Number<T> top = at(k, j);
        for (std::int64_t i = k + 1; i < a.rows; ++i) {
          a.store(matrix, i, j, at(i, j) - at(i, k) * top);
        }
      }
    }
  }
};

/// A position for each column of Q: that of the identity, after geqrf's reflections. No library
/// does this for a batch.
struct Reflect {
  Batch q, reflectors, scales;

  template <class T>
  OPS_HD void compute(std::int64_t position) const {
    const std::int64_t matrix = position / q.columns;
    const std::int64_t column = position % q.columns;
    for (std::int64_t i = 0; i < q.rows; ++i) {
      q.store<T>(matrix, i, column, {i == column ? T{1} : T{0}, 0});
    }
    for (std::int64_t k = column < scales.rows ? column : scales.rows - 1; k >= 0; --k) {
      const auto normal = [&](std::int64_t i) {
        return i == k ? Number<T>{1, 0} : reflectors.load<T>(matrix, i, k);
      };
      Number<T> along;
      for (std::int64_t i = k; i < q.rows; ++i) {
        along = along + normal(i).conjugate() * q.load<T>(matrix, i, column);
      }
      along = along * scales.load<T>(matrix, k, 0);
      for (std::int64_t i = k; i < q.rows; ++i) {
        q.store(matrix, i, column, q.load<T>(matrix, i, column) - normal(i) * along);
      }
    }
  }
};

/// A position for each element of `vectors`, or without them of `values`: complex numbers from what
/// geev gives for a real matrix. `parts` has a column of real and one of imaginary parts. A
/// conjugate pair, the positive one first, shares two columns of `packed` in the same way.
struct UnpackEigenpairs {
  Batch values, vectors, parts, packed;

  template <class T>
  OPS_HD void compute(std::int64_t position) const {
    const bool has_vectors = vectors.data != nullptr;
    const auto [matrix, row, column] = (has_vectors ? vectors : values).place_of(position);
    const std::int64_t pair = has_vectors ? column : row;
    const T imag = *parts.address<T>(matrix, pair, 1);
    if (!has_vectors || row == 0) {
      values.store<T>(matrix, pair, 0, {*parts.address<T>(matrix, pair, 0), imag});
    }
    if (!has_vectors) return;
    const auto at = [&](std::int64_t j) { return *packed.address<T>(matrix, row, j); };
    Number<T> element{at(column), 0};
    if (imag > 0 && column + 1 < vectors.columns) element.imag = at(column + 1);
    if (imag < 0 && column > 0) element = {at(column - 1), -at(column)};
    vectors.store(matrix, row, column, element);
  }
};

/// A position for each element of a cross product. The operands have three rows, and any dtype.
struct Cross {
  Batch out, a, b;
  DType dtype;

  template <class T>
  OPS_HD void compute(std::int64_t position) const {
    const std::int64_t line = position / out.columns;
    const Batch::Place place{line / 3, line % 3, position % out.columns};
    if (out.is_complex) {
      const auto read = [&](const Batch& of, std::int64_t row) {
        return of.load<T>(place.matrix, row, place.column);
      };
      return out.store(place.matrix, place.row, place.column, element(read, place.row));
    }
    if (is_floating(dtype)) return compute_real<T>(place);
    compute_real<std::int64_t>(place);
  }

  template <class Read>
  OPS_HD auto element(const Read& read, std::int64_t row) const {
    const std::int64_t next = (row + 1) % 3;
    const std::int64_t last = (row + 2) % 3;
    return read(a, next) * read(b, last) - read(a, last) * read(b, next);
  }

  template <class T>
  OPS_HD void compute_real(const Batch::Place& place) const {
    visit_computed_in<T>(dtype, [&](auto stored) {
      using S = decltype(stored);
      const auto read = [&](const Batch& of, std::int64_t row) {
        return convert<T>(*of.address<S>(place.matrix, row, place.column));
      };
      *out.address<S>(place.matrix, place.row, place.column) = convert<S>(element(read, place.row));
    });
  }
};

}  // namespace ops::kernels::linalg
