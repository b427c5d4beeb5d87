#pragma once

#include <type_traits>

#include "kernels/reduction/reduce_casting.cuh"
#include "kernels/reduction/reduce_columns.cuh"
#include "kernels/reduction/reduce_panels.cuh"
#include "kernels/reduction/reduce_plain_panels.cuh"
#include "kernels/reduction/reduce_rows.cuh"
#include "kernels/reduction/reduce_stretches.cuh"

namespace ops::kernels {

/// An operator that takes bytes and nothing wider, such as `any`, gets a tuned kernel for them.
template <class Op>
inline constexpr bool kReducesBytes =
    kIsTuned<Op> && Op::kDTypes.contains(DType::u8) && !Op::kDTypes.contains(DType::i64);

template <class Op, class T>
TunedKernels tuned_kernels(const ReduceJob& job) {
  TunedKernels tuned;
  if (!kIsTuned<Op> || !loads_plainly(job)) return tuned;
  const DType stored = job.operands[0].dtype;
  if constexpr (std::is_same_v<T, float>) {
    visit_tuned_type<Op>(
        stored, [&]<class S>(S) { tuned = {kVectorBytes / sizeof(S), kMostColumnThreads<Op>}; });
    tuned.has_plain_panels = kHasPlainPanels<Op>;
  } else if (kReducesBytes<Op> && std::is_integral_v<T> &&
             (stored == DType::b8 || stored == DType::u8)) {
    tuned = {.vector = kVectorBytes, .only_stretches = true};
  }
  if (tuned.vector != 0) tuned.most_clustered = block_limits().cluster_blocks;
  return tuned;
}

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
      const auto reduce = VectorReduce<Op, S>::of(job, kept, reduced, plan, results);
      if (plan.variant == ReduceVariant::stretches) return launch_stretches(reduce, plan, job.gpu);
      launch(&reduce_columns<Op, S>, grid, job.gpu, reduce);
    });
  } else if constexpr (kReducesBytes<Op> && std::is_integral_v<T>) {
    launch_stretches(VectorReduce<Op, std::uint8_t>::of(job, kept, reduced, plan, results), plan,
                     job.gpu);
  }
}

/// Calls `launch_splits(results)`, and finishes what that leaves as partial results.
template <class Op, class T, class LaunchSplits>
void launch_and_merge(const ReduceJob& job, const Iteration& kept, std::int64_t splits,
                      const LaunchSplits& launch_splits) {
  using State = typename Results<Op, T>::State;
  const auto finishing = Results<Op, T>::of(job, kept);
  if (splits == 1) return launch_splits(finishing);

  const std::int64_t outputs = kept.numel();
  auto results = finishing;
  results.partials = static_cast<State*>(job.allocate_partials(splits * outputs * sizeof(State)));
  launch_splits(results);
  const Formation formation = plan_merge(outputs, splits);
  launch(
      &merge_partials<Op, T>,
      {.blocks = formation.blocks_for(outputs), .threads = formation.threads, .starts_early = true},
      job.gpu,
      Merge<Op, T>{Seating::of(formation, outputs, splits, splits), results.partials, finishing});
}

template <class Op>
void launch_panels(const ReduceJob& job, const Iteration& kept, TunedKernels tuned) {
  const PanelPlan plan = plan_panels(job, kept, tuned);
  if constexpr (kHasPlainPanels<Op>) {
    if (plan.is_plain) {
      return visit_tuned_type<Op>(job.operands[0].dtype,
                                  [&]<class S>(S) { launch_plain_panels<Op, S>(job, kept, plan); });
    }
  }
  const std::int64_t unmerged = plan.is_clustered ? 1 : plan.splits;
  launch_and_merge<Op, float>(job, kept, unmerged, [&](const Results<Op, float>& results) {
    visit_tuned_type<Op>(job.operands[0].dtype, [&]<class S>(S) {
      const auto panels = PanelReduce<Op, S>::of(job, kept, plan, results);
      launch_clusters(&reduce_panels<Op, S>, panels.grid_of(plan), job.gpu, panels);
    });
  });
}

/// Reduces for the outputs of one piece. Pieces of the reduced axes are further splits.
template <class Op, class T>
void reduce_piece(const ReduceJob& job, const Iteration& kept) {
  const TunedKernels tuned = tuned_kernels<Op, T>(job);
  if constexpr (std::is_same_v<T, float>) {
    if constexpr (kHasPanels<Op>) {
      if (suits_panels(job, kept, tuned.vector)) return launch_panels<Op>(job, kept, tuned);
    }
  }
  SmallVector<ReducePlan, 1> plans;
  std::int64_t splits = 0;
  for_each_piece(job.reduced, [&](const Iteration& reduced) {
    plans.push_back(plan_reduce(job, kept, reduced, tuned));
    splits += plans.back().is_clustered ? 1 : plans.back().splits;
  });
  launch_and_merge<Op, T>(job, kept, splits, [&](Results<Op, T> results) {
    const ReducePlan* plan = plans.begin();
    for_each_piece(job.reduced, [&](const Iteration& reduced) {
      launch_reduce(job, kept, reduced, *plan, results);
      if (splits > 1) results.partials += plan->splits * kept.numel();
      ++plan;
    });
  });
}

template <class Op>
void reduce_cuda(const ReduceJob& job) {
  visit_compute_type<Op>(job.dtype, [&]<class T>(T) {
    for_each_piece(job.kept, [&](const Iteration& kept) { reduce_piece<Op, T>(job, kept); });
  });
}

}  // namespace ops::kernels
