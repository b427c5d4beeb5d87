#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <variant>
#include <vector>

#include "ops/runtime.h"

namespace ops::command {

/// The values that a tensor may be given.
enum class Contents : std::uint8_t {
  any,
  /// Uniform in [0, limit).
  indices,
  /// Rising evenly from 0 to below `limit`, as the offsets of bags do.
  ascending,
  /// Uniform in [0, 1).
  probabilities,
  /// As any, divided by `limit`.
  small,
};

/// `T([64, 128], f16, stride=(1, 64))`: a tensor without values.
struct TensorLiteral {
  Dims shape;
  DType dtype;
  std::optional<Dims> strides;
  /// These two follow from the operator, and are not written.
  Contents contents = Contents::any;
  std::int64_t limit = 0;
};

/// `torch.strided`, `torch.sparse_coo` and the like, without the prefix.
struct LayoutLiteral {
  std::string name;
};

/// One argument as a row writes it. `std::monostate` is None; a tuple is a list.
struct Literal : std::variant<std::monostate, Scalar, std::string, TensorLiteral, DType, Device,
                              LayoutLiteral, MemoryFormat, std::vector<Literal>> {
  using variant::variant;
};

struct Call {
  std::vector<Literal> positional;
  std::vector<std::pair<std::string, Literal>> keywords;
};

inline constexpr std::size_t kMaxCallBytes = std::size_t{1} << 20;
inline constexpr int kMaxNesting = 16;
inline constexpr std::size_t kMaxKeywords = 256;

/// Reads `((positional...), {'keyword': value, ...})`. The text looks like Python, but only
/// literals are understood and nothing is evaluated. Throws `Error` with the cause.
Call parse_call(std::string_view text);

}  // namespace ops::command
