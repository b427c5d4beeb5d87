// usage: host_cost [LIBTORCH_MODULE]
// Times what small calls cost the host, beside a bare kernel launch. `run` builds the module.
#include <dlfcn.h>

#include <algorithm>
#include <chrono>
#include <cstdio>
#include <functional>
#include <stdexcept>
#include <vector>

#include "bare_launch.h"
#include "ops/ops.h"

namespace {

constexpr int kSide = 32;
/// Few enough that CUDA's queue never fills, which would time the GPU instead.
constexpr int kCallsPerBatch = 100;
constexpr int kRounds = 301;

using RepeatCall = void(const char* call, int side, int count);

/// The microseconds of one call, in each round.
class Timings {
 public:
  void add(const std::function<void()>& batch) {
    ops::synchronize();
    const auto start = std::chrono::steady_clock::now();
    batch();
    const std::chrono::duration<double, std::micro> time = std::chrono::steady_clock::now() - start;
    rounds_.push_back(time.count() / kCallsPerBatch);
  }

  double median() {
    std::ranges::sort(rounds_);
    return rounds_[rounds_.size() / 2];
  }

 private:
  std::vector<double> rounds_;
};

struct Case {
  template <class Call>
  Case(const char* name, Call once)
      : name(name), batch([once] {
          for (int done = 0; done < kCallsPerBatch; ++done) once();
        }) {}

  const char* name;
  std::function<void()> batch;
  Timings ours;
  Timings libtorch;
};

RepeatCall* load_libtorch_calls(const char* path) {
  void* module = dlopen(path, RTLD_NOW);
  void* function = module != nullptr ? dlsym(module, "repeat_call") : nullptr;
  if (function == nullptr) throw std::runtime_error(dlerror());
  return reinterpret_cast<RepeatCall*>(function);
}

void print_table(const char* title, RepeatCall* libtorch) {
  const auto ones = [](const ops::Dims& shape) { return ops::ones(shape, ops::Device::cuda()); };
  const ops::Tensor a = ones({kSide, kSide});
  const ops::Tensor b = ones({kSide, kSide});
  const ops::Tensor out = ones({kSide, kSide});
  const ops::Tensor sums = ones({kSide});
  const auto bare = [to = out.data<float>(), x = a.data<float>(), y = b.data<float>(),
                     stream = ops::current_stream().handle()] {
    bare_add(to, x, y, kSide * kSide, stream);
  };
  std::vector<Case> cases{{"bare launch", bare},
                          {"add_out", [&] { ops::add_out(out, a, b); }},
                          {"add", [&] { ops::add(a, b); }},
                          {"mul by a number", [&] { ops::mul(a, 2.0); }},
                          {"sum_out", [&] { ops::sum_out(sums, a, {1}); }},
                          {"sum", [&] { ops::sum(a, {1}); }},
                          {"copy_", [&] { ops::copy_(out, ops::transpose(a, 0, 1)); }}};
  Case& first = cases.front();

  // In turns, so that a change of the machine's speed reaches all alike.
  for (int round = 0; round < kRounds; ++round) {
    for (Case& one : cases) {
      one.ours.add(one.batch);
      if (libtorch != nullptr && &one != &first) {
        one.libtorch.add([&] { libtorch(one.name, kSide, kCallsPerBatch); });
      }
    }
  }

  std::printf("\n%-18s %8s %10s%s\n", title, "libops", "over bare", libtorch ? "   libtorch" : "");
  for (Case& one : cases) {
    std::printf("%-18s %8.2f %10.2f", one.name, one.ours.median(),
                one.ours.median() - first.ours.median());
    if (libtorch != nullptr && &one != &first) std::printf(" %10.2f", one.libtorch.median());
    std::printf("\n");
  }
}

}  // namespace

int main(int argc, char** argv) try {
  if (argc > 2) throw std::runtime_error("usage: host_cost [LIBTORCH_MODULE]");
  std::printf("Microseconds of host time for a call on f32 [%d, %d], on %s\n", kSide, kSide,
              ops::gpu_properties(ops::Device::cuda()).name.c_str());
  print_table("default stream", argc == 2 ? load_libtorch_calls(argv[1]) : nullptr);
  const ops::StreamGuard on(ops::Stream::create());
  print_table("own stream", nullptr);
} catch (const std::exception& error) {
  std::fprintf(stderr, "host_cost: %s\n", error.what());
  return 1;
}
