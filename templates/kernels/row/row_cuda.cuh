#pragma once

#include <algorithm>

#include "kernels/row/row_across.cuh"
#include "kernels/row/row_along.cuh"
#include "kernels/row/row_casting.cuh"
#include "kernels/row/row_tiled.cuh"

namespace ops::kernels {

template <class Op>
RowNeeds needs_of(const RowJob& job) {
  using Fn = typename Op::template Fn<float, FullPrecision>;
  RowNeeds needs{kIsTuned<Op> ? Op::kDTypes : DTypeSet{}, 0, sizeof(typename Fn::Row),
                 job.gpu.multiprocessors, block_limits()};
  for_each_pass<Op>(Fn{}, [&](auto pass) {
    const int bytes = decltype(pass)::Totals::kWords * static_cast<int>(size_of(job.arithmetic));
    needs.totals_bytes = std::max(needs.totals_bytes, bytes);
  });
  return needs;
}

template <class Program, class Fn>
void launch_rows(void (*kernel)(Program), const Fn& fn, const RowJob& job, const RowPlan& plan) {
  launch_clusters(kernel, plan.grid, job.gpu, Program{fn, decltype(Program::rows)::of(job, plan)});
}

template <class Op, class S>
void launch_tuned_rows(const RowJob& job, const RowPlan& plan) {
  const auto fn = Op::template bind<float, PrecisionFor<S>>(job.parameters);
  if (plan.variant == RowVariant::tiled) return launch_rows(&row_tiled<Op, S>, fn, job, plan);
  auto* kernel = &row_along<Op, S, RowVariant::ragged_segments>;
  if (plan.variant == RowVariant::across) kernel = &row_across<Op, S>;
  if constexpr (Op::kForm.is_segmented) {
    if (plan.variant == RowVariant::aligned_segments)
      kernel = &row_along<Op, S, RowVariant::aligned_segments>;
  } else {
    if (plan.variant == RowVariant::registers) kernel = &row_along<Op, S, RowVariant::registers>;
    if (plan.variant == RowVariant::contiguous) kernel = &row_along<Op, S, RowVariant::contiguous>;
  }
  launch_rows(kernel, fn, job, plan);
}

template <class Op>
void row_cuda(const RowJob& job) {
  const RowNeeds needs = needs_of<Op>(job);
  for_each_piece(job.kept, [&](const Iteration& kept) {
    RowPlan plan = plan_row(job, kept, needs);
    if (plan.grid.is_resident) {
      plan.splits.partials = static_cast<char*>(job.allocate_partials(
          std::size_t{plan.splits.partial_bytes_per_pass} * Op::kForm.passes));
    }
    if (plan.variant != RowVariant::casting) {
      visit_tuned_type<Op>(job.operands[0].dtype,
                           [&]<class S>(S) { launch_tuned_rows<Op, S>(job, plan); });
    } else if (job.arithmetic == DType::f64) {
      launch_rows(&row_casting<Op, double>,
                  Op::template bind<double, FullPrecision>(job.parameters), job, plan);
    } else {
      launch_rows(&row_casting<Op, float>, Op::template bind<float, FullPrecision>(job.parameters),
                  job, plan);
    }
  });
}

}  // namespace ops::kernels
