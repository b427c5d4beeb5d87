#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "ops/runtime/dims.h"
#include "ops/runtime/scalar.h"

// Seeded inputs. codegen/cases/draw.py gives the same values, so recordings hold results only.
namespace ops::test {

/// From `low` up to, but not including, `high`.
struct Range {
  double low;
  double high;
};

/// Without a range: floats in [-4, 4), and integers from -9 (0 if unsigned) to 9 but never 0.
std::vector<Scalar> draw(DType dtype, std::int64_t count, std::uint64_t seed,
                         std::optional<Range> range = std::nullopt);

/// Each line along `axis` starts at its drawn value, and steps round the range without coming back.
std::vector<Scalar> made_distinct(const std::vector<Scalar>& drawn, const Dims& shape,
                                  std::size_t axis, Range range);

/// zlib's CRC-32.
std::uint32_t crc32(std::string_view bytes);

}  // namespace ops::test
