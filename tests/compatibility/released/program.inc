// A program of release 0.1, on the operators of own.yaml and the files that the release wrote.
#include <mine.h>
#include <ops/runtime/npy.h>
#include <ops/runtime/safetensors.h>

#include <cstdio>

void show(const ops::Tensor& tensor) {
  std::printf("%s%s", to_string(tensor.dtype()).c_str(), to_string(tensor.shape()).c_str());
  for (const double value : tensor.to_vector<double>()) std::printf(" %g", value);
  std::puts("");
}

int main() {
  const ops::Tensor x = ops::load_npy("transposed.npy");
  show(x);
  const ops::SafetensorsFile file("weights.safetensors");
  std::puts(file.metadata().at("format").c_str());
  for (const auto& [name, tensor] : ops::load_safetensors("weights.safetensors")) show(tensor);

  const ops::Tensor counts = file.load("counts");
  show(mine::leaky(x));
  show(mine::leaky_out(ops::Tensor::allocate({2, 2}, ops::DType::f64, {}), x, 0.25));
  show(mine::divided(counts, ops::from_vector<std::int64_t>({2}, {})).quotient);
  show(mine::divided(counts, ops::from_vector<std::int64_t>({2}, {})).rest);
  show(mine::mean_square(counts));
  show(mine::mean_square(x, 1, true));
  show(mine::shifted(x));
  show(mine::scaled(x));
  show(mine::scaled(x, "top"));
  try {
    mine::leaky_(x, 2);
  } catch (const ops::Error& error) {
    std::puts(error.what());
  }
}
