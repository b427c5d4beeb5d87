// The plan log. tests/python/test_tracing.py has its environment variable, and NVTX ranges.
#include "ops/runtime/tracing.h"

#include <algorithm>

#include "kernels/common/gpu_launch.h"
#include "ops/ops.h"
#include "ops/runtime/detail/fail.h"
#include "tests/runtime/devices.h"

namespace ops::test {
namespace {

using Lines = std::vector<std::string>;

Lines log_of(const std::function<void()>& work) {
  Lines lines;
  set_plan_log([&](const std::string& line) { lines.push_back(line); });
  EXPECT_NO_THROW(work());
  set_plan_log({});
  return lines;
}

std::string number_of(const std::string& line) { return line.substr(0, line.find(' ')); }

testing::AssertionResult mentions(const Lines& lines, const std::string& text) {
  const auto has_text = [&](const std::string& line) { return line.find(text) != line.npos; };
  if (std::ranges::any_of(lines, has_text)) return testing::AssertionSuccess();
  return testing::AssertionFailure() << testing::PrintToString(lines);
}

class PlanLogs : public DeviceTest {};
OPS_TEST_ON_CPU_AND_CUDA(PlanLogs);

TEST_P(PlanLogs, NameEachCallAndItsSteps) {
  const Tensor x = ones({300, 1000}, device());
  const Lines lines = log_of([&] {
    add(x, x);
    add(x, x);
  });
  ASSERT_EQ(lines.size(), 4U) << testing::PrintToString(lines);
  EXPECT_TRUE(mentions({lines[0]}, " add: loop over [300000] with strides [1] [1] [1]"));
  EXPECT_TRUE(mentions({lines[1]}, device().is_cuda() ? " add: kernel " : " add: cpu loop of "));
  EXPECT_EQ(number_of(lines[0]), number_of(lines[1]));
  EXPECT_NE(number_of(lines[1]), number_of(lines[2]));
  EXPECT_FALSE(kernels::logs_launches());
}

TEST_P(PlanLogs, NameVendorLibrariesAndPaths) {
  const Tensor x = ones({1, 8, 256, 256}, device());
  const Tensor weight = ones({8, 8, 3, 3}, device());
  EXPECT_TRUE(mentions(log_of([&] { conv2d(x, weight); }), "conv2d: convolution by "));
  if (device().is_cpu()) return;  // OpenBLAS is optional.
  EXPECT_TRUE(mentions(log_of([&] { matmul(x, x); }), "matmul: cuBLASLt, 8 of 256 x 256 x 256"));
}

TEST(PlanLog, MakesKernelsNamesReadable) {
  const Lines lines = log_of([] {
    const detail::OperatorScope scope("mine");
    kernels::log_launch("_ZN3ops7kernels12_GLOBAL__N_14rowsIN6my_ops4GeluENS_4HalfELi8EEEvPFviE", 6,
                        128, 2, 512);
    kernels::log_launch("plain", 1, 32, 1, 0);
  });
  EXPECT_TRUE(mentions(lines,
                       "mine: kernel rows<my_ops::Gelu, Half, 8>, 6 x 128 threads, "
                       "clusters of 2 blocks, 512 shared bytes"));
  EXPECT_TRUE(mentions(lines, "mine: kernel plain, 1 x 32 threads"));
}

TEST(PlanLog, MayCallOperatorsAndTurnItselfOff) {
  const Tensor x = ones({2});
  int lines = 0;
  set_plan_log([&](const std::string&) {
    add(x, x);
    if (++lines == 3) set_plan_log({});
  });
  for (int call = 0; call < 5; ++call) add(x, x);
  EXPECT_EQ(lines, 3);
}

}  // namespace
}  // namespace ops::test
