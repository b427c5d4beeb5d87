#pragma once

#include <concepts>
#include <cstdint>
#include <initializer_list>
#include <optional>
#include <string>
#include <vector>

#include "ops/runtime/small_vector.h"

namespace ops {

/// The most dimensions that a tensor can have.
inline constexpr int kMaxRank = 64;

/// A shape, strides, or any other short list of integers. `{}` is the shape of a 0-dim tensor.
using Dims = SmallVector<std::int64_t, 8>;

/// A list argument that may also be one bare integer: `ops::amax(x, 1)`, `ops::amax(x, {1, 2})`.
class Ints : public Dims {
 public:
  Ints() = default;
  Ints(std::initializer_list<std::int64_t> values) : Dims(values) {}
  Ints(const Dims& values) : Dims(values) {}
  Ints(const std::vector<std::int64_t>& values) : Dims(values) {}
  template <std::integral I>
    requires(!std::same_as<I, bool>)
  Ints(I value) : Dims{static_cast<std::int64_t>(value)} {}
};

/// `Ints` or `std::nullopt`. Unlike `std::optional<Ints>`, it can be written `{2, 3}`.
class OptionalInts : public std::optional<Dims> {
 public:
  OptionalInts() = default;
  OptionalInts(std::initializer_list<std::int64_t> values) : optional(Dims(values)) {}
  OptionalInts(std::nullopt_t) {}
  OptionalInts(const std::optional<Dims>& values) : optional(values) {}
  OptionalInts(const Dims& values) : optional(values) {}
  OptionalInts(const std::vector<std::int64_t>& values) : optional(Dims(values)) {}
  template <std::integral I>
    requires(!std::same_as<I, bool>)
  OptionalInts(I value) : optional(Dims{static_cast<std::int64_t>(value)}) {}
};

/// "[2, 3]"
std::string to_string(const Dims& dims);

}  // namespace ops
