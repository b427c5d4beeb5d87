#include "kernels/convolution/convolution.h"
#include "kernels/convolution/cudnn_paths.h"
#include "kernels/layout/copy.h"
#include "ops/runtime/detail/gpu.h"
#include "tests/skeletons/sample.h"

// What only a real GPU can do.
#ifndef OPS_EMULATED_GPU
namespace ops::kernels::conv {
namespace {

class ConvolutionCuda : public test::CudaTest {
 protected:
  static Tensor filled(const Dims& shape, double value, DType dtype = DType::f16) {
    const Tensor tensor = Tensor::allocate(shape, dtype, Device::cuda());
    fill({"self", tensor}, {"value", Scalar(value)});
    return tensor;
  }

  static Tensor last_of(const Tensor& tensor) {
    return tensor.as_strided({}, {}, tensor.numel() - 1);
  }
};

using HugeConvolutionCuda = ConvolutionCuda;

/// The other tests would pass on the paths that stand in for it.
TEST_F(ConvolutionCuda, CudnnHasAPlanForEachPass) {
  if (!is_cudnn_available()) GTEST_SKIP() << "no cuDNN";
  const detail::GpuScope gpu(Device::cuda());
  for (const DType dtype : {DType::f16, DType::bf16, DType::f32}) {
    const Tensor tensors[] = {filled({4, 16, 9, 9}, 1, dtype), filled({16, 16, 3, 3}, 1, dtype),
                              filled({4, 16, 7, 7}, 0, dtype), filled({4, 16, 9, 9}, 0, dtype),
                              filled({16, 16, 3, 3}, 0, dtype)};
    for (const Layout layout : {Layout::contiguous, Layout::channels_last}) {
      const auto field = [&](const Tensor& of) {
        return Field{.size = {of.size(0), of.size(1), 1, of.size(2), of.size(3)}}.laid_out(
            layout, static_cast<char*>(of.data()));
      };
      Job job{
          dtype, Device::cuda(), {}, true, field(tensors[0]), field(tensors[1]), field(tensors[2])};
      const Scratch scratch(Device::cuda(), 0);
      EXPECT_TRUE(run_cudnn(job, layout, scratch, gpu)) << to_string(dtype);
      job.is_forward = false;
      job.dx = field(tensors[3]);
      job.dw = field(tensors[4]);
      EXPECT_TRUE(run_cudnn(job, layout, scratch, gpu)) << to_string(dtype);
      EXPECT_EQ(last_of(tensors[3]).item().to<double>(), 16 * 144);
    }
  }
}

TEST_F(HugeConvolutionCuda, OffsetsPast2To31) {
  struct Layer {
    Dims input;
    Dims weight;
    std::int64_t groups;
  };
  for (const Layer& layer : {Layer{{1025, 32, 256, 256}, {32, 1, 3, 3}, 32},
                             Layer{{1025, 32, 256, 256}, {32, 32, 1, 1}, 1},
                             Layer{{1025, 32, 256, 256}, {32, 32, 3, 3}, 1},
                             Layer{{1, 1, 32769, 65536}, {1, 1, 1, 2}, 1}}) {
    SCOPED_TRACE(to_string(layer.weight));
    const Tensor input = filled(layer.input, 0);
    fill({"self", last_of(input)}, {"value", Scalar(3)});
    const Tensor weight = filled(layer.weight, 1);
    Output outs[4];
    convolve(outs[3], {"input", input}, {"weight", weight}, {}, {.groups = layer.groups});
    convolve_backward(outs[0], outs[1], outs[2], {"gradient", outs[3].tensor}, {"input", input},
                      {"weight", weight}, {.groups = layer.groups}, {true, true, false}, nullptr);
    EXPECT_EQ(last_of(outs[3].tensor).item().to<double>(), 3);
    EXPECT_EQ(last_of(outs[0].tensor).item().to<double>(), 3 * layer.weight[0] / layer.groups);
    EXPECT_EQ(last_of(outs[1].tensor).item().to<double>(), 9);
  }
}

}  // namespace
}  // namespace ops::kernels::conv
#endif
