#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <variant>
#include <vector>

#include "ops/runtime/generator.h"
#include "ops/runtime/tensor.h"

// Calling operators by name with untyped values. The C interface, the `ops` command and the
// generated tests use this; no typed call goes through it.
namespace ops {

/// The only layout there is, as a value for aten's `layout` argument.
struct Strided {};

/// An argument or a result. `std::monostate` is None; every plain number and bool is a Scalar.
struct Value : std::variant<std::monostate, Tensor, Scalar, std::string, DType, Device,
                            MemoryFormat, Strided, std::vector<Value>, Generator> {
  using variant::variant;
};

/// A list of tensors or numbers as one value.
template <class List>
Value list_value(const List& list) {
  return std::vector<Value>(list.begin(), list.end());
}

using Keywords = std::vector<std::pair<std::string, Value>>;

enum class ValueType : std::uint8_t {
  tensor,
  scalar,
  integer,
  floating,
  boolean,
  string,
  dtype,
  device,
  layout,
  memory_format,
  generator,
};

struct Parameter {
  const char* name;
  ValueType type;
  bool is_list = false;
  /// N of `int[N]`, which also takes one bare integer; otherwise 0.
  int list_size = 0;
  bool is_optional = false;
  bool has_default = false;
  bool keyword_only = false;
  /// The call writes this tensor's elements, or returns the geometry that it is to take.
  bool is_written = false;
  /// A tensor may stand for the number or the list, and is read on the host.
  bool accepts_tensor = false;
  /// An element of the list may be None.
  bool has_optional_elements = false;
};

struct Result {
  const char* name;
  /// The parameter that this result is (in-place and `_out`) or is a view of; otherwise -1.
  int aliases = -1;
};

class Arguments;

/// One callable name, such as `aten.mean.dim`, `phi.add` or `legacy.elementwise_add`.
struct Operator {
  const char* name;
  /// As its catalogue writes it.
  const char* signature;
  /// The spec entry, its family, and its skeleton ("map", "reduce", ...).
  const char* entry;
  const char* family;
  const char* skeleton;
  /// What `ops describe` prints below those.
  const char* description;
  /// Whether the entry names a hand-written function of its own.
  bool hand_written;
  std::span<const Parameter> parameters;
  std::span<const Result> results;
  std::vector<Value> (*invoke)(const Arguments&);

  /// Matches arguments to parameters as Python does, checks their types, and calls.
  std::vector<Value> call(std::span<const Value> positional, const Keywords& keywords = {}) const;
};

/// A call's arguments in parameter order, already checked against the parameters' types.
class Arguments {
 public:
  /// Null for an argument that was left out.
  explicit Arguments(std::vector<const Value*> values) : values_(std::move(values)) {}

  /// `T` is Tensor, Scalar, std::int64_t, double, bool, std::string, DType, Device, MemoryFormat,
  /// Generator, Dims, a std::vector of Tensor, std::optional<Tensor>, double, bool, Scalar or
  /// std::string, or a std::optional of one of those, which is empty for None and when left out.
  template <class T>
  T get(std::size_t index) const;

  template <class T>
  T get(std::size_t index, T fallback) const {
    return values_[index] != nullptr ? get<T>(index) : std::move(fallback);
  }

 private:
  std::vector<const Value*> values_;
};

/// Every implemented operator, sorted by name. The generated table defines it.
std::span<const Operator* const> operators();

/// Null when no operator has this name.
const Operator* find_operator(std::string_view name);

}  // namespace ops
