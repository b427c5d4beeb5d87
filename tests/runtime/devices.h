#pragma once

#include <gtest/gtest.h>

#include <cstdlib>
#include <ostream>
#include <string>
#include <string_view>

#include "ops/runtime/device.h"

// How every test program treats a case that needs a GPU: without one it is skipped, or failed
// under OPS_REQUIRE_GPU=1, and never passed.
namespace ops {

inline void PrintTo(Device device, std::ostream* stream) { *stream << to_string(device); }

namespace test {

/// Marks the running case as skipped or failed.
inline void report_missing_gpu() {
  const char* required = std::getenv("OPS_REQUIRE_GPU");
  if (required != nullptr && std::string_view(required) == "1") {
    GTEST_FAIL() << "OPS_REQUIRE_GPU=1, but there is no GPU";
  }
  GTEST_SKIP() << "no GPU";
}

/// `if (!has_device(device)) return;` in a case's body; in `SetUp`, the bare call is enough.
inline bool has_device(Device device) {
  if (!device.is_cuda() || cuda_device_count() > 0) return true;
  report_missing_gpu();
  return false;
}

/// The fixture of cases that need a GPU. Put "Cuda" or "Gpu" in the suite's name.
class CudaTest : public testing::Test {
 protected:
  void SetUp() override { has_device(Device::cuda()); }
};

/// The fixture of cases that run once on each device.
class DeviceTest : public testing::TestWithParam<Device> {
 protected:
  void SetUp() override { has_device(device()); }
  static Device device() { return GetParam(); }
};

inline std::string device_case_name(const testing::TestParamInfo<Device>& info) {
  return info.param.is_cuda() ? "cuda" : to_string(info.param);
}

}  // namespace test
}  // namespace ops

/// Runs the TEST_P cases of a `DeviceTest` suite as `Suite.Case/cpu` and `Suite.Case/cuda`.
#define OPS_TEST_ON_CPU_AND_CUDA(Suite)                                                           \
  INSTANTIATE_TEST_SUITE_P(, Suite, testing::Values(::ops::Device::cpu(), ::ops::Device::cuda()), \
                           ::ops::test::device_case_name)
