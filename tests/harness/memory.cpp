#include "tests/harness/memory.h"

#include <algorithm>
#include <cstring>
#include <numeric>
#include <utility>

#include "ops/runtime/detail/geometry.h"
#include "ops/runtime/detail/gpu.h"
#include "tests/harness/failure.h"

namespace ops::test {
namespace {

// Huge in every floating dtype, yet not NaN, which some results are expected to be.
constexpr unsigned char kPoison = 0xfb;
// Not the same, so that an element left out of both a new and a given output shows.
constexpr unsigned char kFreshPoison = 0xfa;
// In elements: a whole vector access of the narrowest dtype.
constexpr std::int64_t kMargin = 16;

std::vector<std::int64_t> element_offsets(const Tensor& tensor) {
  std::vector<std::int64_t> offsets{tensor.offset()};
  for (std::int64_t axis = 0; axis < tensor.rank(); ++axis) {
    std::vector<std::int64_t> refined;
    for (const std::int64_t start : offsets) {
      for (std::int64_t index = 0; index < tensor.size(axis); ++index) {
        refined.push_back(start + index * tensor.stride(axis));
      }
    }
    offsets = std::move(refined);
  }
  return offsets;
}

unsigned char* address(const Tensor& tensor, std::int64_t offset) {
  return static_cast<unsigned char*>(tensor.storage()->data()) + offset * size_of(tensor.dtype());
}

Dims strides_for(const Dims& shape, Layout layout) {
  std::vector<std::size_t> fastest_first(shape.size());
  std::iota(fastest_first.rbegin(), fastest_first.rend(), 0);
  if (layout == Layout::transposed) std::ranges::reverse(fastest_first);
  if (layout == Layout::channels_last && shape.size() > 2) {
    std::rotate(fastest_first.begin(), fastest_first.end() - 2, fastest_first.end() - 1);
  }
  Dims strides = shape;
  std::int64_t step = layout == Layout::strided ? 2 : 1;
  for (const std::size_t axis : fastest_first) {
    strides[axis] = step;
    step *= std::max<std::int64_t>(shape[axis], 1);
    if (layout == Layout::sliced) step += kMargin - step % kMargin;
  }
  return strides;
}

class PoisoningAllocator : public Allocator {
 public:
  explicit PoisoningAllocator(std::shared_ptr<Allocator> inner) : inner_(std::move(inner)) {}

  void* allocate(std::size_t bytes, Device device, const Stream& stream) override {
    void* data = inner_->allocate(bytes, device, stream);
    const std::vector<unsigned char> pattern(bytes, kFreshPoison);
    detail::copy_bytes(data, device, pattern.data(), Device::cpu(), bytes);
    return data;
  }

  void deallocate(void* data, std::size_t bytes, Device device,
                  const Stream& stream) noexcept override {
    inner_->deallocate(data, bytes, device, stream);
  }

 private:
  std::shared_ptr<Allocator> inner_;
};

}  // namespace

const char* to_string(Layout layout) {
  switch (layout) {
    case Layout::misaligned: return "misaligned";
    case Layout::sliced: return "sliced";
    case Layout::strided: return "strided";
    case Layout::transposed: return "transposed";
    case Layout::channels_last: break;
  }
  return "channels-last";
}

Tensor poisoned(DType dtype, const Dims& shape) {
  return poisoned(dtype, shape, detail::dense_strides(shape), 0);
}

Tensor poisoned(DType dtype, const Dims& shape, const Dims& strides, std::int64_t offset) {
  const auto bytes = (offset + detail::extent(shape, strides) + kMargin) * size_of(dtype);
  auto storage = std::make_shared<Storage>(bytes, Device::cpu());
  std::memset(storage->data(), kPoison, storage->bytes());
  return {std::move(storage), dtype, shape, strides, offset};
}

Tensor poisoned(DType dtype, const Dims& shape, Layout layout) {
  const std::int64_t offset = layout == Layout::misaligned ? 1 : kMargin;
  return poisoned(dtype, shape, strides_for(shape, layout), offset);
}

std::shared_ptr<Allocator> poisoning_allocator(DeviceType type) {
  return std::make_shared<PoisoningAllocator>(current_allocator(type));
}

std::vector<Scalar> elements(const Tensor& tensor) {
  // Read as bytes, a poisoned bool does not pass for true.
  const DType dtype = tensor.dtype() == DType::b8 ? DType::u8 : tensor.dtype();
  std::vector<Scalar> values;
  for (const std::int64_t offset : element_offsets(tensor)) {
    values.push_back(Scalar::load(dtype, address(tensor, offset)));
  }
  return values;
}

Tensor assign(Tensor tensor, const std::vector<Scalar>& values) {
  const std::vector<std::int64_t> offsets = element_offsets(tensor);
  if (values.size() != offsets.size()) {
    throw Failure(std::to_string(values.size()) + " values do not fill the shape " +
                  ops::to_string(tensor.shape()));
  }
  for (std::size_t index = 0; index < values.size(); ++index) {
    values[index].store(tensor.dtype(), address(tensor, offsets[index]));
  }
  return tensor;
}

Tensor copy_storage(const Tensor& tensor, Device device) {
  const Storage& source = *tensor.storage();
  auto copy = std::make_shared<Storage>(source.bytes(), device);
  if (!device.is_meta() && source.bytes() > 0) {
    detail::copy_bytes(copy->data(), device, source.data(), source.device(), source.bytes());
  }
  return {std::move(copy), tensor.dtype(), tensor.shape(), tensor.strides(), tensor.offset()};
}

Tensor without_margin(const Tensor& tensor) {
  auto storage = std::make_shared<Storage>(
      tensor.storage()->bytes() - kMargin * size_of(tensor.dtype()), Device::cpu());
  std::copy_n(address(tensor, 0), storage->bytes(), static_cast<unsigned char*>(storage->data()));
  return {std::move(storage), tensor.dtype(), tensor.shape(), tensor.strides(), tensor.offset()};
}

bool storage_differs(const Tensor& before, const Tensor& after) {
  const unsigned char* start = address(before, 0);
  return !std::equal(start, start + before.storage()->bytes(), address(after, 0));
}

bool surroundings_differ(const Tensor& before, const Tensor& after) {
  const Tensor restored = copy_storage(after, Device::cpu());
  for (const std::int64_t offset : element_offsets(before)) {
    std::memcpy(address(restored, offset), address(before, offset), size_of(before.dtype()));
  }
  return storage_differs(before, restored);
}

}  // namespace ops::test
