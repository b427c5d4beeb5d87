#include "kernels/common/floats.h"
#include "kernels/matmul/short_product.h"
#include "kernels/reduction/teams.cuh"

namespace ops::kernels {
namespace {

struct ShortLaunch {
  Seating seating;
  Divisor rows;
  Divisor columns;
  Factors<float> factors;
  Matrices out, a, b, addend;
};

struct Sum {
  using State = float;

  __device__ static float merge(float a, float b) { return a + b; }
};

template <class S>
__global__ void __launch_bounds__(kShortProductThreads)
    short_product_kernel(const __grid_constant__ ShortLaunch p) {
  const Seat seat = p.seating.seat_in(blockIdx.x, 0);
  std::uint32_t matrix = seat.end > 0 ? seat.task : 0;
  const int column = p.columns.take(matrix);
  const int row = p.rows.take(matrix);
  const S* a = reinterpret_cast<const S*>(p.a.first.data) + p.a.offset(matrix, row, 0);
  const S* b = reinterpret_cast<const S*>(p.b.first.data) + p.b.offset(matrix, 0, column);
  // The addend has the dtype of the result, which may be f32.
  const AnyFloats<float> results(p.out.first.dtype);
  const bool finishes = seat.member == 0 && seat.end > 0;
  const bool adds = finishes && p.addend.first.data != nullptr;
  const auto addend =
      adds ? results.load(p.addend.first.data, p.addend.offset(matrix, row, column)) : 0;
  const auto team = static_cast<std::uint32_t>(p.seating.team());
  float sum = 0;
  OPS_NO_UNROLL
  for (std::uint32_t first = seat.first; first < seat.end; first += kShortProductTerms * team) {
    S left[kShortProductTerms];
    S right[kShortProductTerms];
    OPS_UNROLL
    for (int i = 0; i < kShortProductTerms; ++i) {
      const std::uint32_t term = first + i * team;
      left[i] = term < seat.end ? a[term * p.a.column_stride] : S{};
      right[i] = term < seat.end ? b[term * p.b.row_stride] : S{};
    }
    OPS_UNROLL
    for (int i = 0; i < kShortProductTerms; ++i) {
      sum += convert<float>(left[i]) * convert<float>(right[i]);
    }
  }
  sum = p.factors.alpha * merge_team<Sum, kShortProductThreads>(sum, p.seating.teams);
  if (adds) sum += p.factors.beta * results.decode(addend);
  if (finishes) results.store(p.out.first.data, p.out.offset(matrix, row, column), sum);
}

}  // namespace

void short_product_cuda(const ShortProduct& plan, Factors<float> factors, const GpuLaunch& gpu) {
  const Product& product = plan.product;
  const auto results = static_cast<std::uint32_t>(product.batch * product.m * product.n);
  const auto terms = static_cast<std::uint32_t>(product.k);
  const auto blocks = ceil_div<std::int64_t>(results, kShortProductThreads / plan.team);
  const Teams teams{__builtin_ctz(plan.abreast), __builtin_ctz(plan.team)};
  const ShortLaunch job{.seating = {results, terms, terms, Divisor::of(blocks), teams},
                        .rows = Divisor::of(product.m),
                        .columns = Divisor::of(product.n),
                        .factors = factors,
                        .out = product.out,
                        .a = product.a,
                        .b = product.b,
                        .addend = product.addend};
  launch(product.a.first.dtype == DType::f16 ? short_product_kernel<Half>
                                             : short_product_kernel<BFloat16>,
         {blocks, kShortProductThreads}, gpu, job);
}

}  // namespace ops::kernels
