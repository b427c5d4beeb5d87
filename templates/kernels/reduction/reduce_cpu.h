#pragma once

#include <cstddef>
#include <cstring>

#include "kernels/common/casting.h"
#include "kernels/common/cpu_runs.h"
#include "kernels/reduction/reduce_job.h"

namespace ops::kernels {

/// Room for the state of any way of combining.
struct AnyState {
  alignas(8) unsigned char bytes[32];

  template <class State>
  static AnyState of(const State& state) {
    static_assert(sizeof(State) <= sizeof(bytes));
    AnyState any{};
    std::memcpy(any.bytes, &state, sizeof(State));
    return any;
  }

  template <class State>
  State as() const {
    State state;
    std::memcpy(&state, bytes, sizeof(State));
    return state;
  }
};

/// What the CPU's loops need of an `Op`.
template <class T>
struct ReduceSteps {
  AnyState identity;
  /// Combines `count` elements; `runs` has a row for each input.
  AnyState (*combine_run)(const ReduceJob&, const T (*runs)[kRunLength], int count,
                          std::int64_t first, std::int64_t step);
  AnyState (*merge)(const AnyState&, const AnyState&);
  void (*finish)(const ReduceJob&, const AnyState&, const Walker& output);
};

template <class T>
void reduce_runs(const ReduceJob& job, const ReduceSteps<T>& steps);

template <class Op, class T>
struct ReduceStepsOf {
  using Combine = typename Op::template Fn<T>::Combine;
  using State = typename Combine::State;
  static constexpr int kInputs = Op::Inputs::kCount;
  static constexpr int kBatch = 16;

  static AnyState combine_run(const ReduceJob& job, const T (*runs)[kRunLength], int count,
                              std::int64_t first, std::int64_t step) {
    const auto fn = Op::template bind<T>(job.parameters);
    State state = Combine::identity();
    for (int start = 0; start < count; start += kBatch) {
      const int size = count - start < kBatch ? count - start : kBatch;
      combine::Batch<T, kBatch> batch{{}, (1U << size) - 1, first + start * step, step};
      for (int k = 0; k < size; ++k) {
        T in[kInputs];
        for (int i = 0; i < kInputs; ++i) in[i] = runs[i][start + k];
        batch.values[k] = fn.map(in);
      }
      state = Combine::add(state, batch);
    }
    return AnyState::of(state);
  }

  static AnyState merge(const AnyState& a, const AnyState& b) {
    return AnyState::of(Combine::merge(a.as<State>(), b.as<State>()));
  }

  static void finish(const ReduceJob& job, const AnyState& state, const Walker& output) {
    const auto store = [&](int position, auto value) {
      store_result<T>(job.operands[kInputs + position].data, output.offset(kInputs + position),
                      Op::Outputs::at(position), job.dtype, value);
    };
    Op::template bind<T>(job.parameters)
        .finish(repeat<Combine>(state.as<State>(), job.repeats), static_cast<T>(job.count()),
                store);
  }
};

template <class Op>
void reduce_cpu(const ReduceJob& job) {
  visit_compute_type<Op>(job.dtype, [&]<class T>(T) {
    using Steps = ReduceStepsOf<Op, T>;
    reduce_runs<T>(job, {AnyState::of(Steps::Combine::identity()), &Steps::combine_run,
                         &Steps::merge, &Steps::finish});
  });
}

}  // namespace ops::kernels
