#pragma once

#include <cstdint>

#include "kernels/random/seeds.h"
#include "ops/runtime/detail/fail.h"

namespace ops::kernels {

/// The first element of an integer tensor. A host read; 0 on `meta`.
inline std::int64_t seed_in(const Tensor& seeds) {
  expect_integer_seeds(seeds);
  if (seeds.numel() == 0) detail::fail("a tensor of shape ", seeds.shape(), " holds no seed");
  if (seeds.device().is_meta()) return 0;
  return seeds.as_strided({}, {}, seeds.offset()).item().to<std::int64_t>();
}

}  // namespace ops::kernels
