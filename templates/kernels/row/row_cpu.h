#pragma once

#include <algorithm>
#include <cstdint>

#include "kernels/common/cpu_runs.h"
#include "kernels/common/pairwise.h"
#include "kernels/row/row_job.h"
#include "ops/runtime/detail/parallel.h"

// The CPU computes every dtype in f64, so a program compiles once.
namespace ops::kernels {

/// Reads and writes the operands of one row after another.
class CpuRow {
 public:
  using Run = double[kRunLength];

  CpuRow(const RowJob& job, std::int64_t row);

  void read_per_row(double* values, std::int64_t* indices) const;
  void write_per_row(double* values) const;

  /// Goes back to the row's start.
  void rewind();
  /// Reads the inputs' next run of elements, and gives its length; 0 at the row's end.
  int read(Run* inputs);
  /// Of the run that was read last.
  void write(Run* outputs) const;
  std::int64_t position(int k) const {
    const int operand = job_.form.element_operands();
    return along_.offset(operand) + k * along_.stride(operand);
  }

  void next_row() { across_.advance(1); }

 private:
  std::int64_t offset(int operand) const {
    return across_.offset(operand) + along_.offset(operand);
  }

  const RowJob& job_;
  Walker across_;
  Walker along_;
  std::int64_t left_ = 0;
  int run_ = 0;
};

template <class Op, class Fn>
void run_row_on_cpu(const Fn& fn, CpuRow& operands, double count) {
  constexpr RowForm kForm = Op::kForm;
  double per_row[room_for(std::max(kForm.row_inputs, kForm.row_outputs))] = {};
  std::int64_t indices[room_for(kForm.indices)] = {};
  operands.read_per_row(per_row, indices);
  typename Fn::Row row{};
  fn.begin(row, per_row, indices, count);

  const auto sweep = [&](const auto& visit, const auto& end_run) {
    CpuRow::Run inputs[kForm.inputs];
    operands.rewind();
    while (const int length = operands.read(inputs)) {
      for (int k = 0; k < length; ++k) {
        double in[kForm.inputs];
        for (int i = 0; i < kForm.inputs; ++i) in[i] = inputs[i][k];
        visit(k, in);
      }
      end_run();
    }
  };
  for_each_pass<Op>(fn, [&](auto pass) {
    using Sums = typename decltype(pass)::Totals;
    PairwiseTotal totals(Sums::none(), [](Sums front, const Sums& back) {
      front.merge(back);
      return front;
    });
    const auto add = [&](int k, const double* in) {
      double terms[1][Sums::kTerms];
      pass.terms(row, in, operands.position(k), terms[0]);
      totals.next().add(terms);
    };
    sweep(add, [] {});
    pass.settle(row, totals.finish());
  });
  if constexpr (kForm.row_outputs > 0 || kForm.may_fault) {
    if (!fn.results(row, per_row)) detail::throw_fault(Fault::index_out_of_range);
    operands.write_per_row(per_row);
  }
  if constexpr (kForm.outputs > 0) {
    CpuRow::Run outputs[kForm.outputs];
    const auto compute = [&](int k, const double* in) {
      double out[kForm.outputs];
      fn.elements(row, in, operands.position(k), out);
      for (int i = 0; i < kForm.outputs; ++i) outputs[i][k] = out[i];
    };
    sweep(compute, [&] { operands.write(outputs); });
  }
}

template <class Op>
void row_cpu(const RowJob& job) {
  const auto fn = Op::template bind<double, FullPrecision>(job.parameters);
  const std::int64_t count = job.reduced.numel();
  const std::int64_t grain = kCpuGrain / std::max<std::int64_t>(count, 1) + 1;
  detail::parallel_for(job.kept.numel(), grain, [&](std::int64_t begin, std::int64_t end) {
    CpuRow operands(job, begin);
    for (std::int64_t row = begin; row < end; ++row, operands.next_row())
      run_row_on_cpu<Op>(fn, operands, static_cast<double>(count));
  });
}

}  // namespace ops::kernels
