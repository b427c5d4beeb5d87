#pragma once

#include <cstdint>
#include <functional>
#include <initializer_list>
#include <string>
#include <utility>

#include "kernels/common/operand.h"
#include "kernels/linalg/jobs.h"
#include "kernels/linalg/routines.h"
#include "kernels/matmul/views.h"
#include "kernels/window/run_job.h"

// What the family's host code shares. Matrices are a tensor's last two axes.
namespace ops::kernels::linalg {

/// False where there is nothing to compute: on `meta`, and for an empty tensor.
inline bool has_elements(const Tensor& tensor) {
  return !tensor.device().is_meta() && tensor.numel() > 0;
}

/// For the device of `matrices`. Throws if they are too large for the libraries.
const Routines& routines_for(const Tensor& matrices);

/// New column-major matrices, with the batch, dtype and device of `like`.
Tensor new_matrices(const Tensor& like, std::int64_t rows, std::int64_t columns);
/// A vector for each matrix of `like`.
Tensor new_vectors(const Tensor& like, std::int64_t length, DType dtype);
/// An i32 zero for each matrix of `like`.
Tensor new_info(const Tensor& like);
/// What PyTorch returns for a result that was not asked for.
Tensor not_asked_for(const Tensor& like);

Tensor column_major_copy(const Tensor& matrices);
/// With the batch axes of `like`.
Tensor broadcast_like(const Tensor& matrices, const Tensor& like);

/// With exactly one batch axis: a view if there is one, as of any new tensor, or else a
/// column-major copy. An undefined tensor stays so.
Tensor flat(const Tensor& matrices);
/// The same, with each vector as a column.
Tensor flat_vectors(const Tensor& vectors);
/// The same, with each element as a matrix.
Tensor flat_numbers(const Tensor& numbers);
/// Of a tensor that is flat, or undefined.
Batch batch_of(const Tensor& flat_matrices);

/// Runs a job on the device, and at the precision, of `like`, unless that has no elements.
template <class Job>
void run(const Job& job, std::int64_t count, const Tensor& like) {
  if (!has_elements(like)) return;
  run_job(job, count, host::reinterpreted(like, {}, {}, 0, to_real(like.dtype())));
}

/// Sets `to`, which is new, from `from`, which is undefined for zeros. `source_rows`, if defined,
/// has for each row of `to` that of `from`.
void rewrite(const Tensor& to, const Tensor& from, const RewriteRules& rules,
             const Tensor& source_rows = {});
/// These two are for new matrices, of any dtype.
void set_diagonal_to_ones(const Tensor& to);
void set_to_identity(const Tensor& to);

/// For each row of `P^T A` that of `A`, or with `is_inverse` the reverse.
Tensor source_rows_of(const Tensor& pivots, std::int64_t rows, bool is_inverse);

/// Throws during a graph capture, which stays valid.
void expect_no_capture(Device device, const char* action);

/// Contiguous. It waits for a GPU.
Tensor codes_on_host(const Tensor& info);

/// Reads `info`, and throws for its first code that is not 0. The message names the matrix, and
/// goes on with `complaint(code)`.
void expect_success(const Tensor& info, const std::function<std::string(int)>& complaint);

/// Checks all the outputs that were given before it writes any.
void deliver_all(std::initializer_list<std::pair<Output&, const Tensor&>> results);

}  // namespace ops::kernels::linalg
