#include <gtest/gtest.h>

#include <array>
#include <random>

#include "ops/runtime.h"
#include "ops/runtime/detail/fail.h"
#include "ops/runtime/detail/gpu.h"
#include "tests/runtime/devices.h"
#include "tests/runtime/errors.h"
#include "tests/runtime/tensors.h"

namespace ops {
namespace {

using test::iota;

constexpr std::int64_t kHuge = std::int64_t{1} << 62;

class Tensors : public test::DeviceTest {};
OPS_TEST_ON_CPU_AND_CUDA(Tensors);

TEST_P(Tensors, DescribeThemselves) {
  const Tensor tensor = Tensor::allocate({2, 3, 4}, DType::f16, device());
  EXPECT_EQ(tensor.device(), device());
  EXPECT_EQ(tensor.strides(), (Dims{12, 4, 1}));
  EXPECT_EQ(tensor.numel(), 24);
  EXPECT_EQ(tensor.size(-1), 4);
  EXPECT_EQ(tensor.stride(-3), 12);
  EXPECT_EQ(tensor.storage()->bytes(), 48U);
  EXPECT_EQ(tensor.data<Half>(), tensor.storage()->data());
  EXPECT_ERROR(tensor.size(3), "dimension 3 is out of range");
  EXPECT_ERROR(tensor.data<float>(), "asked for f32 data, but the tensor is f16");
  EXPECT_ERROR(iota({}, device()).size(0), "0-dim");
  EXPECT_EQ(Tensor::allocate({2, 3}, {10, 2}, DType::u8, device()).storage()->bytes(), 15U);
}

TEST_P(Tensors, ViewsShareStorageAndKeepItAlive) {
  Tensor base = iota({6}, device());
  const Tensor view = base.as_strided({2, 2}, {1, 3}, 1);
  const int value = 40;
  detail::copy_bytes(base.data<int>() + 4, device(), &value, Device::cpu(), sizeof(value));
  base = {};
  EXPECT_EQ(view.to_vector<int>(), (std::vector{1, 40, 2, 5}));
}

TEST_P(Tensors, ViewsStayInsideTheirStorage) {
  const Tensor base = iota({6}, device());
  EXPECT_ERROR(base.as_strided({2, 3}, {3, 1}, 1), "needs 28 bytes, but the storage has 24");
  EXPECT_ERROR(base.as_strided({2}, {-1}, 1), "must not be negative");
  EXPECT_ERROR(base.as_strided({2}, {1}, -1), "offset -1");
  EXPECT_ERROR(base.as_strided({2}, {1, 1}, 0), "differ in length");
  EXPECT_ERROR(base.as_strided({2}, {kHuge}, 0), "overflows");
  EXPECT_ERROR(base.as_strided({2}, {1}, INT64_MAX), "overflows");
  EXPECT_EQ(base.as_strided({0}, {1}, 100).offset(), 100);
  EXPECT_EQ(base.as_strided({kHuge}, {0}, 5).numel(), kHuge);
}

TEST_P(Tensors, ReadAnyView) {
  const Tensor base = iota({1 << 21}, device());
  std::mt19937 random(1);
  const auto pick = [&random](std::initializer_list<std::int64_t> choices) {
    return choices.begin()[random() % choices.size()];
  };
  for (int trial = 0; trial < 300; ++trial) {
    Dims shape;
    Dims strides;
    for (std::int64_t axis = pick({0, 1, 2, 3, 4}); axis > 0; --axis) {
      shape.push_back(pick({1, 2, 3, 7}));
      strides.push_back(pick({0, 1, 2, 3, 7, 50, 999, 20000, 80001}));
    }
    const Tensor view = base.as_strided(shape, strides, trial);
    ASSERT_EQ(view.to_vector<int>(), test::offsets_of(view))
        << to_string(shape) << " " << to_string(strides);
  }
  const Tensor last_column = base.as_strided({2048}, {1024}, 1023);
  EXPECT_EQ(last_column.to_vector<int>(), test::offsets_of(last_column));
}

TEST_P(Tensors, ConvertAsTheyAreRead) {
  const Tensor tensor = from_vector<float>({-1.5F, 0, 300.25F}, {3}, device());
  EXPECT_EQ(tensor.to_vector<double>(), (std::vector{-1.5, 0.0, 300.25}));
  EXPECT_EQ(tensor.to_vector<std::uint8_t>(), (std::vector<std::uint8_t>{255, 0, 44}));
  EXPECT_EQ(tensor.to_vector<bool>(), (std::vector{true, false, true}));
  EXPECT_EQ(tensor.to_vector<Complex<float>>()[2].real, 300.25F);
  EXPECT_TRUE(iota({3, 0}, device()).to_vector<float>().empty());
}

TEST_P(Tensors, RefuseToBeReadIntoMoreMemoryThanThereIs) {
  const Tensor one = iota({1}, device());
  EXPECT_ERROR(one.as_strided({std::int64_t{1} << 60}, {0}, 0).to_vector<double>(),
               "out of memory");
#ifndef __SANITIZE_ADDRESS__  // It ends the program instead of failing an allocation.
  EXPECT_ERROR(one.as_strided({std::int64_t{1} << 58}, {0}, 0).to_vector<bool>(), "out of memory");
#endif
}

TEST_P(Tensors, GiveTheirOnlyItem) {
  const Tensor base = iota({6}, device());
  EXPECT_EQ(to_string(base.as_strided({1, 1}, {9, 9}, 4).item()), "4");
  EXPECT_EQ(to_string(from_vector<Half>({Half(0.5F)}, {}, device()).item()), "0.5");
  EXPECT_ERROR(base.item(), "item: expected one element, but the shape is [6]");
}

TEST_P(Tensors, CopyHostDataAtOnce) {
  for (const int count : {10, 1 << 20}) {
    std::vector<int> values = test::count_from(0, count);
    const Tensor tensor = from_vector(values, {count}, device());
    values.assign(values.size(), -1);
    EXPECT_EQ(tensor.to_vector<int>(), test::count_from(0, count));
  }
  EXPECT_ERROR(from_vector<int>({1, 2}, {3}, device()), "needs 3 values, but got 2");
  EXPECT_ERROR(from_host(nullptr, {3}, DType::f32, device()), "from_host: data is null");
}

TEST_P(Tensors, BorrowMemoryUntilTheLastViewGoes) {
  const Tensor owner = iota({6}, device());
  std::vector<void*> deleted;
  Tensor view;
  {
    const Tensor blob = from_blob(owner.data(), {3, 2}, {1, 3}, DType::i32, device(),
                                  [&deleted](void* data) { deleted.push_back(data); });
    EXPECT_EQ(blob.to_vector<int>(), (std::vector{0, 3, 1, 4, 2, 5}));
    view = blob.as_strided({}, {}, 5);
  }
  EXPECT_TRUE(deleted.empty());
  view = {};
  EXPECT_EQ(deleted, std::vector{owner.data()});
}

TEST(Blobs, ARefusedOneStaysWithItsOwner) {
  std::array<float, 4> values{};
  const auto borrow = [](void* data, const Dims& shape, Device device = Device::cpu()) {
    return from_blob(data, shape, DType::f32, device, [](void*) { ADD_FAILURE() << "deleted"; });
  };
  EXPECT_ERROR(borrow(values.data(), {-1}), "from_blob: shape [-1]");
  EXPECT_ERROR(borrow(values.data(), {kHuge}), "overflows");
  EXPECT_ERROR(borrow(reinterpret_cast<char*>(values.data()) + 1, {2}), "aligned to 4 bytes");
  EXPECT_ERROR(borrow(nullptr, {2}), "data is null");
  EXPECT_ERROR(borrow(values.data(), {2}, Device::cuda(999)), "cuda:999 is not available");
  EXPECT_EQ(from_blob(nullptr, {0, 2}, DType::f32, Device::cpu()).numel(), 0);
}

TEST(Blobs, ADeleterThatThrowsDoesNotEndTheProgram) {
  float value = 0;
  from_blob(&value, {}, DType::f32, Device::cpu(), [](void* data) {
    *static_cast<float*>(data) = 1;
    throw Error("from a deleter");
  });
  EXPECT_EQ(value, 1);
}

TEST(HostTensors, KnowTheirMemoryFormat) {
  const auto make = [](const Dims& shape, const Dims& strides) {
    return Tensor::allocate(shape, strides, DType::f32, Device::meta());
  };
  EXPECT_TRUE(make({2, 1, 3}, {3, 99, 1}).is_contiguous());
  EXPECT_TRUE(make({2, 0}, {7, 7}).is_contiguous());
  EXPECT_FALSE(make({2, 3}, {1, 2}).is_contiguous());
  const Tensor channels_last = make({2, 3, 4, 5}, {60, 1, 15, 3});
  EXPECT_FALSE(channels_last.is_contiguous());
  EXPECT_TRUE(channels_last.is_contiguous(MemoryFormat::channels_last));
  EXPECT_FALSE(channels_last.is_contiguous(MemoryFormat::channels_last_3d));
  EXPECT_TRUE(make({2, 3, 1, 1}, {3, 1, 1, 1}).is_contiguous(MemoryFormat::channels_last));
  EXPECT_FALSE(make({2, 3, 0, 5}, {15, 5, 5, 1}).is_contiguous(MemoryFormat::channels_last));
}

TEST(HostTensors, MetaOnesHaveNoData) {
  const Tensor tensor = Tensor::allocate({1 << 30, 1 << 30}, DType::f32, Device::meta());
  EXPECT_EQ(tensor.as_strided({}, {}, 5).data(), nullptr);
  EXPECT_ERROR(tensor.as_strided({}, {}, 5).item(), "a meta tensor has no values");
  EXPECT_ERROR(tensor.as_strided({2}, {1}, tensor.numel() - 1), "the storage has");
  EXPECT_ERROR(Tensor::allocate({kHuge}, DType::f32, Device::meta()), "overflows");
}

TEST(HostTensors, UndefinedOnesRefuseClearly) {
  const Tensor tensor;
  EXPECT_FALSE(tensor.defined());
  EXPECT_ERROR(tensor.item(), "undefined");
  EXPECT_ERROR(tensor.data<float>(), "undefined");
  EXPECT_ERROR(tensor.as_strided({}, {}, 0), "undefined");
  EXPECT_ERROR(Tensor::allocate({1}, static_cast<DType>(99), Device::cpu()), "not a dtype");
}

TEST(HostTensors, WrapNumbers) {
  const Tensor number = Tensor::wrap_number(2.5);
  EXPECT_TRUE(number.is_wrapped_number());
  EXPECT_EQ(to_string(number), "2.5 f64[] on cpu");
  EXPECT_EQ(Tensor::wrap_number(true).dtype(), DType::b8);
  EXPECT_FALSE(number.as_strided({}, {}, 0).is_wrapped_number());
}

TEST(Devices, NamesReadBack) {
  for (const Device device : {Device::cpu(), Device::meta(), Device::cuda(12)}) {
    EXPECT_EQ(parse_device(to_string(device)), device);
  }
  EXPECT_EQ(parse_device("cuda"), Device::cuda(0));
  for (const char* name : {"", "gpu", "cuda:", "cuda:-1", "cuda:1x", "cuda:99999999999"}) {
    EXPECT_FALSE(parse_device(name)) << name;
  }
}

TEST(Devices, AMissingOneIsAnError) {
  const Device missing = Device::cuda(cuda_device_count());
  EXPECT_ERROR(Tensor::allocate({0}, DType::f32, missing), "is not available");
  EXPECT_ERROR(Stream::create(missing), "is not available");
  EXPECT_ERROR(Event(missing), "is not available");
  EXPECT_ERROR(gpu_properties(Device::cuda(-1)), "is not available");
  EXPECT_ERROR(gpu_properties(Device::cpu()), "expected a cuda device");
  EXPECT_NO_THROW(synchronize());
  EXPECT_NO_THROW(synchronize(Device::meta()));
}

TEST(Errors, NameTheOutermostOperator) {
  {
    const detail::OperatorScope outer("outer");
    {
      const detail::OperatorScope finished("finished");
    }
    const detail::OperatorScope inner("inner");
    EXPECT_ERROR(detail::fail("got ", 2, " and ", 2.0, " in ", DType::f16),
                 "outer: got 2 and 2.0 in f16");
  }
  const detail::OperatorScope next("next");
  EXPECT_ERROR(detail::throw_fault(detail::Fault::index_out_of_range), "next: index out of range");
}

}  // namespace
}  // namespace ops
