// A few pointwise, reduction and copy operators.
#include <ops/ops.h>

#include <exception>
#include <fstream>
#include <iostream>
#include <string>
#include <vector>

namespace {

int count_vendor_mappings() {
  std::ifstream mappings("/proc/self/maps");
  int count = 0;
  for (std::string line; std::getline(mappings, line);) {
    for (const char* name : {"libcublas", "libcudnn", "libcufft", "libcusolver", "libopenblas"}) {
      count += line.find(name) != std::string::npos ? 1 : 0;
    }
  }
  return count;
}

}  // namespace

int main() try {
  const ops::Device device =
      ops::cuda_device_count() > 0 ? ops::Device::cuda() : ops::Device::cpu();
  const ops::Tensor x = ops::from_vector<float>({-1, 1, 2, 4, -5, 5}, {2, 3}, device);

  const std::vector<float> means = ops::mean(ops::relu(x), {1}).to_vector<float>();
  std::cout << "means: " << means[0] << ' ' << means[1] << '\n';

  const ops::Tensor affine = ops::add(ops::mul(x, -1.5), 4);
  const std::vector<float> sums = ops::sum(affine, {1}).to_vector<float>();
  std::cout << "sums: " << sums[0] << ' ' << sums[1] << '\n';

  const ops::Tensor halves = ops::Tensor::allocate({2, 3}, ops::DType::f16, device);
  const std::vector<float> copied = ops::copy_(halves, x).to_vector<float>();
  std::cout << "copied: " << copied.size() << " values, last " << copied.back() << '\n';

  std::cout << "vendor libraries: " << count_vendor_mappings() << '\n';
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
