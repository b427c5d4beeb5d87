#include "ops/runtime/memory_stats.h"

#include "ops/runtime.h"
#include "tests/runtime/devices.h"
#include "tests/runtime/errors.h"

namespace ops::test {
namespace {

constexpr std::size_t kMiB = 1 << 20;

class MemoryStatistics : public DeviceTest {
 protected:
  static Tensor mebibytes(std::int64_t count) {
    return Tensor::allocate({count << 20}, DType::u8, device());
  }
};
OPS_TEST_ON_CPU_AND_CUDA(MemoryStatistics);

TEST_P(MemoryStatistics, FollowTensorsAndRememberThePeak) {
  release_cached_memory(device());
  reset_peak_memory(device());
  const MemoryStats before = memory_stats(device());
  const Tensor kept = mebibytes(1);
  mebibytes(100);
  const MemoryStats after = memory_stats(device());
  EXPECT_EQ(after.allocations, before.allocations + 2);
  EXPECT_EQ(after.in_use, before.in_use + kMiB);
  EXPECT_EQ(after.peak_in_use, before.in_use + (101 * kMiB));
  EXPECT_GE(after.reserved, after.in_use);
  EXPECT_GE(after.peak_reserved, after.peak_in_use);

  release_cached_memory(device());
  reset_peak_memory(device());
  const MemoryStats released = memory_stats(device());
  EXPECT_EQ(released.peak_in_use, after.in_use);
  EXPECT_EQ(released.peak_reserved, released.reserved);
  EXPECT_LT(released.reserved, after.peak_reserved);
}

TEST(MemoryStats, AreZeroOnMetaAndRefusedForAnAbsentGpu) {
  const Tensor tensor = Tensor::allocate({9}, DType::u8, Device::meta());
  EXPECT_EQ(memory_stats(Device::meta()).allocations, 0U);
  EXPECT_ERROR(memory_stats(Device::cuda(cuda_device_count())), "is not available");
}

}  // namespace
}  // namespace ops::test
