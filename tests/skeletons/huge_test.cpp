#include "kernels/layout/concatenate.h"
#include "kernels/layout/copy.h"
#include "kernels/layout/index.h"
#include "kernels/pointwise/map.h"
#include "kernels/reduction/reduce.h"
#include "tests/skeletons/functors.h"
#include "tests/skeletons/sample.h"

// Sizes that only a real GPU gets through in good time. Compute-sanitizer runs can leave them out.
#ifndef OPS_EMULATED_GPU
namespace ops::test {
namespace {

using kernels::Output;

constexpr std::int64_t kCount = (std::int64_t{1} << 31) + 17;

class HugeCuda : public CudaTest {
 protected:
  static Tensor filled(const Dims& shape, DType dtype, int value) {
    const Tensor tensor = Tensor::allocate(shape, dtype, Device::cuda());
    kernels::fill({"self", tensor}, {"value", Scalar(value)});
    return tensor;
  }

  /// Ones, and a last element of 5.
  static Tensor marked(DType dtype) {
    const Tensor tensor = filled({kCount}, dtype, 1);
    kernels::fill({"self", tensor.as_strided({}, {}, kCount - 1)}, {"value", Scalar(5)});
    return tensor;
  }

  static double sum(const Tensor& x, DType dtype = DType::i64) {
    Output out;
    kernels::reduce<Dot>({{"x", x}, {"one", filled({}, x.dtype(), 1)}}, {}, {&out}, {dtype, {}});
    return out.tensor.item().to<double>();
  }

  static std::int64_t position_of_largest(const Tensor& x, DType dtype) {
    Output value;
    Output position;
    kernels::reduce<Largest>({{"x", x}}, {}, {&value, &position}, {dtype, {}});
    return position.tensor.item().to<std::int64_t>();
  }
};

TEST_F(HugeCuda, MapAndReduce) {
  const Tensor x = marked(DType::f16);
  Output tripled;
  Output less;
  kernels::map<Blend>({{"a", x}, {"b", x}, {"mask", Scalar(true)}}, {2}, {&tripled, &less},
                      {DType::f16});
  EXPECT_EQ(sum(tripled.tensor), 3.0 * (kCount + 4));
  EXPECT_EQ(position_of_largest(tripled.tensor, DType::f16), kCount - 1);
  EXPECT_EQ(sum(x.as_strided({3, 17}, {std::int64_t{1} << 30, 1}, 0)), 55);
}

TEST_F(HugeCuda, Layout) {
  const Tensor x = marked(DType::u8);
  Output joined;
  kernels::concatenate(joined, {filled({3}, DType::u8, 2), x, filled({3}, DType::u8, 2)},
                       {"tensors", 0});
  EXPECT_EQ(sum(joined.tensor), kCount + 16.0);
  EXPECT_EQ(position_of_largest(joined.tensor, DType::i64), kCount + 2);

  Output padded;
  const kernels::RuledAxis axis{0, kCount + 2, {1, -1}};
  kernels::index_each_axis<Affine>(padded, {"x", x}, {&axis, 1});
  EXPECT_EQ(sum(padded.tensor), kCount + 4.0);
  EXPECT_EQ(position_of_largest(padded.tensor, DType::i64), kCount);
}

TEST_F(HugeCuda, AFloatSumOfManyOnesIsExact) {
  EXPECT_EQ(sum(filled({1 << 25}, DType::f32, 1), DType::f32), 1 << 25);
}

}  // namespace
}  // namespace ops::test
#endif
