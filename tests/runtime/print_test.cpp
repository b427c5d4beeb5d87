#include <gtest/gtest.h>

#include <cmath>
#include <sstream>

#include "ops/runtime.h"
#include "tests/runtime/devices.h"
#include "tests/runtime/tensors.h"

namespace ops {
namespace {

using test::iota;

class Printing : public test::DeviceTest {
 protected:
  static void expect_text(const Tensor& tensor, const std::string& text) {
    EXPECT_EQ(to_string(tensor), text + " on " + to_string(device()));
  }
};
OPS_TEST_ON_CPU_AND_CUDA(Printing);

TEST_P(Printing, AlignsColumns) {
  expect_text(iota({}, device()), "0 i32[]");
  expect_text(iota({2, 0}, device()), "[] i32[2, 0]");
  expect_text(iota({12}, device()).as_strided({2, 2, 3}, {1, 2, 4}, 0),
              "[[[ 0,  4,  8],\n"
              "  [ 2,  6, 10]],\n"
              "\n"
              " [[ 1,  5,  9],\n"
              "  [ 3,  7, 11]]] i32[2, 2, 3]");
}

TEST_P(Printing, ShowsTheDigitsThatADTypeHas) {
  expect_text(from_vector<float>({0.1F, -2, NAN, 1e30F}, {4}, device()),
              "[  0.1,  -2.0,   nan, 1e+30] f32[4]");
  expect_text(from_vector<double>({1.0 / 3}, {1}, device()), "[0.3333333333333333] f64[1]");
  expect_text(from_vector<Half>({Half(1.0F / 3), Half(65504.0F)}, {2}, device()),
              "[ 0.3333, 65504.0] f16[2]");
  expect_text(from_vector<Complex<float>>({{0.1F, -1}}, {1}, device()), "[0.1-1.0j] c64[1]");
  expect_text(from_host("\x01\x00", {2}, DType::b8, device()), "[ true, false] bool[2]");
}

TEST_P(Printing, ShortensLargeTensors) {
  expect_text(iota({100, 1000}, device()),
              "[[    0,     1,     2, ...,   997,   998,   999],\n"
              " [ 1000,  1001,  1002, ...,  1997,  1998,  1999],\n"
              " [ 2000,  2001,  2002, ...,  2997,  2998,  2999],\n"
              " ...,\n"
              " [97000, 97001, 97002, ..., 97997, 97998, 97999],\n"
              " [98000, 98001, 98002, ..., 98997, 98998, 98999],\n"
              " [99000, 99001, 99002, ..., 99997, 99998, 99999]] i32[100, 1000]");
}

TEST_P(Printing, StaysShortForAnyRank) {
  const Tensor vast = iota({}, device()).as_strided(Dims::filled(60, 2), Dims::filled(60, 0), 0);
  EXPECT_LT(to_string(vast).size(), 100000U);
}

TEST(PrintingWithoutData, SaysWhatThereIs) {
  std::ostringstream text;
  text << Tensor() << "; " << Tensor::allocate({2, 3}, DType::bf16, Device::meta());
  EXPECT_EQ(text.str(), "undefined; ... bf16[2, 3] on meta");
}

}  // namespace
}  // namespace ops
