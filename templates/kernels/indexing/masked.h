#pragma once

#include <cstdint>
#include <optional>

#include "kernels/common/operand.h"
#include "kernels/layout/copy.h"  // Programs get `packed` from this header too.

// Operators that go through a mask's true elements in row-major order.
namespace ops::kernels {

/// One row of coordinates for each element that is not zero. A host read, unless the caller gives
/// the number of rows: then too few are a fault, and those left over hold -1.
void nonzero(Output& out, const Operand& input, std::optional<std::int64_t> rows = std::nullopt);

/// The elements of `table` where `mask` is true, after the two broadcast. A host read.
void gather_masked(Output& out, const Operand& table, const Operand& mask);

/// A copy of `table` whose elements where `mask` is true take those of `values` in turn.
void scatter_masked(Output& out, const Operand& table, const Operand& mask, const Operand& values);

/// Ends a call on `meta` whose arguments are checked.
[[noreturn]] void fail_without_data();

}  // namespace ops::kernels
