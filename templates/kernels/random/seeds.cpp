#include "kernels/random/seeds.h"

#include "kernels/indexing/each_position.h"
#include "kernels/layout/copy.h"
#include "kernels/random/seeds_job.h"
#include "ops/runtime/detail/fail.h"

namespace ops::kernels {
namespace {

/// Any key that a generator is unlikely to be seeded with: the first fractional digits of pi.
constexpr std::uint64_t kKey = 0x243F6A8885A308D3U;

}  // namespace

void expect_integer_seeds(const Tensor& seeds) {
  if (!is_integer(seeds.dtype())) detail::fail("a seed must be an integer, not ", seeds.dtype());
}

Tensor uniform_from(const Tensor& seeds, std::int64_t length) {
  expect_integer_seeds(seeds);
  const Tensor wide = packed(seeds, DType::i64);
  Tensor values = Tensor::allocate({seeds.numel(), length}, DType::f64, seeds.device());
  for_each_position(SeededJob{Philox(kKey), wide.data<std::int64_t>(), values.data<double>(),
                              length, values.numel()},
                    seeds.device());
  return values;
}

}  // namespace ops::kernels
