#include "kernels/optimizer/update.h"

#include <deque>

#include "kernels/optimizer/update_plan.h"
#include "tests/skeletons/sample.h"
#include "tests/skeletons/update_functors.h"

namespace ops::test {
namespace {

using kernels::kUpdateBlock;
using kernels::UpdateOperand;
using List = std::vector<Tensor>;

constexpr double kNoLimit = 1e9;
const UpdateOperand kNoSkip("skip", std::nullopt);

/// One parameter's tensors.
struct Layout {
  View param;
  View grad = param;
  View state = param;
  DType dtype = DType::f32;
  DType state_dtype = dtype;
};

/// A list of parameters with their mirrors. Each has a rate and a power of its own.
class Model {
 public:
  Model(const std::vector<Layout>& layouts, Device device) {
    for (const Layout& layout : layouts) {
      const DType single = layout.state_dtype;
      Parameter& each = parameters_.emplace_back(Parameter{{layout.param, layout.dtype, device},
                                                           {layout.grad, layout.dtype, device},
                                                           {layout.state, single, device},
                                                           {layout.state, DType::f32, device},
                                                           {{{1}}, single, device},
                                                           {{{}, {}, 1}, single, device}});
      each.rate.set({0}, static_cast<double>(parameters_.size() % 3));
      each.power.set({}, static_cast<double>(parameters_.size() % 5));
      each.rate.upload();
      each.power.upload();
    }
  }

  struct Parameter {
    Sample param;
    Sample grad;
    Sample moment;
    Sample master;
    Sample rate;
    Sample power;
  };

  List list(Sample Parameter::* member) const {
    List tensors;
    for (const Parameter& each : parameters_) tensors.push_back((each.*member).tensor());
    return tensors;
  }

  Parameter& operator[](std::size_t at) { return parameters_[at]; }

  /// Gives the flag.
  bool step(bool with_masters, const UpdateOperand& skip = kNoSkip, double limit = kNoLimit) const {
    kernels::Output flag;
    kernels::update<Descend>(
        {{{"param", list(&Parameter::param)},
          {"grad", list(&Parameter::grad)},
          {"moment", list(&Parameter::moment)}},
         {{"rate", list(&Parameter::rate)}, {"power", list(&Parameter::power)}, skip},
         UpdateOperand("master", list(&Parameter::master)).used_if(with_masters),
         &flag},
        {limit});
    return flag.tensor.item().to<bool>();
  }

  void step_mirrors(bool with_masters) {
    for (Parameter& each : parameters_) {
      const bool has_master = with_masters && size_of(each.param.tensor().dtype()) == 2;
      const double rate = each.rate.number({0});
      const double power = each.power.number({});
      for_each_index(each.param.tensor().shape(), [&](const Dims& at) {
        const double before = (has_master ? each.master : each.param).number(at);
        const double after = before - rate * each.grad.number(at) + power;
        each.param.set(at, after);
        if (has_master) each.master.set(at, after);
        each.moment.set(at, each.moment.number(at) + each.grad.number(at));
      });
      each.power.set({}, power + rate);
    }
  }

  void expect_mirrored() const {
    for (int at = 0; const Parameter& each : parameters_) {
      SCOPED_TRACE("parameter " + std::to_string(at++));
      for (const Sample* sample :
           {&each.param, &each.grad, &each.moment, &each.master, &each.rate, &each.power}) {
        ASSERT_TRUE(sample->matches());
      }
    }
  }

 private:
  std::deque<Parameter> parameters_;
};

class UpdateSkeleton : public SkeletonTest {
 protected:
  static void check(const std::vector<Layout>& layouts, bool with_masters = false) {
    Model model(layouts, device());
    EXPECT_FALSE(model.step(with_masters));
    model.step_mirrors(with_masters);
    model.expect_mirrored();
  }

  static Tensor floats(const Dims& shape) { return Sample({shape}, DType::f32, device()).tensor(); }

  static void descend(const List& params, const List& grads, const List& powers) {
    kernels::Output flag;
    kernels::update<Descend>({{{"param", params}, {"grad", grads}, {"moment", std::nullopt}},
                              {{"rate", 2.0}, {"power", powers}, kNoSkip},
                              {"master", std::nullopt},
                              &flag},
                             {kNoLimit});
  }
};

TEST_P(UpdateSkeleton, SizesAroundPacksAndBlocks) {
  for (const DType dtype : {DType::f16, DType::bf16, DType::f32, DType::f64}) {
    std::vector<Layout> layouts;
    for (const int size : {0, 1, 3, 4, 5, kUpdateBlock / 2 + 1, kUpdateBlock - 1, kUpdateBlock,
                           kUpdateBlock + 1, 2 * kUpdateBlock + 7}) {
      layouts.push_back({.param = {{size}}, .dtype = dtype});
    }
    check(layouts);
  }
}

TEST_P(UpdateSkeleton, EveryMisalignmentOfEachOperand) {
  std::vector<Layout> layouts;
  const View plain{{37}};
  for (int offset = 1; offset <= 4; ++offset) {
    const View moved{{37}, {}, offset};
    layouts.push_back({moved, plain, plain, DType::f16, DType::f32});
    layouts.push_back({plain, moved, plain, DType::f16, DType::f32});
    layouts.push_back({plain, plain, moved, DType::f16, DType::f32});
  }
  check(layouts, /*with_masters=*/true);
}

TEST_P(UpdateSkeleton, MoreParametersThanALaunchTakesInMixedDTypes) {
  std::vector<Layout> layouts;
  for (int at = 0; at < 2 * kernels::UpdateTable::kMaxRows + 20; ++at) {
    const View view{{1 + at % 11}};
    layouts.push_back(at % 4 == 0 ? Layout{view, view, view, DType::bf16, DType::f32}
                                  : Layout{view});
  }
  check(layouts, /*with_masters=*/true);
}

TEST_P(UpdateSkeleton, RandomLayouts) {
  RandomViews random(11);
  std::vector<Layout> layouts;
  for (int at = 0; at < 24; ++at) {
    const Dims shape = random.shape(600);
    const View param = random.layout(shape, false);
    layouts.push_back(at % 3 == 0 ? Layout{param}
                                  : Layout{param, random.layout(shape, true),
                                           random.layout(shape, false), DType::f16, DType::f32});
  }
  layouts.push_back({permuted({4, 5, 6}, {2, 0, 1})});
  check(layouts, /*with_masters=*/true);
}

TEST_P(UpdateSkeleton, TensorsTooLargeForOneRow) {
  kernels::tuning().launch_limit = 128;
  check({{{{1001}}}, {permuted({30, 20}, {1, 0}, 1)}, {{{128}}}});
}

TEST_P(UpdateSkeleton, SkippedStepChangesNothing) {
  const Model model({{{{100}}}, {permuted({3, 5}, {1, 0}, 1)}}, device());
  const bool yes = true;
  for (const Device place : {device(), Device::cpu()}) {
    const Tensor skip = from_host(&yes, {1}, DType::b8, place);
    EXPECT_FALSE(model.step(false, {"skip", skip}, -kNoLimit));
    model.expect_mirrored();
  }
}

TEST_P(UpdateSkeleton, OneElementAnywhereRaisesTheFlag) {
  for (const int at : {0, kUpdateBlock - 1, kUpdateBlock + 2}) {
    Model model({{{{9}}}, {{{kUpdateBlock + 3}}}}, device());
    model[1].grad.set({at}, 2 * kNoLimit);
    model[1].grad.upload();
    EXPECT_TRUE(model.step(false));
  }
}

TEST_P(UpdateSkeleton, SharedCounterMovesOnceAndStaysExact) {
  constexpr std::int64_t kStart = 3 * (std::int64_t{1} << 40) - 1;
  Sample small({{5}}, DType::f16, device());
  Sample large({{kUpdateBlock + 1}}, DType::f32, device());
  const List list{small.tensor(), large.tensor()};
  const Tensor steps = from_vector<std::int64_t>({kStart}, {1}, device());
  kernels::update<ClearEveryThird>({{{"x", list}}, {{"steps", steps}}}, {});
  EXPECT_TRUE(small.matches() && large.matches());
  kernels::update<ClearEveryThird>({{{"x", list}}, {{"steps", steps}}}, {});
  for (Sample* each : {&small, &large}) {
    for_each_index(each->tensor().shape(), [&](const Dims& at) { each->set(at, 0.0); });
    EXPECT_TRUE(each->matches());
  }
  EXPECT_EQ(steps.item().to<std::int64_t>(), kStart + 2);
}

TEST_P(UpdateSkeleton, RefusesBeforeWritingAnything) {
  const Sample first({{4}}, DType::f32, device());
  const Tensor& a = first.tensor();
  const Tensor b = floats({4});
  const Tensor grad = floats({4});
  const List powers{floats({1}), floats({1})};
  EXPECT_ERROR(descend({}, {}, {}), "param has no tensors");
  EXPECT_ERROR(descend({a, b}, {grad}, powers), "grad has length 1 but param has 2");
  EXPECT_ERROR(descend({a, b}, {grad, floats({5})}, powers), "grad[1] has shape [5]");
  EXPECT_ERROR(descend({a, b}, {grad, Tensor()}, powers), "grad[1]");
  EXPECT_ERROR(descend({a, b}, {grad, Tensor::allocate({4}, DType::f64, device())}, powers),
               "grad[1] is f64 but param[1] is f32");
  EXPECT_ERROR(descend({a, b}, {grad, Tensor::allocate({4}, DType::f32, Device::meta())}, powers),
               "grad[1] is on meta");
  EXPECT_ERROR(descend({a, b}, {grad, grad}, {powers[0], floats({2})}),
               "power[1] must have one element");
  EXPECT_ERROR(descend({a, a}, {grad, grad}, powers), "overlap in memory");
  EXPECT_ERROR(descend({a, b}, {grad, a}, powers), "overlap in memory");
  EXPECT_ERROR(descend({a, b}, {grad, grad}, {powers[0], powers[0]}), "overlap in memory");
  EXPECT_ERROR(descend({a, b.as_strided({4}, {0}, 0)}, {grad, grad}, powers), "share one address");
  EXPECT_TRUE(first.matches());
}

TEST_P(UpdateSkeleton, InterleavedParametersDoNotOverlap) {
  const Tensor both = from_vector<float>({1, 2, 3, 4}, {4}, device());
  const Tensor grad = from_vector<float>({1, 10}, {2}, device());
  const List powers{from_vector<float>({0}, {1}, device()), from_vector<float>({5}, {1}, device())};
  descend({both.as_strided({2}, {2}, 0), both.as_strided({2}, {2}, 1)}, {grad, grad}, powers);
  EXPECT_EQ(both.to_vector<float>(), (std::vector<float>{-1, 5, -17, -11}));
}

OPS_TEST_ON_CPU_AND_CUDA(UpdateSkeleton);

TEST(UpdatePlan, ThreeHundredParametersTakeAFewLaunches) {
  kernels::UpdateJob job{
      .roles = Descend::kRoles, .rows = {}, .walks = {}, .own_scalars = 2, .gpu = {}};
  job.rows.resize(300, {{}, {}, {}, kUpdateBlock + 1, -1});
  const auto tables = kernels::plan_dense_rows(job);
  EXPECT_EQ(tables.size(), 6U);
  std::int64_t blocks = 0;
  for (const auto& table : tables) blocks += table.blocks();
  EXPECT_EQ(blocks, 600);
  EXPECT_EQ(kernels::plan_scalars(job).size(), 4U);
}

TEST(UpdatePlan, EachBlockFindsItsRow) {
  kernels::UpdateJob job{.roles = Descend::kRoles, .rows = {}, .walks = {}, .gpu = {}};
  const Dims blocks{1, 1, 700, 1, 3, 128, 1, 1, 5000, 1};
  for (const std::int64_t count : blocks) {
    job.rows.push_back({{}, {}, {}, count * kUpdateBlock - 1, -1});
    const kernels::UpdateTable table = kernels::plan_dense_rows(job).at(0);
    std::uint32_t block = 0;
    for (int row = 0; row < table.rows; ++row) {
      for (std::int64_t own = 0; own < blocks[row]; ++own) ASSERT_EQ(table.row_of(block++), row);
    }
    EXPECT_EQ(block, table.blocks());
  }
}

}  // namespace
}  // namespace ops::test
