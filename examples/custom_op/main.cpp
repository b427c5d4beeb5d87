#include <my_ops.h>

#include <exception>
#include <iostream>

int main() try {
  const ops::Device device =
      ops::cuda_device_count() > 0 ? ops::Device::cuda() : ops::Device::cpu();
  const ops::Tensor gate = ops::from_vector<float>({0, 1, -1}, {3}, device);
  const ops::Tensor up = ops::from_vector<float>({5, 2, 4}, {3}, device);
  std::cout << mine::swiglu(gate, up) << '\n';
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
