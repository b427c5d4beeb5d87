#pragma once

#include "kernels/common/cpu_runs.h"
#include "kernels/optimizer/update_job.h"
#include "kernels/optimizer/update_scalars.h"

namespace ops::kernels {

/// Applies a functor to `count` elements, in place. `runs` has a row for each operand. Gives
/// whether any element raised the flag.
template <class T>
using UpdateRun = bool (*)(const Scalar* parameters, const T* scalars, T (*runs)[kRunLength],
                           int count);

template <class T>
void update_runs(const UpdateJob& job, const UpdateRow& row, const T* scalars, UpdateRun<T> apply);

template <class Op, class T>
bool update_run(const Scalar* parameters, const T* scalars, T (*runs)[kRunLength], int count) {
  constexpr int kCount = Op::kRoles.elements;
  const auto fn = Op::template bind<T>(parameters);
  bool is_flagged = false;
  for (int k = 0; k < count; ++k) {
    T in[kCount];
    T out[kCount]{};
    for (int i = 0; i < kCount; ++i) in[i] = runs[i][k];
    is_flagged |= fn(in, scalars, out);
    for (int i = 0; i < kCount; ++i) runs[i][k] = out[i];
  }
  return is_flagged;
}

template <class Op>
void update_cpu(const UpdateJob& job) {
  // The first row goes last, since it writes the scalars that all share.
  for (std::size_t at = job.rows.size(); at-- > 0;) {
    const UpdateRow& row = job.rows[at];
    visit_update_type<Op>(row.format.is_double, [&]<class T>(T) {
      const auto fn = Op::template bind<T>(job.parameters);
      const RowScalars<Op, T> scalars(row.format, row.scalars);
      const auto values = scalars.values();
      if (!fn.skips(values.at) && !fn.skips_elements(values.at)) {
        update_runs<T>(job, row, values.at, &update_run<Op, T>);
      }
      scalars.advance(fn, job.own_scalars | (at == 0 ? job.shared_scalars : 0));
    });
  }
}

}  // namespace ops::kernels
