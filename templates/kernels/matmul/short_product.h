#pragma once

#include <optional>

#include "kernels/matmul/product.h"

// Small half products with an addend, at any strides, in one launch that rounds once. A team of
// threads sums each element of the result.
namespace ops::kernels {

inline constexpr int kShortProductThreads = 256;
/// The terms that a thread loads at a time.
inline constexpr int kShortProductTerms = 8;

struct ShortProduct {
  /// Perhaps transposed, so that neighbouring elements of a row of its result read neighbours.
  Product product;
  /// Threads side by side on neighbouring results, and threads along one result's terms.
  int abreast;
  int team;
};

/// None where the product is too large, or its sums too long.
std::optional<ShortProduct> plan_short_product(const Product& given, int multiprocessors);

void short_product_cuda(const ShortProduct& plan, Factors<float> factors, const GpuLaunch& gpu);

}  // namespace ops::kernels
