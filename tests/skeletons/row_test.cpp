#include "kernels/row/row.h"

#include <algorithm>
#include <cmath>
#include <optional>
#include <vector>

#include "kernels/row/row_plan.h"
#include "kernels/row/row_tuning.h"
#include "ops/runtime/detail/gpu.h"
#include "tests/skeletons/row_functors.h"
#include "tests/skeletons/sample.h"

namespace ops::test {
namespace {

using kernels::Output;
using kernels::row_tuning;
using kernels::RowVariant;

/// The operands of `RowMixture`. Those left out are laid out as `x` is.
struct Layouts {
  View x;
  Dims axes;
  std::optional<View> weight{};
  std::optional<View> mask{};
  std::optional<View> out{};
  DType dtype = DType::f16;
  std::optional<DType> weight_dtype{};
  std::optional<DType> out_dtype{};
  bool has_weight = true;
};

/// The shapes of the rows together, and of one row. Each has 1 on the other's axes.
struct Parts {
  Dims rows;
  Dims row;

  Parts(const Dims& shape, const Dims& axes) : rows(shape), row(Dims::filled(shape.size(), 1)) {
    for (const std::int64_t axis : axes) std::swap(rows[axis], row[axis]);
  }

  std::vector<Dims> elements_of(const Dims& start) const {
    std::vector<Dims> elements;
    for_each_index(row, [&](Dims index) {
      for (std::size_t axis = 0; axis < index.size(); ++axis) index[axis] += start[axis];
      elements.push_back(index);
    });
    return elements;
  }
};

class RowSkeleton : public SkeletonTest {
 protected:
  void TearDown() override {
    row_tuning() = {};
    SkeletonTest::TearDown();
  }

  static void check(const Layouts& given) {
    SCOPED_TRACE(to_string(given.x) + " along " + ops::to_string(given.axes) + " in " +
                 ops::to_string(given.dtype));
    const Parts parts(given.x.shape, given.axes);
    const DType out_dtype = given.out_dtype.value_or(given.dtype);
    const Sample x(given.x, given.dtype, device());
    const Sample weight(given.weight.value_or(given.x), given.weight_dtype.value_or(given.dtype),
                        device());
    const Sample mask(given.mask.value_or(given.x), DType::b8, device());
    const Sample gain({parts.rows}, DType::bf16, device());
    Sample pick({parts.rows}, DType::i64, device());
    Sample out(given.out.value_or(given.x), out_dtype, device());
    Sample variance({parts.rows}, DType::f32, device());
    Sample spread({parts.rows}, given.dtype, device());

    std::int64_t number = 0;
    for_each_index(parts.rows, [&](const Dims& row) {
      const std::vector<Dims> elements = parts.elements_of(row);
      const auto count = static_cast<std::int64_t>(elements.size());
      const std::int64_t picked = count - 1 - number++ * 7 % count;
      const auto weight_at = [&](const Dims& at) {
        return given.has_weight ? weight.number(at) : 3;
      };
      double mean = 0;
      double peak = -HUGE_VAL;
      for (const Dims& at : elements) {
        mean += x.number(at) / double(count);
        peak = std::max(peak, x.number(at) * weight_at(at));
      }
      double squares = 0;
      double total = x.number(elements[picked]);
      for (const Dims& at : elements) {
        squares += std::pow(x.number(at) - mean, 2);
        total += mask.number(at) * (peak - x.number(at)) / double(count);
      }
      for (const Dims& at : elements) {
        out.set(at, (x.number(at) - mean) * gain.number(row) + weight_at(at) +
                        mask.number(at) * total + 0.5 + (&at == &elements[picked] ? 64 : 0));
      }
      pick.set(row, picked);
      variance.set(row, squares / double(count));
      spread.set(row, total);
    });
    pick.upload();

    const Scalar none = false;
    Output outputs[] = {{"out", out.tensor()}, {"v", variance.tensor()}, {"s", spread.tensor()}};
    const auto weights = given.has_weight ? kernels::Operand("weight", weight.tensor())
                                          : kernels::Operand("weight", none);
    kernels::run_rows({kernels::row_program<RowMixture>(
        {.inputs = {{{"x", x.tensor()}}, {weights, std::nullopt, 3}, {{"mask", mask.tensor()}}},
         .per_row = {{{"gain", gain.tensor()}}, {{"pick", pick.tensor()}}},
         .parameters = {0.5},
         .results = {{outputs, out_dtype}, {outputs + 1, DType::f32}, {outputs + 2, given.dtype}},
         .dtype = given.dtype,
         .axes = given.axes,
         .keepdim = true})});
    EXPECT_TRUE(out.matches(tolerance(out_dtype)));
    EXPECT_TRUE(variance.matches(1e-5));
    EXPECT_TRUE(spread.matches(tolerance(given.dtype)));
  }

  /// In place, and with the rows' number updated where it was read. Integers make it exact.
  template <int Passes>
  static void check_shift(const View& view, const Dims& axes) {
    SCOPED_TRACE(to_string(view) + " along " + ops::to_string(axes));
    const Parts parts(view.shape, axes);
    Sample x(view, DType::bf16, device());
    Sample shift({parts.rows}, DType::f32, device());
    for_each_index(parts.rows, [&](const Dims& row) {
      const std::vector<Dims> elements = parts.elements_of(row);
      double sum = shift.number(row);
      for (const Dims& at : elements) sum += Passes * x.number(at);
      for (const Dims& at : elements) x.set(at, x.number(at) + sum);
      shift.set(row, sum);
    });
    Sample before({parts.rows}, DType::f32, device());
    copy_elements(before.tensor(), shift.tensor());
    Output out("out", x.tensor());
    kernels::run_rows(
        {kernels::row_program<RowShift<Passes>>({.inputs = {{{"x", x.tensor()}}},
                                                 .per_row = {{{"before", before.tensor()}}},
                                                 .results = {{&out, DType::bf16}},
                                                 .updated = {{"shift", shift.tensor()}},
                                                 .dtype = DType::bf16,
                                                 .axes = axes,
                                                 .keepdim = true})});
    EXPECT_TRUE(x.matches());
    EXPECT_TRUE(shift.matches());
  }

  /// Each way for blocks to share rows, at sizes that a host can run.
  template <class Body>
  static void for_each_sharing(const Body& body) {
    for (const int cluster_blocks : {8, 3, 1}) {
      for (const int most_bytes : {2 << 10, 64 << 10}) {
        for (const int resident_above : {1 << 10, 1 << 30}) {
          row_tuning() = {.threads_per_multiprocessor = 1,
                          .block_threads = 64,
                          .block_bytes = 4 << 10,
                          .most_block_bytes = most_bytes,
                          .least_block_bytes = 1 << 10,
                          .resident_above_bytes = resident_above,
                          .across_filled_percent = 1000,
                          .across_large_bytes = resident_above,
                          .across_block_bytes = 1 << 10,
                          .across_most_block_bytes = most_bytes,
                          .most_tile_bytes = 0,
                          .most_cluster_blocks = cluster_blocks};
          body();
        }
      }
    }
  }

 private:
  static double tolerance(DType dtype) {
    return dtype == DType::f64   ? 1e-11
           : dtype == DType::f32 ? 4e-5
           : dtype == DType::f16 ? 1e-3
                                 : 8e-3;
  }

  static void copy_elements(const Tensor& to, const Tensor& from) {
    detail::copy_bytes(to.data(), to.device(), from.data(), from.device(), from.numel() * 4);
  }
};

OPS_TEST_ON_CPU_AND_CUDA(RowSkeleton);

TEST_P(RowSkeleton, LengthsAroundEveryThreshold) {
  for (const int threads : {1, 768}) {
    row_tuning().threads_per_multiprocessor = threads;
    for (const DType dtype : {DType::f16, DType::f32, DType::f64}) {
      for (const std::int64_t length : {1,   2,   7,   8,   9,   16,   24,   39,   40,   49,  64,
                                        129, 256, 257, 768, 769, 1024, 2056, 4099, 8192, 8200}) {
        check({.x = {{5, length}}, .axes = {1}, .weight = View{{length}}, .dtype = dtype});
      }
    }
  }
}

TEST_P(RowSkeleton, EveryMisalignmentOfEachOperand) {
  for (const int tile_bytes : {0, 200 << 10}) {
    row_tuning().most_tile_bytes = tile_bytes;
    for (std::int64_t offset = 0; offset < 8; ++offset) {
      for (const std::int64_t length : {3, 48, 101}) {
        const View plain{{3, length}};
        const View shifted{{3, length}, {}, offset};
        check({.x = shifted, .axes = {1}});
        check({.x = shifted, .axes = {1}, .out = plain, .dtype = DType::f32});
        check({.x = plain, .axes = {1}, .weight = shifted});
        check({.x = plain, .axes = {1}, .mask = shifted});
      }
    }
  }
}

TEST_P(RowSkeleton, OneOperandWhoseLaterRowsAreMisaligned) {
  row_tuning().most_tile_bytes = 0;
  for (const std::int64_t length : {128, 4096}) {
    const View dense{{3, length}};
    const View padded{{3, length}, {length + 1, 1}};
    check({.x = dense, .axes = {1}, .weight = padded});
    check({.x = dense, .axes = {1}, .mask = padded});
    check({.x = dense, .axes = {1}, .out = padded});
  }
}

TEST_P(RowSkeleton, OperandsThatRepeatOrAreAbsent) {
  for (const int tile_bytes : {0, 200 << 10}) {
    row_tuning().most_tile_bytes = tile_bytes;
    for (const Dims& shape : {Dims{6, 4, 64}, Dims{6, 4, 51}, Dims{6, 4, 8}}) {
      for (const Dims& axes : {Dims{2}, Dims{1, 2}, Dims{0, 2}, Dims{0}, Dims{0, 1}}) {
        check({.x = {shape}, .axes = axes, .mask = View{{6, 1, shape[2]}}, .has_weight = false});
        check({.x = {shape}, .axes = axes, .weight = View{{4, 1}}, .mask = View{{shape[2]}}});
        for (const View& weight : {View{{shape[2]}}, View{{6, 4, 1}}})
          check({.x = {shape}, .axes = axes, .weight = weight, .weight_dtype = DType::f32});
      }
    }
  }
}

TEST_P(RowSkeleton, ResultsOfAnotherDType) {
  row_tuning().tile_across_below_bytes = 0;
  for (const Dims& shape : {Dims{5, 64}, Dims{5, 77}, Dims{40, 5}}) {
    for (const std::int64_t axis : {0, 1}) {
      check({.x = {shape}, .axes = {axis}, .out_dtype = DType::f32});
      check({.x = {shape}, .axes = {axis}, .out_dtype = DType::bf16});
      check({.x = {shape}, .axes = {axis}, .dtype = DType::f32, .out_dtype = DType::f16});
      check({.x = {shape}, .axes = {axis}, .dtype = DType::f32, .out_dtype = DType::bf16});
    }
  }
}

TEST_P(RowSkeleton, LongRowsAreSharedAmongBlocks) {
  for_each_sharing([] {
    check({.x = {{2, 6000}}, .axes = {1}, .weight = View{{6000}}});
    check({.x = {{1, 5003}, {}, 3}, .axes = {1}, .dtype = DType::f32});
    check({.x = {{40, 3, 49}}, .axes = {0, 2}});
    check_shift<1>({{30, 2, 196}}, {0, 2});
    check_shift<1>({{30, 2, 200}}, {0, 2});
    check_shift<0>({{30, 2, 196}}, {0, 2});
  });
  check({.x = {{2, 40000}}, .axes = {1}, .dtype = DType::f64});
}

TEST_P(RowSkeleton, RowsThatLieAcrossMemory) {
  for_each_sharing([] {
    check({.x = {{300, 24}}, .axes = {0}});
    check({.x = permuted({4, 24, 49}, {0, 2, 1}), .axes = {0, 2}, .out = View{{4, 24, 49}}});
    check({.x = {{900, 16}}, .axes = {0}, .weight = View{{900, 1}}, .weight_dtype = DType::f32});
    check({.x = {{3, 70, 16}}, .axes = {1}, .dtype = DType::f32});
    check({.x = {{5, 9, 72}, {800, 80, 1}}, .axes = {0, 1}});
    for (const std::int64_t rows : {3, 20, 58, 64}) {
      check_shift<1>({{152, rows}}, {0});
      check_shift<0>({{152, rows}}, {0});
    }
  });
  row_tuning() = {.most_tile_bytes = 0};
  check({.x = {{2, 1000}}, .axes = {0}});
  check({.x = {{3, 37, 5, 5}, {925, 1, 185, 37}}, .axes = {0, 2, 3}});
}

TEST_P(RowSkeleton, OperandsWhoseLayoutsDiffer) {
  for (const int threads : {1, 768}) {
    row_tuning().threads_per_multiprocessor = threads;
    for (const Dims& shape :
         {Dims{2, 49, 128}, Dims{2, 12, 197}, Dims{3, 16, 24}, Dims{1, 200, 9}}) {
      for (const DType dtype : {DType::f16, DType::f32}) {
        const View plain{shape};
        const View transposed = permuted(shape, {0, 2, 1});
        check({.x = transposed,
               .axes = {2},
               .weight = View{{shape[2]}},
               .out = plain,
               .dtype = dtype});
        check(
            {.x = plain, .axes = {2}, .weight = permuted(shape, {0, 2, 1}, 3, 1), .dtype = dtype});
        check({.x = plain, .axes = {2}, .out = transposed, .dtype = dtype});
      }
    }
  }
}

TEST_P(RowSkeleton, TilesOfSeveralSheets) {
  for (const int threads : {1, 768}) {
    row_tuning().threads_per_multiprocessor = threads;
    for (const Dims& shape : {Dims{2, 4, 16, 16}, Dims{1, 3, 49, 49}, Dims{2, 8, 10, 24}}) {
      for (const std::int64_t axis : {2, 3})
        check({.x = permuted(shape, {0, 2, 3, 1}), .axes = {axis}, .out = View{shape}});
    }
    const Dims shape{2, 3, 37, 9, 9};
    check({.x = permuted(shape, {0, 2, 1, 3, 4}), .axes = {4}, .out = View{shape}});
  }
}

TEST_P(RowSkeleton, RandomLayouts) {
  RandomViews random(4);
  for (int trial = 0; trial < 300; ++trial) {
    kernels::tuning().launch_limit = trial % 4 == 0 ? 200 : kernels::Tuning{}.launch_limit;
    row_tuning().threads_per_multiprocessor = trial % 3 == 0 ? 1 : 768;
    const Dims shape = random.shape(3000);
    Dims axes;
    for (std::int64_t axis = 0; axis < std::ssize(shape); ++axis) {
      if (random.below(2) == 0) axes.push_back(axis);
    }
    Layouts layouts{.x = random.layout(shape, false), .axes = axes};
    layouts.dtype = random.below(3) == 0 ? DType::f32 : DType::f16;
    if (random.below(2) == 0) layouts.weight = random.layout(shape, true);
    if (random.below(3) == 0) layouts.mask = random.layout(shape, true);
    if (random.below(3) == 0) layouts.out = random.layout(shape, false);
    if (random.below(6) == 0) {
      layouts.out = layouts.out.value_or(layouts.x);
      layouts.x = random.layout(shape, true);
    }
    check(layouts);
  }
}

TEST_P(RowSkeleton, RefusesBeforeAnyCallWrites) {
  const Sample x({{4, 8}}, DType::bf16, device());
  const Sample numbers({{4}}, DType::f32, device());
  const Sample first({{4, 8}}, DType::bf16, device());
  const auto run = [&](const Tensor& second, const Tensor& per_row, const Dims& axes) {
    Output outputs[] = {{"first", first.tensor()}, {}, {"second", second}, {}};
    const auto shift = kernels::row_program<RowShift<1>>;
    kernels::run_rows({shift({.inputs = {{{"x", x.tensor()}}},
                              .per_row = {{{"numbers", numbers.tensor()}}},
                              .results = {{outputs, DType::bf16}, {outputs + 1, DType::f32}},
                              .dtype = DType::bf16,
                              .axes = {1}}),
                       shift({.inputs = {{{"x", x.tensor()}}},
                              .per_row = {{{"shift", per_row}}},
                              .results = {{outputs + 2, DType::bf16}, {outputs + 3, DType::f32}},
                              .dtype = DType::bf16,
                              .axes = axes})});
  };
  const Tensor fresh = Tensor::allocate({4, 8}, DType::bf16, device());
  EXPECT_ERROR(run(fresh, numbers.tensor(), {0}),
               "shift has shape [4] but the rows have shape [8]");
  EXPECT_ERROR(run(fresh, numbers.tensor(), {1, -1}), "more than once");
  EXPECT_ERROR(run(fresh, Tensor::allocate({4}, DType::i32, device()), {1}), "must be floating");
  EXPECT_ERROR(run(first.tensor(), numbers.tensor(), {1}), "overlap");
  EXPECT_ERROR(run(x.tensor().as_strided({4, 8}, {1, 4}, 0), numbers.tensor(), {1}), "overlaps x");
  EXPECT_TRUE(first.matches());
}

TEST_P(RowSkeleton, AFailedRequirementIsReported) {
  const Sample x({{2, 64}}, DType::f32, device());
  const Scalar none = false;
  const Tensor picks = from_vector<std::int64_t>({1, -1}, {2}, device());
  Output outputs[3];
  const auto run = [&] {
    kernels::run_rows({kernels::row_program<RowMixture>(
        {.inputs = {{{"x", x.tensor()}}, {{"weight", none}}, {{"mask", none}}},
         .per_row = {{{"gain", none}}, {{"pick", picks}}},
         .parameters = {0},
         .results = {{outputs, DType::f32, false},
                     {outputs + 1, DType::f32},
                     {outputs + 2, DType::f32}},
         .dtype = DType::f32,
         .axes = {1}})});
    outputs[1].tensor.to_vector<float>();
  };
  EXPECT_ERROR(run(), "out of range");
  EXPECT_FALSE(outputs[0].tensor.defined());
}

/// The plan for one f16 input and output on a GPU of 132 multiprocessors.
kernels::RowPlan plan_for(const Dims& shape, const Dims& strides, const Dims& axes,
                          bool is_contiguous = false) {
  static kernels::RowPlan plan;
  const auto record = [](const kernels::RowJob& job) {
    plan = kernels::plan_row(job, job.kept,
                             {.dtypes = {DType::f16}, .totals_bytes = 12, .state_bytes = 40});
  };
  using Inputs = kernels::Roles<kernels::Role::common>;
  const kernels::RowKernel kernel{
      {DType::f16}, {.inputs = 1, .outputs = 1, .passes = 1}, &Inputs::at, record, nullptr};
  const Tensor x = Tensor::allocate(shape, strides, DType::f16, Device::cpu());
  Output out;
  kernels::run_rows({{kernel,
                      {.inputs = {{{"x", x}}},
                       .results = {{&out, DType::f16}},
                       .dtype = DType::f16,
                       .axes = axes,
                       .is_contiguous = is_contiguous}}});
  return plan;
}

TEST(RowPlan, TheTeamGrowsWithTheRow) {
  const auto of_length = [](std::int64_t length) {
    return plan_for({std::max<std::int64_t>(300, (1 << 24) / length), length}, {length, 1}, {1});
  };
  EXPECT_EQ(of_length(9).variant, RowVariant::tiled);
  EXPECT_EQ(of_length(128).variant, RowVariant::registers);
  EXPECT_LT(of_length(128).seats.lanes, 32);
  EXPECT_EQ(of_length(197).variant, RowVariant::contiguous);
  EXPECT_EQ(of_length(1024).seats.lanes, 32);
  EXPECT_GT(of_length(8192).seats.lanes, 32);
  EXPECT_EQ(of_length(8192).grid.cluster_blocks, 1);
  EXPECT_GT(of_length(250000).grid.cluster_blocks, 1);
  EXPECT_EQ(of_length(250000).slots.held, of_length(250000).slots.turns);
  EXPECT_LT(of_length(1000000).slots.held, of_length(1000000).slots.turns);
}

TEST(RowPlan, FewChannelsFillTheGpu) {
  for (const Dims& strides : {Dims{3 << 16, 1 << 16, 256, 1}, Dims{3 << 16, 1, 768, 3}}) {
    const kernels::RowPlan plan = plan_for({64, 3, 256, 256}, strides, {0, 2, 3});
    EXPECT_NE(plan.variant, RowVariant::casting);
    EXPECT_TRUE(plan.grid.is_resident);
    EXPECT_GE(plan.grid.blocks, 120);
    EXPECT_LT(plan.splits.partial_bytes_per_pass, 64U << 10);
  }
}

TEST(RowPlan, CommonLayoutsKeepVectorLoads) {
  EXPECT_EQ(plan_for({64, 96, 7, 7}, {4704, 49, 7, 1}, {0, 2, 3}).variant,
            RowVariant::ragged_segments);
  EXPECT_EQ(plan_for({64, 96, 7, 7}, {4704, 1, 672, 96}, {0, 2, 3}).variant, RowVariant::across);
  EXPECT_EQ(plan_for({8, 21, 64, 64}, {86016, 4096, 64, 1}, {1}).variant, RowVariant::across);
  EXPECT_EQ(plan_for({8, 196, 384}, {75264, 1, 196}, {2}, true).variant, RowVariant::tiled);
}

}  // namespace
}  // namespace ops::test
