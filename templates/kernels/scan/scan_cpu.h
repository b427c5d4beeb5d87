#pragma once

#include <algorithm>
#include <type_traits>

#include "kernels/common/arithmetic.h"
#include "kernels/common/cpu_runs.h"
#include "kernels/scan/scan_job.h"
#include "ops/runtime/detail/parallel.h"

namespace ops::kernels {

template <class Op, class T>
void scan_line(const ScanJob& job, const Walker& line) {
  constexpr int kInputs = Op::Inputs::kCount;
  // One long chain of floats would stop growing at 2^24.
  using Total = std::conditional_t<std::is_same_v<T, float>, double, T>;
  const Lines& lines = job.lines;
  const auto fn = Op::template bind<T>(job.parameters);
  Total total = Op::Operation::template neutral<T>();
  for (std::int64_t first = 0; first < lines.length; first += kRunLength) {
    const auto count = static_cast<int>(std::min<std::int64_t>(kRunLength, lines.length - first));
    const auto offset = [&](int operand) {
      return line.offset(operand) + first * lines.steps[operand];
    };
    T runs[kInputs][kRunLength];
    for (int i = 0; i < kInputs; ++i) {
      load_run(lines.operands[i], offset(i), lines.steps[i], count, job.dtype(), runs[i]);
    }
    T results[kRunLength];
    for (int k = 0; k < count; ++k) {
      T in[kInputs];
      for (int i = 0; i < kInputs; ++i) in[i] = runs[i][k];
      const Total before = total;
      total = Op::Operation::apply(total, static_cast<Total>(fn.map(in)));
      results[k] = static_cast<T>(job.exclusive ? before : total);
    }
    store_run(lines.operands[kInputs], offset(kInputs), lines.steps[kInputs], count, job.dtype(),
              results);
  }
}

template <class Op>
void scan_cpu(const ScanJob& job) {
  visit_compute_type<Op>(job.dtype(), [&]<class T>(T) {
    const auto scan_range = [&](std::int64_t begin, std::int64_t end) {
      Walker line(job.lines.starts, begin);
      for (std::int64_t i = begin; i < end; ++i, line.advance(1)) scan_line<Op, T>(job, line);
    };
    detail::parallel_for(job.lines.starts.numel(), ceil_div(kCpuGrain, job.lines.length),
                         scan_range);
  });
}

}  // namespace ops::kernels
