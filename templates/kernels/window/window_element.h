#pragma once

#include <cstdint>
#include <type_traits>

#include "kernels/common/casting.h"
#include "kernels/window/window_job.h"

// One result at a time, straight from memory: the CPU's whole skeleton, and on the GPU what takes
// any dtype, strides, rule and size.
namespace ops::kernels {

/// The element type of a kernel that looks at the dtype for each access.
struct AnyElement {};

/// Computes results in `T` from elements of type `S`.
template <class Op, class T, class S, class I>
class WindowElements {
 public:
  using Fn = typename Op::template Fn<T>;

  OPS_HD WindowElements(const WindowProblem<I>& problem, const Fn& fn) : p_(problem), fn_(fn) {}

  OPS_HD void compute(I position) const {
    Place at;
    at.channel = p_.inner_channels.take(position);
    at.x = p_.result_sizes[2].take(position);
    at.y = p_.result_sizes[1].take(position);
    at.z = p_.result_sizes[0].take(position);
    at.channel += p_.outer_channels.take(position);
    at.image = position;

    const Taps<I> zs = p_.has_depth ? taps_of<kKind>(p_.rules[0], at.z) : Taps<I>{0, 1};
    const Taps<I> ys = taps_of<kKind>(p_.rules[1], at.y);
    const Taps<I> xs = taps_of<kKind>(p_.rules[2], at.x);
    // Most calls have no weights, and are spared all that prepares for them.
    const bool is_weighted = kKind == Pooling::blend && (p_.is_weighted || p_.has_holes);
    Total total = is_weighted ? gather<kKind == Pooling::blend>(at, zs, ys, xs)
                              : gather<false>(at, zs, ys, xs);
    T count = 1;
    if (kKind != Pooling::route && (kKind != Pooling::blend || p_.averages)) {
      count = count_of(at.z, at.y, at.x);
      if (adds(kKind) && p_.averages) total.value = quotient(total.value, count);
    }
    const T value = fn_.finish(total.value, count);
    const I offset = p_.result.offset(at.image, at.channel, at.z, at.y, at.x);
    visit([&](auto element) {
      using E = decltype(element);
      reinterpret_cast<E*>(p_.result.data)[offset] = convert<E>(value);
    });
    if constexpr (finds_indices(kKind)) store_index(at, total.index);
  }

 private:
  static constexpr Pooling kKind = Op::kPooling;
  static constexpr bool kBlendsIntegers = kKind == Pooling::blend && std::is_integral_v<T>;
  using Total = Partial<kKind, T, I>;

  struct Place {
    I image, channel, z, y, x;
  };

  template <class Body>
  OPS_HD auto visit(const Body& body) const {
    if constexpr (std::is_same_v<S, AnyElement>) {
      return visit_computed_in<T>(p_.dtype, body);
    } else {
      return body(S{});
    }
  }

  OPS_HD T load(const Place& at, I z, I y, I x) const {
    const I offset = p_.source.offset(at.image, at.channel, z, y, x);
    return fn_.map(visit([&](auto element) {
      return convert<T>(reinterpret_cast<const decltype(element)*>(p_.source.data)[offset]);
    }));
  }

  OPS_HD std::int64_t& index_at(const Place& at, I z, I y, I x) const {
    const I offset = p_.indices.offset(at.image, at.channel, z, y, x);
    return reinterpret_cast<std::int64_t*>(p_.indices.data)[offset];
  }

  OPS_HD void store_index(const Place& at, I index) const {
    if (p_.has_narrow_indices) {
      const I offset = p_.indices.offset(at.image, at.channel, at.z, at.y, at.x);
      reinterpret_cast<std::int32_t*>(p_.indices.data)[offset] = static_cast<std::int32_t>(index);
    } else {
      index_at(at, at.z, at.y, at.x) = index;
    }
  }

  OPS_HD I flat_index(I z, I y, I x) const {
    return (z * p_.rules[1].input.value + y) * p_.rules[2].input.value + x;
  }

  OPS_HD T count_of(I z, I y, I x) const {
    const T area = static_cast<T>(p_.rules[1].count(y)) * static_cast<T>(p_.rules[2].count(x));
    return p_.has_depth ? area * static_cast<T>(p_.rules[0].count(z)) : area;
  }

  /// The lowest integer over -1 would trap.
  OPS_HD static T quotient(T total, T count) {
    return std::is_integral_v<T> && count == -1 ? -total : total / count;
  }

  OPS_HD T identity() const {
    if constexpr (adds(kKind)) return static_cast<T>(p_.zero);
    return Total::Order::template neutral<T>();
  }

  /// Combines `part(tap)` over the taps of result `at` along one axis.
  template <bool IsWeighted, class Part>
  OPS_HD Total along(int axis, I at, Taps<I> taps, I first_index, const Part& part) const {
    const AxisRule<I>& rule = p_.rules[axis];
    const bool is_transposed =
        kKind == Pooling::route || (kKind == Pooling::blend && rule.is_transposed);
    const I step = is_transposed ? 1 : rule.dilation.value;
    Total total{identity(), first_index};
    OPS_NO_UNROLL
    for (I tap = taps.first; tap < taps.end; tap += step) {
      if (IsWeighted && p_.has_holes && !rule.lands_on(tap, at)) continue;
      const Total next = part(tap);
      total.absorb(next, IsWeighted ? weight(rule, at, tap) : 1);
    }
    if constexpr (kBlendsIntegers) {
      if (const int bits = rule.weight_bits; bits > 0) {
        total.value = clamped<T>((total.value + (T{1} << (bits - 1))) >> bits, 0, 255);
      }
    }
    return total;
  }

  OPS_HD T weight(const AxisRule<I>& rule, I at, I tap) const {
    if constexpr (kBlendsIntegers) {
      if (rule.weight_bits == 0) return 1;
      const double scaled = rule.template weight<double>(at, tap) * (1 << rule.weight_bits);
      return static_cast<T>(scaled + (scaled < 0 ? -0.5 : 0.5));
    } else if constexpr (kKind == Pooling::blend) {
      return p_.is_weighted ? rule.template weight<T>(at, tap) : 1;
    } else {
      return 1;
    }
  }

  OPS_HD Total element(const Place& at, I z, I y, I x) const {
    T value = load(at, z, y, x);
    if constexpr (kKind == Pooling::route) {
      if (static_cast<I>(index_at(at, z, y, x)) != flat_index(at.z, at.y, at.x)) value = 0;
    } else if constexpr (kBlendsIntegers) {
      // The gradient of an integer mean truncates each window's share.
      if (p_.is_weighted && !p_.rules[2].interpolates()) value = quotient(value, count_of(z, y, x));
    }
    return {value, flat_index(z, y, x)};
  }

  template <bool IsWeighted>
  OPS_HD Total gather(const Place& at, Taps<I> zs, Taps<I> ys, Taps<I> xs) const {
    const auto plane = [&](I z) {
      const I first = flat_index(z, ys.first, xs.first);
      return along<IsWeighted>(1, at.y, ys, first, [&](I y) {
        return along<IsWeighted>(2, at.x, xs, first, [&](I x) { return element(at, z, y, x); });
      });
    };
    if (!IsWeighted && sizeof(I) == 4 && !p_.has_depth) return plane(0);
    return along<IsWeighted>(0, at.z, zs, flat_index(zs.first, ys.first, xs.first), plane);
  }

  const WindowProblem<I>& p_;
  const Fn& fn_;
};

}  // namespace ops::kernels
