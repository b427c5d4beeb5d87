#include "tools/ops/inputs.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <set>

#include "tests/runtime/devices.h"

namespace ops::command {
namespace {

class ReplayData : public test::DeviceTest {};

TEST_P(ReplayData, EveryElementIsAValidDivisor) {
  for (const DType dtype : {DType::u8, DType::i64, DType::f16, DType::bf16, DType::f64}) {
    // More than two of the blocks that large tensors repeat, and part of another.
    const auto values = random_tensor({{7, 10001}, dtype, {}}, device(), 1).to_vector<double>();
    const auto is_valid = [](double x) { return std::abs(x) >= 0.25 && std::abs(x) <= 9; };
    EXPECT_TRUE(std::ranges::all_of(values, is_valid)) << to_string(dtype);
    EXPECT_GE(std::set(values.begin(), values.end()).size(), 9U) << to_string(dtype);
  }
}

TEST_P(ReplayData, ValuesDependOnTheSeedAlone) {
  const TensorLiteral literal{{40000}, DType::f32, {}};
  const auto values = random_tensor(literal, device(), 1).to_vector<float>();
  EXPECT_EQ(values, random_tensor(literal, Device::cpu(), 1).to_vector<float>());
  EXPECT_NE(values, random_tensor(literal, device(), 2).to_vector<float>());
}

TEST_P(ReplayData, StridesMayBeZeroOrOverlap) {
  const Tensor tensor = random_tensor({{2, 2, 2}, DType::f32, Dims{0, 1, 1}}, device(), 1);
  EXPECT_EQ(tensor.strides(), (Dims{0, 1, 1}));
  const auto v = tensor.as_strided({3}, {1}, 0).to_vector<float>();
  EXPECT_EQ(tensor.to_vector<float>(),
            (std::vector{v[0], v[1], v[1], v[2], v[0], v[1], v[1], v[2]}));
}

TEST_P(ReplayData, TheReplayDeviceStandsInForARowsGpu) {
  const Call call = parse_call("((torch.device('cpu'),), {'device': 'cuda:3'})");
  const auto inputs = make_inputs(call, device());
  EXPECT_EQ(std::get<Device>(inputs.positional[0]), Device::cpu());
  EXPECT_EQ(std::get<Device>(inputs.keywords[0].second), device());
}

OPS_TEST_ON_CPU_AND_CUDA(ReplayData);

}  // namespace
}  // namespace ops::command
