#include <algorithm>

#include "kernels/matmul/matmul_tuning.h"
#include "kernels/matmul/short_product.h"

namespace ops::kernels {
namespace {

constexpr std::int64_t kThreadsPerMultiprocessor = 1024;
/// Fewer neighbours would waste most of each sector that they read.
constexpr int kFewestAbreast = 8;
/// Each is a wait for memory.
constexpr std::int64_t kMostRounds = 4;

}  // namespace

std::optional<ShortProduct> plan_short_product(const Product& given, int multiprocessors) {
  if (given.multiplications() >= matmul_tuning().min_half_multiplications) return std::nullopt;
  const auto lies_across = [](const Product& each) { return each.n > 1 && each.b.row_stride != 1; };
  const Product product = lies_across(given) ? given : given.transposed();
  const int least_abreast = lies_across(product) ? power_of_two_for(product.n, kFewestAbreast) : 1;
  const std::int64_t results = product.batch * product.m * product.n;
  const std::int64_t room = kThreadsPerMultiprocessor * multiprocessors / results;
  if (room == 0) return std::nullopt;
  // Terms that lie side by side are read so, even where the results alone would fill the GPU.
  const std::int64_t wanted = least_abreast > 1 ? room : std::max<std::int64_t>(room, kWarpSize);
  const int team =
      power_of_two_for(std::min(ceil_div<std::int64_t>(product.k, kShortProductTerms), wanted),
                       kShortProductThreads / least_abreast);
  if (product.k > kMostRounds * kShortProductTerms * team) return std::nullopt;
  const int abreast = least_abreast > 1 ? std::min(kWarpSize, kShortProductThreads / team) : 1;
  return ShortProduct{product, abreast, team};
}

}  // namespace ops::kernels
