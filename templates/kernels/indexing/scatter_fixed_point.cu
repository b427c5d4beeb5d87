#include <bit>
#include <cmath>

#include "kernels/indexing/scatter_cuda.h"
#include "kernels/indexing/slices.cuh"

// Many single values into a large table need no sort either. Integers add to the same total in any
// order, so atomics can add them. A first pass finds each key's largest value, which sets the unit
// that the second counts in.
namespace ops::kernels {
namespace {

constexpr int kItems = 4;
constexpr std::uint32_t kInfinity = 0x7f800000;
constexpr int kMantissaBits = 23;
/// Where a key's largest value is infinite, its sum counts infinities, the negative ones from here.
constexpr int kNegativeShift = 32;

struct FixedPoint {
  unsigned long long* sums;
  /// The bits of a magnitude, made odd. It stays 0 for a negative zero, which changes no sum.
  std::uint32_t* largest;
  /// The bits below a largest value's first, which leave room to add all its rivals.
  int precision;
  float scale;
  Positions positions;

  /// The power of two that a key's sum counts, times `sign`.
  __device__ __forceinline__ double unit(std::uint32_t bits, int sign) const {
    const int exponent = static_cast<int>(bits >> kMantissaBits) - 127 - precision;
    return detail::bit_cast<double>(static_cast<std::uint64_t>(1023 + sign * exponent) << 52);
  }

  __device__ __forceinline__ unsigned long long units_of(float value, std::uint32_t bits) const {
    if (bits < kInfinity) return static_cast<unsigned long long>(llrint(value * unit(bits, -1)));
    return std::isinf(value) ? 1ULL << (value < 0 ? kNegativeShift : 0) : 0;
  }

  __device__ __forceinline__ double total_of(unsigned long long sum, std::uint32_t bits) const {
    if (bits < kInfinity) return static_cast<double>(static_cast<long long>(sum)) * unit(bits, 1);
    const bool has_positive = static_cast<std::uint32_t>(sum) != 0;
    const bool has_negative = sum >> kNegativeShift != 0;
    if (bits > (kInfinity | 1) || has_positive == has_negative) return NAN;
    return has_positive ? INFINITY : -INFINITY;
  }
};

template <class S, bool Adds>
__global__ void __launch_bounds__(kSliceThreads)
    visit_values(const __grid_constant__ FixedPoint job) {
  const Positions& positions = job.positions;
  const auto position = [&](int u) {
    return (blockIdx.x * kItems + u) * kSliceThreads + threadIdx.x;
  };
  Positions::Fetched fetched[kItems];
  S loaded[kItems];
  OPS_UNROLL
  for (int u = 0; u < kItems; ++u) {
    fetched[u] = positions.fetch(smaller(position(u), positions.count - 1));
    loaded[u] = *reinterpret_cast<const S*>(positions.values + fetched[u].offsets[kFrom]);
  }
  std::int64_t keys[kItems];
  std::uint32_t largest[kItems]{};
  OPS_UNROLL
  for (int u = 0; u < kItems; ++u) {
    keys[u] = position(u) < positions.count ? positions.key_of(fetched[u]) : Positions::kNowhere;
    if (Adds && keys[u] != Positions::kNowhere) largest[u] = job.largest[keys[u]];
  }
  OPS_UNROLL
  for (int u = 0; u < kItems; ++u) {
    const float value = convert<float>(loaded[u]) * job.scale;
    const auto bits = detail::bit_cast<std::uint32_t>(value);
    if (keys[u] == Positions::kNowhere || bits == 1U << 31) continue;
    if constexpr (Adds) {
      atomicAdd(job.sums + keys[u], job.units_of(value, largest[u]));
    } else {
      atomicMax(job.largest + keys[u], std::isnan(value) ? ~0U : (bits & ~(1U << 31)) | 1);
    }
  }
}

template <class S>
__global__ void __launch_bounds__(kSliceThreads)
    add_totals(const __grid_constant__ FixedPoint job) {
  const std::int64_t key = std::int64_t{blockIdx.x} * kSliceThreads + threadIdx.x;
  if (key >= job.positions.key_count) return;
  const std::uint32_t largest = job.largest[key];
  const unsigned long long sum = job.sums[key];
  // A key that nothing fell on may name a gap between a strided table's elements.
  if (largest == 0) return;
  auto* element = reinterpret_cast<S*>(job.positions.slice_of(key));
  *element = convert<S>(static_cast<float>(convert<float>(*element) + job.total_of(sum, largest)));
}

}  // namespace

void launch_fixed_point(const ScatterJob& job, void* scratch, const GpuLaunch& gpu) {
  const Positions& positions = job.positions;
  auto* sums = static_cast<unsigned long long*>(scratch);
  const FixedPoint work{sums, reinterpret_cast<std::uint32_t*>(sums + positions.key_count),
                        61 - static_cast<int>(std::bit_width(positions.rivals.value)),
                        job.accumulation<float>().scale, positions};
  const Grid values{ceil_div<std::int64_t>(positions.count, kItems * kSliceThreads), kSliceThreads};
  const Grid keys{ceil_div<std::int64_t>(positions.key_count, kSliceThreads), kSliceThreads};
  visit_computed_in<float>(job.dtype, [&]<class S>(S) {
    launch(&visit_values<S, false>, values, gpu, work);
    launch(&visit_values<S, true>, values, gpu, work);
    launch(&add_totals<S>, keys, gpu, work);
  });
}

}  // namespace ops::kernels
