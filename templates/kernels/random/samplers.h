#pragma once

#include <cmath>
#include <cstdint>
#include <numbers>

#include "kernels/random/variates.h"

// Distributions that take an unknown number of trials, all of which follow from one draw. What they
// return is built as variates.h builds its values, so it has the same bits on every device. Only
// whether a trial is accepted rests on the device's own logarithm.
namespace ops::kernels::samplers {

/// The random words that follow from a draw, by SplitMix64 (Steele, Lea and Flood, 2014).
class Trials {
 public:
  template <class T>
  OPS_HD explicit Trials(T draw) : state_(detail::bit_cast<std::uint64_t>(draw)) {}

  OPS_HD std::uint64_t bits() {
    std::uint64_t word = state_ += 0x9E3779B97F4A7C15U;
    word = (word ^ word >> 30) * 0xBF58476D1CE4E5B9U;
    word = (word ^ word >> 27) * 0x94D049BB133111EBU;
    return word ^ word >> 31;
  }
  OPS_HD double uniform() { return variates::uniform<double>(bits()); }
  OPS_HD double exponential() { return variates::exponential<double>(bits()); }
  OPS_HD double normal() {
    const std::uint64_t for_radius = bits();
    double first = 0;
    double second = 0;
    variates::normal_pair(for_radius, bits(), first, second);
    return first;
  }

 private:
  std::uint64_t state_;
};

// One copy of a sampler serves all the elements of a group.
#ifdef __CUDACC__
#define OPS_SAMPLER __host__ __device__ __noinline__ inline
#else
#define OPS_SAMPLER inline
#endif

/// Below this mean, counting events one by one is quicker, and the hats below do not hold.
inline constexpr double kLeastMeanForRejection = 10;

constexpr double exp_term(int k) { return k == 0 ? 1 : exp_term(k - 1) / k; }

/// exp(-x), for an x that is not negative.
OPS_HD double decay(double x) {
  constexpr double kUnderflow = 746;
  if (!(x < kUnderflow)) return 0;
  const double halvings = std::rint(x * std::numbers::log2e);
  const double rest = std::fma(halvings, std::numbers::ln2, -x);
  return std::ldexp(variates::series<exp_term, 14>(rest), -static_cast<int>(halvings));
}

/// The logarithm of the Poisson probability of `k`, in a form that does not cancel for a large
/// mean.
OPS_SAMPLER double log_poisson(double k, double mean) {
  constexpr double kLeastForStirling = 10;
  if (k < kLeastForStirling) {
    double factorial = 1;
    for (int factor = 2; factor <= k; ++factor) factorial *= factor;
    return k * std::log(mean) - mean - std::log(factorial);
  }
  const double square = k * k;
  const double correction = (1.0 / 12 - (1.0 / 360 - 1 / (1260 * square)) / square) / k;
  const double deviance = k * std::log1p((k - mean) / mean) - (k - mean);
  return -deviance - std::log(2 * std::numbers::pi * k) / 2 - correction;
}

/// Hörmann's transformed rejection (1993), with the constants of his PTRS or BTRS.
struct Hat {
  double a;
  double b;
  double centre;
  /// Within the middle of the hat, heights below this are accepted without a test.
  double squeeze;
  double scale;

  /// A whole number from 0 to `most`; `log_weight(k)` is what its scaled height is tested against.
  template <class LogWeight>
  OPS_HD double sample(Trials& trials, double most, const LogWeight& log_weight) const {
    constexpr double kMiddle = 0.07;
    while (true) {
      const double across = trials.uniform() - 0.5;
      const double height = trials.uniform();
      const double margin = 0.5 - std::abs(across);
      const double k = std::floor(std::fma(2 * a / margin + b, across, centre));
      if (!(k >= 0 && k <= most)) continue;
      if (margin >= kMiddle && height <= squeeze) return k;
      if (std::log(height * scale / (a / (margin * margin) + b)) <= log_weight(k)) return k;
    }
  }
};

/// A rate that is not positive, or NaN, gives 0.
OPS_SAMPLER double poisson(double draw, double rate) {
  if (!(rate > 0)) return 0;
  if (rate > 1e300) return rate;
  Trials trials(draw);
  if (rate < kLeastMeanForRejection) {
    int events = 0;
    for (double time = 0; (time += trials.exponential()) < rate;) ++events;
    return events;
  }
  const double b = std::fma(2.53, std::sqrt(rate), 0.931);
  const Hat hat{std::fma(0.02483, b, -0.059), b, rate + 0.43, 0.9277 - 3.6224 / (b - 2),
                1.1239 + 1.1328 / (b - 3.4)};
  return hat.sample(trials, 2e300, [&](double k) { return log_poisson(k, rate); });
}

/// For a whole, positive `count`, and a `p` in (0, 0.5].
OPS_HD double rare_successes(Trials& trials, double count, double p) {
  const double mean = count * p;
  if (mean < kLeastMeanForRejection) {
    // The waits between successes are geometric.
    const double rate = -std::log1p(-p);
    int successes = 0;
    for (double used = 0; (used += std::ceil(trials.exponential() / rate)) <= count;) ++successes;
    return successes;
  }
  const double spread = std::sqrt(mean * (1 - p));
  const double b = std::fma(2.53, spread, 1.15);
  const Hat hat{std::fma(0.0248, b, std::fma(0.01, p, -0.0873)), b, std::fma(count, p, 0.5),
                0.92 - 4.2 / b, (2.83 + 5.1 / b) * spread};
  // But for a constant factor, the probability is that of two Poisson counts.
  const auto log_weight = [&](double k) {
    return log_poisson(k, mean) + log_poisson(count - k, count - mean);
  };
  const double mode = std::floor(std::fma(count, p, p));
  return hat.sample(trials, count, [&](double k) { return log_weight(k) - log_weight(mode); });
}

/// The successes in `count` tries, which is rounded down. `p` is clamped to [0, 1]; NaN gives 0.
OPS_SAMPLER double binomial(double draw, double count, double p) {
  const double whole = std::floor(count);
  if (!(whole > 0 && p > 0)) return 0;
  if (p >= 1 || whole > 1e300) return whole;
  Trials trials(draw);
  const double rare = rare_successes(trials, whole, p <= 0.5 ? p : 1 - p);
  return p <= 0.5 ? rare : whole - rare;
}

/// Of scale 1, by Marsaglia and Tsang's method (2000). A shape that is not positive gives 0.
OPS_SAMPLER double gamma(double draw, double shape) {
  if (shape <= 0) return 0;
  if (!(shape < 1e300)) return shape;
  Trials trials(draw);
  const double shrinkage = shape < 1 ? decay(trials.exponential() / shape) : 1;
  const double centre = (shape < 1 ? shape + 1 : shape) - 1.0 / 3;
  const double slope = 1 / std::sqrt(9 * centre);
  while (true) {
    const double z = trials.normal();
    const double root = std::fma(slope, z, 1);
    if (root <= 0) continue;
    // 1 - root^3 + log(root^3), without the cancellation that a large shape would magnify.
    const double step = root - 1;
    const double excess = 3 * (std::log1p(step) - step) - step * step * (3 + step);
    if (-trials.exponential() < z * z / 2 + centre * excess) {
      return centre * (root * root * root) * shrinkage;
    }
  }
}

/// A standard normal value in [low, high], by Robert's proposals (1995). Without room, `low`.
OPS_SAMPLER double truncated_normal(double draw, double low, double high) {
  constexpr double kWide = 2.5;
  if (!(low < high)) return low;
  const double sign = high <= 0 ? -1 : 1;
  const double near = high <= 0 ? -high : low;
  const double far = high <= 0 ? -low : high;
  Trials trials(draw);
  while (near < 0 && far - near >= kWide) {
    const double z = trials.normal();
    if (z >= near && z <= far) return z;
  }
  const double peak = near < 0 ? 0 : near;
  while (near < 0 || (far - near) * (far + near) <= 2) {
    const double z = std::fma(trials.uniform(), far - near, near);
    if ((z - peak) * (z + peak) < 2 * trials.exponential()) return sign * z;
  }
  const double gap = 2 / (near + std::sqrt(std::fma(near, near, 4)));
  while (true) {
    const double excess = trials.exponential() / (near + gap);
    if (near + excess <= far && (excess - gap) * (excess - gap) < 2 * trials.exponential()) {
      return sign * (near + excess);
    }
  }
}

/// Each integer in [low, high) with exactly the same probability. Without room, `low`.
OPS_HD std::int64_t integer_between(std::int64_t draw, std::int64_t low, std::int64_t high) {
  if (high <= low) return low;
  const std::uint64_t last = static_cast<std::uint64_t>(high) - static_cast<std::uint64_t>(low) - 1;
  std::uint64_t mask = last;
  for (int shift = 1; shift < 64; shift *= 2) mask |= mask >> shift;
  for (Trials trials(draw);;) {
    const std::uint64_t step = trials.bits() & mask;
    if (step <= last) return static_cast<std::int64_t>(static_cast<std::uint64_t>(low) + step);
  }
}

#undef OPS_SAMPLER

}  // namespace ops::kernels::samplers
