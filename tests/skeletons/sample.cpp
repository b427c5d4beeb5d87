#include "tests/skeletons/sample.h"

#include <cmath>
#include <cstring>
#include <numeric>

#include "ops/runtime/detail/geometry.h"
#include "ops/runtime/detail/gpu.h"

namespace ops::test {
namespace {

std::uint64_t scramble(std::uint64_t value) {
  value = (value ^ (value >> 31)) * 0x9e3779b97f4a7c15U;
  return (value ^ (value >> 29)) * 0xbf58476d1ce4e5b9U >> 16;
}

Scalar initial_value(std::uint64_t random, DType dtype) {
  const auto small = static_cast<std::int64_t>(random % 15) - 7;
  if (dtype == DType::b8) return (random & 16U) != 0;
  if (is_complex(dtype)) return Complex<double>{double(small % 2), double(random / 15 % 3)};
  return dtype == DType::u8 ? small + 7 : small;
}

}  // namespace

std::string to_string(const View& view) {
  return ops::to_string(view.shape) + " by " + ops::to_string(view.strides) + " from " +
         std::to_string(view.offset);
}

View permuted(const Dims& shape, const Dims& order, std::int64_t gap, std::int64_t offset) {
  View view{shape, shape, offset};
  std::int64_t step = 1;
  for (std::size_t i = order.size(); i-- > 0;) {
    view.strides[order[i]] = step;
    step = step * shape[order[i]] + gap;
  }
  return view;
}

void for_each_index(const Dims& shape, const std::function<void(const Dims&)>& body) {
  Dims index = Dims::filled(shape.size(), 0);
  for (std::int64_t left = detail::checked_numel(shape); left > 0; --left) {
    body(index);
    for (std::size_t axis = shape.size(); axis-- > 0;) {
      if (++index[axis] < shape[axis]) break;
      index[axis] = 0;
    }
  }
}

Sample::Sample(const View& view, DType dtype, Device device) {
  static std::uint64_t samples_made = 0;
  const std::uint64_t seed = ++samples_made << 32;
  const Dims strides = view.strides.empty() ? detail::dense_strides(view.shape) : view.strides;
  const std::int64_t count = view.offset + detail::extent(view.shape, strides);
  mirror_.resize(count * size_of(dtype));
  for (std::int64_t i = 0; i < count; ++i) {
    initial_value(scramble(seed + i), dtype).store(dtype, &mirror_[i * size_of(dtype)]);
  }
  tensor_ = Tensor::allocate({count}, dtype, device).as_strided(view.shape, strides, view.offset);
  upload();
}

std::size_t Sample::byte_of(const Dims& index) const {
  const Dims& shape = tensor_.shape();
  const std::int64_t* coordinates = index.end() - shape.size();
  std::int64_t offset = tensor_.offset();
  for (std::size_t axis = 0; axis < shape.size(); ++axis) {
    if (shape[axis] != 1) offset += coordinates[axis] * tensor_.strides()[axis];
  }
  return offset * size_of(tensor_.dtype());
}

Scalar Sample::at(const Dims& index) const {
  return Scalar::load(tensor_.dtype(), &mirror_.at(byte_of(index)));
}

void Sample::set(const Dims& index, const Scalar& value) {
  value.store(tensor_.dtype(), &mirror_.at(byte_of(index)));
}

void Sample::upload() {
  if (mirror_.empty()) return;
  detail::copy_bytes(tensor_.storage()->data(), tensor_.device(), mirror_.data(), Device::cpu(),
                     mirror_.size());
}

testing::AssertionResult Sample::matches(double tolerance) const {
  if (mirror_.empty()) return testing::AssertionSuccess();
  std::vector<char> found(mirror_.size());
  detail::copy_bytes(found.data(), Device::cpu(), tensor_.storage()->data(), tensor_.device(),
                     found.size());
  const DType dtype = tensor_.dtype();
  const std::size_t width = size_of(dtype);
  for (std::size_t byte = 0; byte < found.size(); byte += width) {
    if (std::memcmp(&found[byte], &mirror_[byte], width) == 0) continue;
    const Scalar got = Scalar::load(dtype, &found[byte]);
    const Scalar wanted = Scalar::load(dtype, &mirror_[byte]);
    const double error = std::abs(got.to<double>() - wanted.to<double>());
    if (tolerance > 0 && error <= tolerance * (1 + std::abs(wanted.to<double>()))) continue;
    return testing::AssertionFailure()
           << "element " << byte / width << " of the storage is " << ops::to_string(got) << ", not "
           << ops::to_string(wanted) << ", in " << ops::to_string(dtype) << " "
           << to_string(View{tensor_.shape(), tensor_.strides(), tensor_.offset()});
  }
  return testing::AssertionSuccess();
}

std::string SkeletonTest::error_of(const std::function<void()>& call) {
  try {
    call();
  } catch (const Error& error) {
    return error.what();
  }
  return "(nothing was thrown)";
}

std::int64_t RandomViews::below(std::int64_t limit) {
  return static_cast<std::int64_t>(scramble(++state_ * 0x2545f491U) % limit);
}

Dims RandomViews::shape(std::int64_t most_elements) {
  const Dims sizes{1, 2, 3, 4, 7, 8, 9, 16, 24, 33, 49, 64, 130, 256};
  Dims shape;
  for (std::int64_t axes = below(5); axes > 0; --axes) {
    const std::int64_t size = sizes[below(static_cast<std::int64_t>(sizes.size()))];
    if (size > most_elements) continue;
    shape.push_back(size);
    most_elements /= size;
  }
  return shape;
}

View RandomViews::layout(const Dims& shape, bool may_repeat) {
  Dims order = shape;
  std::iota(order.begin(), order.end(), 0);
  for (std::int64_t swaps = below(4) - 1; swaps > 0 && !order.empty(); --swaps) {
    const auto rank = static_cast<std::int64_t>(order.size());
    const std::int64_t first = below(rank);
    std::swap(order[first], order[below(rank)]);
  }
  const Dims gaps{0, 0, 0, 1, 3, 8, 16};
  const std::int64_t gap = gaps[below(7)];
  View view = permuted(shape, order, gap, gaps[below(7)]);
  const std::int64_t step = below(8) == 0 ? 2 : 1;
  for (std::int64_t& stride : view.strides) stride *= may_repeat && below(6) == 0 ? 0 : step;
  return view;
}

}  // namespace ops::test
