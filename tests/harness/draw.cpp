#include "tests/harness/draw.h"

#include <cmath>
#include <numeric>

namespace ops::test {
namespace {

/// SplitMix64, scaled to [0, 1).
double next_fraction(std::uint64_t& state) {
  std::uint64_t bits = state += 0x9e3779b97f4a7c15U;
  bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9U;
  bits = (bits ^ (bits >> 27)) * 0x94d049bb133111ebU;
  return static_cast<double>((bits ^ (bits >> 31)) >> 11) * 0x1p-53;
}

Range usual_range(DType dtype) {
  if (dtype == DType::b8) return {0, 2};
  if (dtype == DType::u8) return {0, 9};
  return is_integer(dtype) ? Range{-9, 9} : Range{-4, 4};
}

}  // namespace

std::vector<Scalar> draw(DType dtype, std::int64_t count, std::uint64_t seed,
                         std::optional<Range> range) {
  const Range bounds = range.value_or(usual_range(dtype));
  const auto next = [&] { return bounds.low + (bounds.high - bounds.low) * next_fraction(seed); };
  std::vector<Scalar> values;
  for (std::int64_t index = 0; index < count; ++index) {
    const double value = next();
    if (is_complex(dtype)) {
      values.emplace_back(Complex<double>{value, next()});
    } else if (is_floating(dtype)) {
      values.emplace_back(value);
    } else {
      const auto whole = static_cast<std::int64_t>(std::floor(value));
      values.emplace_back(whole == 0 && !range && is_integer(dtype) ? 9 : whole);
    }
  }
  return values;
}

std::vector<Scalar> made_distinct(const std::vector<Scalar>& drawn, const Dims& shape,
                                  std::size_t axis, Range range) {
  const auto low = static_cast<std::int64_t>(range.low);
  const auto width = static_cast<std::int64_t>(range.high) - low;
  std::int64_t step = width * 5 / 8;
  while (std::gcd(step, width) != 1) ++step;
  std::int64_t inner = 1;
  for (std::size_t later = axis + 1; later < shape.size(); ++later) inner *= shape[later];

  std::vector<Scalar> values;
  for (std::int64_t position = 0; position < std::ssize(drawn); ++position) {
    const std::int64_t along = position / inner % shape[axis];
    const double start = std::floor(drawn[position - along * inner].to<double>());
    values.emplace_back(low + (static_cast<std::int64_t>(start) - low + along * step) % width);
  }
  return values;
}

std::uint32_t crc32(std::string_view bytes) {
  std::uint32_t crc = ~0U;
  for (const char byte : bytes) {
    crc ^= static_cast<unsigned char>(byte);
    for (int bit = 0; bit < 8; ++bit) crc = (crc >> 1) ^ ((crc & 1U) * 0xedb88320U);
  }
  return ~crc;
}

}  // namespace ops::test
