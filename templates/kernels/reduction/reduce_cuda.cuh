#pragma once

#include <type_traits>

#include "kernels/reduction/reduce_casting.cuh"
#include "kernels/reduction/reduce_columns.cuh"
#include "kernels/reduction/reduce_rows.cuh"
#include "kernels/reduction/reduce_stretches.cuh"

namespace ops::kernels {

template <class Op, class T>
void launch_reduce(const ReduceJob& job, const Iteration& kept, const Iteration& reduced,
                   const ReducePlan& plan, const Results<Op, T>& results) {
  const Grid grid{plan.formation.blocks_for(plan.tasks) * plan.splits, plan.formation.threads};
  if (plan.variant == ReduceVariant::casting) {
    launch(&reduce_casting<Op, T>, grid, job.gpu,
           CastingReduce<Op, T>::of(job, kept, reduced, plan, results));
  } else if constexpr (std::is_same_v<T, float>) {
    visit_tuned_type<Op>(job.operands[0].dtype, [&]<class S>(S) {
      if (plan.variant == ReduceVariant::rows) {
        return launch(&reduce_rows<Op, S>, grid, job.gpu,
                      RowReduce<Op, S>::of(job, kept, plan, results));
      }
      launch(plan.variant == ReduceVariant::stretches ? &reduce_stretches<Op, S>
                                                      : &reduce_columns<Op, S>,
             grid, job.gpu, VectorReduce<Op, S>::of(job, kept, reduced, plan, results));
    });
  }
}

/// Reduces for the outputs of one piece. Pieces of the reduced axes are further splits.
template <class Op, class T>
void reduce_piece(const ReduceJob& job, const Iteration& kept) {
  using State = typename Results<Op, T>::State;
  TunedKernels tuned;
  if constexpr (std::is_same_v<T, float>) {
    visit_tuned_type<Op>(job.operands[0].dtype, [&]<class S>(S) {
      if (loads_plainly(job)) tuned = {kVectorBytes / sizeof(S), kMostColumnThreads<Op>};
    });
  }
  std::int64_t splits = 0;
  for_each_piece(job.reduced, [&](const Iteration& reduced) {
    splits += plan_reduce(job, kept, reduced, tuned).splits;
  });

  const std::int64_t outputs = kept.numel();
  const auto finishing = Results<Op, T>::of(job, kept);
  auto results = finishing;
  if (splits > 1)
    results.partials = static_cast<State*>(job.allocate_partials(splits * outputs * sizeof(State)));
  const State* partials = results.partials;
  for_each_piece(job.reduced, [&](const Iteration& reduced) {
    const ReducePlan plan = plan_reduce(job, kept, reduced, tuned);
    launch_reduce(job, kept, reduced, plan, results);
    if (splits > 1) results.partials += plan.splits * outputs;
  });
  if (splits == 1) return;

  const Formation formation = plan_merge(outputs, splits);
  launch(
      &merge_partials<Op, T>,
      {.blocks = formation.blocks_for(outputs), .threads = formation.threads, .starts_early = true},
      job.gpu, Merge<Op, T>{Seating::of(formation, outputs, splits, splits), partials, finishing});
}

template <class Op>
void reduce_cuda(const ReduceJob& job) {
  visit_compute_type<Op>(job.dtype, [&]<class T>(T) {
    for_each_piece(job.kept, [&](const Iteration& kept) { reduce_piece<Op, T>(job, kept); });
  });
}

}  // namespace ops::kernels
