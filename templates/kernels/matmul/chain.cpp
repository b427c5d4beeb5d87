#include "kernels/matmul/chain.h"

#include <limits>
#include <vector>

#include "kernels/matmul/gemm.h"
#include "kernels/matmul/operands.h"
#include "kernels/matmul/views.h"
#include "ops/runtime/detail/fail.h"
#include "ops/runtime/detail/geometry.h"

namespace ops::kernels {
namespace {

using detail::fail;

std::vector<Tensor> as_matrices(TensorList factors) {
  if (factors.size() < 2) fail("x must have at least two tensors, not ", factors.size());
  std::vector<Tensor> matrices;
  for (const Tensor& factor : factors) {
    expect_like("a tensor of x", factor, {"the first", factors[0]});
    const bool is_end = matrices.empty() || matrices.size() + 1 == factors.size();
    if (factor.rank() != 2 && !(is_end && factor.rank() == 1)) {
      fail("x[", matrices.size(), "] must be a matrix", is_end ? " or a vector" : "", ", not ",
           factor.shape());
    }
    const Tensor matrix = factor.rank() == 2 ? factor : with_axis(factor, matrices.empty() ? 0 : 1);
    if (!matrices.empty() && matrices.back().size(1) != matrix.size(0)) {
      fail("cannot multiply ", matrices.back().shape(), " by x[", matrices.size(), "] of shape ",
           factor.shape());
    }
    matrices.push_back(matrix);
  }
  return matrices;
}

/// For each run of neighbouring matrices, from `first` to `last`, the cheapest way to split it.
class Order {
 public:
  explicit Order(const std::vector<Tensor>& matrices)
      : matrices_(matrices), runs_(matrices.size(), std::vector<Run>(matrices.size())) {
    for (std::size_t last = 1; last < matrices.size(); ++last) {
      for (std::size_t first = last; first-- > 0;) runs_[first][last] = cheapest(first, last);
    }
  }

  double multiplications() const { return runs_.front().back().cost; }

  Tensor product(std::size_t first, std::size_t last, DType dtype) const {
    if (first == last) return converted(matrices_[first], dtype);
    const std::size_t split = runs_[first][last].split;
    const Tensor left = product(first, split, dtype);
    const Tensor right = product(split + 1, last, dtype);
    Tensor result = Tensor::allocate({left.size(0), right.size(1)}, dtype, left.device());
    gemm(result, left, right);
    return result;
  }

 private:
  struct Run {
    double cost = 0;
    /// The last matrix of the left part.
    std::size_t split = 0;
  };

  Run cheapest(std::size_t first, std::size_t last) const {
    const auto size = [&](std::size_t matrix, int axis) {
      return static_cast<double>(matrices_[matrix].size(axis));
    };
    Run best{std::numeric_limits<double>::infinity(), first};
    for (std::size_t split = first; split < last; ++split) {
      const double cost = runs_[first][split].cost + runs_[split + 1][last].cost +
                          size(first, 0) * size(split, 1) * size(last, 1);
      if (cost < best.cost) best = {cost, split};
    }
    return best;
  }

  const std::vector<Tensor>& matrices_;
  std::vector<std::vector<Run>> runs_;
};

}  // namespace

void multiply_chain(Output& out, TensorList factors) {
  const std::vector<Tensor> matrices = as_matrices(factors);
  const Order order(matrices);
  const DType dtype = factors[0].dtype();
  const bool has_intermediates = matrices.size() > 2 && is_floating(dtype);
  const DType working =
      has_intermediates ? factor_dtype(dtype, factors[0].device(), order.multiplications()) : dtype;
  const Tensor result = converted(order.product(0, matrices.size() - 1, working), dtype);
  Dims shape;
  if (factors.front().rank() == 2) shape.push_back(result.size(0));
  if (factors.back().rank() == 2) shape.push_back(result.size(1));
  out.tensor = result.as_strided(shape, detail::dense_strides(shape), 0);
}

}  // namespace ops::kernels
