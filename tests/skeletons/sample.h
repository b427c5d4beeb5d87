#pragma once

#include <gtest/gtest.h>

#include <cstdint>
#include <functional>
#include <string>
#include <vector>

#include "kernels/common/tuning.h"
#include "ops/runtime.h"
#include "tests/runtime/devices.h"

// Test tensors with a host mirror, indexed by plain arithmetic that shares nothing with the
// planners.
namespace ops::test {

struct View {
  Dims shape;
  /// Contiguous when empty.
  Dims strides{};
  std::int64_t offset = 0;
};

std::string to_string(const View& view);

/// `shape` laid out with its axes in `order`, slowest first, each followed by `gap` unused
/// elements.
View permuted(const Dims& shape, const Dims& order, std::int64_t gap = 0, std::int64_t offset = 0);

void for_each_index(const Dims& shape, const std::function<void(const Dims&)>& body);

/// A tensor whose storage ends with its last element, so that a sanitizer sees any overrun. All of
/// the storage, gaps included, starts as small position-dependent integers.
class Sample {
 public:
  Sample(const View& view, DType dtype, Device device);

  const Tensor& tensor() const { return tensor_; }

  /// The mirror's element; a longer index, or one past an axis of size 1, broadcasts.
  Scalar at(const Dims& index) const;
  double number(const Dims& index) const { return at(index).to<double>(); }
  /// Changes the mirror only.
  void set(const Dims& index, const Scalar& value);
  /// Copies the mirror to the tensor.
  void upload();

  /// Whether the tensor's whole storage equals the mirror, to a relative `tolerance` or bit for
  /// bit.
  testing::AssertionResult matches(double tolerance = 0) const;

 private:
  std::size_t byte_of(const Dims& index) const;

  std::vector<char> mirror_;
  Tensor tensor_;
};

/// Restores the planners' thresholds after each case.
class SkeletonTest : public DeviceTest {
 protected:
  void TearDown() override { kernels::tuning() = {}; }

  /// The message of the `ops::Error` that `call` throws.
  static std::string error_of(const std::function<void()>& call);
};

/// A seeded stream of shapes and layouts.
class RandomViews {
 public:
  explicit RandomViews(std::uint64_t seed) : state_(seed) {}

  std::int64_t below(std::int64_t limit);
  Dims shape(std::int64_t most_elements);
  /// Permuted, sliced and offset at random; with `may_repeat`, some strides are 0.
  View layout(const Dims& shape, bool may_repeat);

 private:
  std::uint64_t state_;
};

}  // namespace ops::test

#define EXPECT_ERROR(call, text) \
  EXPECT_PRED_FORMAT2(testing::IsSubstring, text, error_of([&] { call; }))
