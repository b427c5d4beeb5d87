#include "kernels/random/categories.h"

#include "kernels/common/checks.h"
#include "kernels/indexing/each_position.h"
#include "kernels/pointwise/map.h"
#include "kernels/random/categories_job.h"
#include "ops/runtime/detail/fail.h"

namespace ops::kernels {
namespace {

void expect_matching_rows(const Tensor& running, const Tensor& fractions) {
  expect_same_device("fractions", fractions, "running", running.device());
  const bool have_rows = running.rank() > 0 && fractions.rank() > 0 && running.size(-1) > 0 &&
                         running.is_contiguous() && fractions.is_contiguous();
  if (!have_rows || running.numel() / running.size(-1) * fractions.size(-1) != fractions.numel()) {
    detail::fail("running totals of shape ", running.shape(), " and fractions of shape ",
                 fractions.shape(), " must be contiguous and have the same rows");
  }
}

}  // namespace

Tensor relative_weights(const Tensor& weights, const Tensor& largest) {
  Output out("out", Tensor::allocate(weights.shape(), DType::f64, weights.device()));
  map<RelativeWeight>({{"weights", weights}, {"largest", largest}}, {}, {&out}, {DType::f64});
  return out.tensor;
}

Tensor pick_categories(const Tensor& running, const Tensor& fractions) {
  expect_matching_rows(running, fractions);
  const Device device = running.device();
  Tensor picks = Tensor::allocate(fractions.shape(), DType::i64, device);
  if (device.is_meta() || picks.numel() == 0) return picks;

  const PickJob job{running.data<std::int64_t>(), fractions.data<double>(),
                    picks.data<std::int64_t>(),   running.size(-1),
                    fractions.size(-1),           picks.numel()};
  for_each_position(job, device);
  return picks;
}

}  // namespace ops::kernels
