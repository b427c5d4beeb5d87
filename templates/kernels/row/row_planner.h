#pragma once

#include <cstdint>

#include "kernels/row/row_plan.h"
#include "kernels/row/row_tuning.h"

namespace ops::kernels {

/// What the planners of the row kernels share. Each `plan_*` says whether its kernel fits.
class RowPlanner {
 public:
  RowPlanner(const RowJob& job, const Iteration& kept, const RowNeeds& needs, RowPlan& plan)
      : job_(job),
        form_(job.form),
        kept_(kept),
        reduced_(job.reduced),
        needs_(needs),
        plan_(plan) {}

  void choose();

 private:
  /// How the slots of a row are shared out.
  struct Crew {
    int side;
    int lanes;
    int threads;
    std::int64_t splits;
    bool is_resident;
  };

  bool has_tuned_types() const;
  std::int64_t latest_start(std::int64_t alignment) const;
  bool describe_along();
  bool describe_across();
  bool describe_vectors(const Iteration& kept, const Iteration& reduced);
  bool is_in_step(int operand, const Iteration& kept, const Iteration& reduced) const;
  bool fold(Iteration& kept, Iteration& reduced);
  bool plan_registers();
  void plan_along();
  void plan_across();
  void hold(const Crew& crew, int block_bytes);
  bool plan_tiled();
  bool plan_tiles(const Iteration& kept, bool has_sheets, std::int64_t rows, std::int64_t each);
  bool describe_tile(int operand, bool has_sheets, int sheets);
  void plan_casting();

  /// Fills in the grid, the seats and the splits, and gives the shared bytes that totals take.
  int seat(const Crew& crew, std::int64_t tasks, int rows_per_task, int deposits);

  bool has(int operand) const { return job_.operands[operand].data != nullptr; }
  int width(int operand) const { return static_cast<int>(size_of(job_.operands[operand].dtype)); }
  char* first(int operand) const { return job_.operands[operand].at(kept_.start[operand]); }
  const char* end(int operand) const {
    return first(operand) + (kept_.extent(operand) + reduced_.extent(operand) - 1) * width(operand);
  }
  /// The elements in a vector.
  int pack() const { return kVectorBytes / width(0); }
  /// What a thread holds of all inputs at one turn.
  int staged_bytes() const;
  /// The most threads whose rings leave room for another block.
  int most_threads() const;
  int cluster_blocks() const;
  bool is_read_once() const { return form_.passes + (form_.outputs > 0 ? 1 : 0) == 1; }
  std::int64_t enough_threads() const {
    return std::int64_t{needs_.multiprocessors} * tuning_.threads_per_multiprocessor;
  }

  const RowJob& job_;
  const RowForm& form_;
  const Iteration& kept_;
  const Iteration& reduced_;
  const RowNeeds& needs_;
  const RowTuning& tuning_ = row_tuning();
  RowPlan& plan_;
};

}  // namespace ops::kernels
