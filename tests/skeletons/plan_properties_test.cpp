// Plans for random tensors of up to 2^33 elements, on GPUs of several kinds: each must cover its
// work, with no block to spare, in a launch that the GPU can run.
#include <bit>
#include <limits>

#include "kernels/layout/transpose_plan.h"
#include "kernels/reduction/panel_plan.h"
#include "kernels/reduction/reduce.h"
#include "kernels/row/row.h"
#include "kernels/row/row_plan.h"
#include "kernels/scan/scan_job.h"
#include "ops/runtime/detail/geometry.h"
#include "tests/skeletons/sample.h"

// Unlike GoogleTest's comparisons, this costs little to compile and to run.
#define OPS_REQUIRE(condition) require(condition, #condition)

namespace ops::kernels {
namespace {

constexpr int kCases = 40000;
constexpr DTypeSet kTuned{DType::f16, DType::f32};
using Common = Roles<Role::common, Role::common, Role::common, Role::common, Role::common>;

struct Gpu {
  const char* name;
  int multiprocessors;
  BlockLimits limits;
};

constexpr Gpu kGpus[] = {{"H200", 132, {228 << 10, 227 << 10, 8}},
                         {"A100", 108, {164 << 10, 163 << 10, 1}},
                         {"RTX 5090", 170, {100 << 10, 99 << 10, 8}},
                         {"A2", 10, {100 << 10, 99 << 10, 1}}};

/// Addresses with nothing behind them, which is all that a planner needs.
class Unbacked : public Allocator {
 public:
  void* allocate(std::size_t bytes, Device, const Stream&) override {
    return reinterpret_cast<void*>(std::exchange(next_, next_ + (bytes / 256 + 1) * 256));
  }
  void deallocate(void*, std::size_t, Device, const Stream&) noexcept override {}

 private:
  std::uintptr_t next_ = 256;
};

class Problem {
 public:
  explicit Problem(int seed) : random_(seed) {
    gpu = kGpus[below(std::size(kGpus))];
    dtype = below(2) == 0 ? DType::f16 : DType::f32;
    std::int64_t bits = 2 + below(31);
    for (std::int64_t left = 1 + below(4); left > 0; --left) {
      const std::int64_t own = left == 1 ? bits : below(bits + 1);
      const std::int64_t power = std::int64_t{1} << own;
      const std::int64_t extras[] = {0, 0, below(3), below(power), below(power) / 8 * 8};
      shape.insert_at(below(std::ssize(shape) + 1), power + extras[below(std::size(extras))]);
      bits -= own;
    }
    axes.push_back(below(std::ssize(shape)));
    for (std::int64_t axis = 0; axis < std::ssize(shape); ++axis) {
      if (axis != axes[0] && below(4) == 0) axes.push_back(axis);
    }
  }

  std::int64_t below(std::int64_t limit) { return random_.below(limit); }

  Tensor tensor() {
    test::View view{shape, detail::dense_strides(shape)};
    if (below(2) == 0) view = random_.layout(shape, true);
    const std::int64_t count = view.offset + detail::extent(shape, view.strides);
    description += " " + to_string(view);
    return Tensor::allocate({count}, dtype, Device::cpu())
        .as_strided(shape, view.strides, view.offset);
  }

  Gpu gpu{};
  DType dtype;
  Dims shape;
  Dims axes;
  std::string description;

 private:
  test::RandomViews random_;
};

/// A skeleton's callback cannot capture it.
Problem* current = nullptr;

void require(bool holds, const char* condition) {
  if (holds) return;
  ADD_FAILURE() << condition << " fails on " << current->gpu.name << " for "
                << to_string(current->dtype) << current->description << " over "
                << to_string(current->axes);
}

void for_each_problem(void (*check)(Problem&)) {
  const AllocatorGuard unbacked(DeviceType::cpu, std::make_shared<Unbacked>());
  for (int seed = 0; seed < kCases && !testing::Test::HasFailure(); ++seed) {
    Problem problem(seed);
    current = &problem;
    check(problem);
  }
  current = nullptr;
}

bool just_covers(std::int64_t parts, std::int64_t each, std::int64_t total) {
  return parts * each >= total && (parts - 1) * each < total;
}

void require_launchable(const ClusterGrid& grid, int most_threads) {
  const BlockLimits& limits = current->gpu.limits;
  OPS_REQUIRE(grid.blocks > 0 && grid.blocks <= std::numeric_limits<std::int32_t>::max());
  OPS_REQUIRE(grid.threads > 0 && grid.threads <= most_threads);
  OPS_REQUIRE(grid.shared_bytes >= 0 && grid.shared_bytes <= limits.shared_bytes_per_block);
  OPS_REQUIRE(grid.cluster_blocks <= limits.cluster_blocks);
  OPS_REQUIRE(grid.blocks % grid.cluster_blocks == 0);
}

void check_panels(const PanelPlan& plan, const Iteration& kept, int vector) {
  const auto cluster = static_cast<int>(plan.is_clustered ? plan.splits : 1);
  const int shared_bytes = (plan.team + cluster) * plan.lanes * vector * 4;
  require_launchable({plan.blocks(), plan.lanes * plan.team, shared_bytes, cluster},
                     kMaxPanelThreads);
  OPS_REQUIRE(plan.plane_tasks * vector >= kept.axes[0].size * plan.group);
  OPS_REQUIRE(just_covers(plan.blocks() / plan.splits, plan.advance, plan.tasks));
  OPS_REQUIRE(plan.advance == plan.lanes || plan.advance == plan.lanes - 1);
  OPS_REQUIRE(plan.team % (plan.is_plain ? vector : kPanelLayers) == 0);
  OPS_REQUIRE(plan.lanes * vector % plan.group == 0);
}

void check_reduce(const ReducePlan& plan, const Iteration& kept, const Iteration& reduced,
                  const TunedKernels& tuned) {
  const auto [threads, abreast, team] = plan.formation;
  const bool is_columns = plan.variant == ReduceVariant::columns;
  require_launchable({plan.formation.blocks_for(plan.tasks) * plan.splits, threads, 0,
                      static_cast<int>(plan.is_clustered ? plan.splits : 1)},
                     is_columns ? tuned.column_threads : kMaxReduceThreads);
  OPS_REQUIRE(std::has_single_bit(static_cast<unsigned>(threads)));
  OPS_REQUIRE(threads % (abreast * team) == 0);
  const std::int64_t row = reduced.axes[0].size;
  if (plan.variant == ReduceVariant::rows) return OPS_REQUIRE(plan.items * tuned.vector >= row);
  OPS_REQUIRE(just_covers(plan.splits, plan.items_per_split, plan.items));
  if (is_columns) {
    OPS_REQUIRE(just_covers(plan.per_row, tuned.vector, kept.axes[0].size));
  } else if (plan.variant == ReduceVariant::stretches) {
    OPS_REQUIRE(plan.loads <= kLoadsAtOnce && team % plan.lanes == 0);
    OPS_REQUIRE(plan.per_row * plan.lanes * plan.loads * tuned.vector >= row);
  }
  const Formation merge = plan_merge(kept.numel(), plan.splits);
  require_launchable({merge.blocks_for(kept.numel()), merge.threads}, kMaxReduceThreads);
}

void check_reduce_job(const ReduceJob& given) {
  ReduceJob job = given;
  job.gpu.multiprocessors = current->gpu.multiprocessors;
  const bool has_small_state = current->below(2) == 0;
  const TunedKernels tuned{kVectorBytes / size_of(job.dtype),
                           has_small_state ? kLargeColumnThreads : kColumnThreads, false,
                           current->below(2) == 0, current->gpu.limits.cluster_blocks};
  for_each_piece(job.kept, [&](const Iteration& kept) {
    if (has_small_state && suits_panels(job, kept, tuned.vector))
      return check_panels(plan_panels(job, kept, tuned), kept, tuned.vector);
    for_each_piece(job.reduced, [&](const Iteration& reduced) {
      check_reduce(plan_reduce(job, kept, reduced, tuned), kept, reduced, tuned);
    });
  });
}

TEST(PlanProperties, Reductions) {
  for_each_problem([](Problem& problem) {
    const ReduceKernel kernel{kTuned,           true,   false, &Common::at, &Common::at,
                              check_reduce_job, nullptr};
    Output out;
    run_reduce(kernel, {{"x", problem.tensor()}}, {}, {&out}, {problem.dtype, problem.axes});
  });
}

void check_row(const RowPlan& plan, const RowJob& job) {
  const ClusterGrid& grid = plan.grid;
  const bool in_registers = plan.variant == RowVariant::registers;
  require_launchable(grid, in_registers ? kMostRegisterThreads : kMostRowThreads);
  OPS_REQUIRE(grid.threads % kWarpSize == 0);
  const std::int64_t rows = plan.kept.numel();
  if (plan.variant == RowVariant::tiled) {
    OPS_REQUIRE(just_covers(plan.tile.per_line.value, plan.tile.rows, plan.tile.line_rows));
    return OPS_REQUIRE(grid.blocks / plan.tile.per_line.value * plan.tile.line_rows == rows);
  }
  const bool is_across = plan.variant == RowVariant::across;
  const bool is_casting = plan.variant == RowVariant::casting;
  if (grid.is_resident) {
    const int together = is_across || is_casting ? 1 : kAlongBlocksPerMultiprocessor;
    OPS_REQUIRE(grid.blocks <= std::int64_t{together} * current->gpu.multiprocessors);
    OPS_REQUIRE(together * (grid.shared_bytes + kReservedSharedBytes) <=
                current->gpu.limits.shared_bytes_per_multiprocessor);
  }
  const int pack = kVectorBytes / size_of(current->dtype);
  const std::int64_t splits = plan.splits.count.value;
  OPS_REQUIRE(
      just_covers(grid.blocks / splits, plan.seats.rows_per_block, is_across ? rows / pack : rows));
  if (is_casting) return;
  const Slots& slots = plan.slots;
  OPS_REQUIRE(std::int64_t{slots.count} * (is_across ? plan.across.copies : pack) >=
              job.reduced.numel());
  if (in_registers)
    return OPS_REQUIRE(plan.seats.lanes * turns_in_registers(job.form.inputs) >= slots.count);
  OPS_REQUIRE(just_covers(slots.turns, plan.seats.lanes * splits, slots.count));
  OPS_REQUIRE(slots.held == slots.turns || slots.held > kTurnsAhead);
  OPS_REQUIRE(slots.first_byte + slots.held * slots.bytes_per_turn <= grid.shared_bytes);
}

void check_row_job(const RowJob& job) {
  const RowNeeds needs{kTuned, 4 * static_cast<int>(1 + current->below(4)), 40,
                       current->gpu.multiprocessors, current->gpu.limits};
  for_each_piece(job.kept,
                 [&](const Iteration& kept) { check_row(plan_row(job, kept, needs), job); });
}

TEST(PlanProperties, RowPrograms) {
  for_each_problem([](Problem& problem) {
    const auto run = [&](std::initializer_list<RowInput> inputs) {
      const RowForm form{.inputs = static_cast<int>(inputs.size()),
                         .outputs = 1,
                         .passes = static_cast<int>(problem.below(3)),
                         .is_segmented = problem.below(2) == 0};
      Output out;
      run_rows({{{kTuned, form, &Common::at, check_row_job, nullptr},
                 {.inputs = inputs,
                  .results = {{&out, problem.dtype}},
                  .dtype = problem.dtype,
                  .axes = problem.axes}}});
    };
    const Tensor x = problem.tensor();
    const Tensor y = problem.below(2) == 0 ? x : problem.tensor();
    const RowInput first{{"x", x}};
    const RowInput other{{"y", y}};
    if (problem.below(2) == 0) return run({first});
    problem.below(2) == 0 ? run({first, other}) : run({first, other, first, first, first});
  });
}

TEST(PlanProperties, Scans) {
  for_each_problem([](Problem& problem) {
    ScanJob job{Lines(problem.shape, problem.axes[0]), 1, false, nullptr};
    job.lines.add_operand(problem.tensor());
    job.lines.add_operand(problem.tensor());
    job.lines.starts.simplify(1);
    for_each_piece(job.lines.starts, [&](const Iteration& piece) {
      const ScanPlan plan = plan_scan(job, piece, problem.gpu.multiprocessors);
      require_launchable(
          {plan.splits * plan.blocks_per_split, 1 << (plan.abreast_bits + plan.team_bits)},
          kScanThreads);
      OPS_REQUIRE(
          just_covers(plan.splits, plan.split_length, job.lines.length + plan.alignment - 1));
      OPS_REQUIRE(
          just_covers(plan.blocks_per_split, kScanThreads >> plan.team_bits, piece.numel()));
    });
  });
}

TEST(PlanProperties, Transpositions) {
  for_each_problem([](Problem& problem) {
    const Tensor source = problem.tensor();
    const Dims dense = detail::dense_strides(problem.shape);
    Move move{Iteration(problem.shape), nullptr, static_cast<const char*>(source.data()),
              1 << problem.below(4)};
    move.iteration.add_operand(&dense);
    move.iteration.add_operand(&source.strides());
    move.iteration.simplify(Move::kDestination);
    const auto plan = move.iteration.fits_launch() ? plan_transpose(move) : std::nullopt;
    if (!plan) return;
    const auto& [written, read, planes] = *plan;
    OPS_REQUIRE(planes.numel() * written.size * read.size == source.numel());
    OPS_REQUIRE(written.tile > 0 && read.tile > 0);
    OPS_REQUIRE(written.tile * read.tile <= tile_capacity(move.width));
  });
}

}  // namespace
}  // namespace ops::kernels
