#pragma once

#include <cstddef>
#include <span>

#include "ops/runtime/by_name.h"

// What a generated table of names has besides `operators()`, for the `ops` command.
namespace ops::detail {

/// Paddle's legacy names whose operators have no signature in its op_info.
std::span<const char* const> names_without_signature();

}  // namespace ops::detail

/// Only in the module of a user's own operators. Null past the last one.
extern "C" const ops::Operator* ops_own_operator_at(std::size_t index);
