#pragma once

#include <cstdint>

namespace ops::detail {

/// What a kernel can report instead of trapping.
enum class Fault : std::uint32_t {
  none,
  integer_division_by_zero,
  index_out_of_range,
  invalid_distribution,
};

[[noreturn]] void throw_fault(Fault fault);

}  // namespace ops::detail
