#pragma once

#include <string>
#include <string_view>
#include <type_traits>

#include "ops/runtime/error.h"

namespace ops::detail {

/// Names the operator in every error thrown on this thread while it lives. The outermost scope
/// wins, so a composed operator reports its own name.
class OperatorScope {
 public:
  explicit OperatorScope(const char* name);
  ~OperatorScope();
  OperatorScope(const OperatorScope&) = delete;
  OperatorScope& operator=(const OperatorScope&) = delete;

 private:
  bool outermost_;
};

/// Throws `Error("<operator>: <message>")`.
[[noreturn]] void throw_error(const std::string& message);

std::string format_double(double value);

/// Text, numbers, and anything with a `to_string` of its own.
template <class Part>
std::string describe(const Part& part) {
  if constexpr (std::is_convertible_v<Part, std::string_view>) {
    return std::string(std::string_view(part));
  } else if constexpr (std::is_same_v<Part, bool>) {
    return part ? "true" : "false";
  } else if constexpr (std::is_integral_v<Part>) {
    return std::to_string(part);
  } else if constexpr (std::is_floating_point_v<Part>) {
    return format_double(part);
  } else {
    return to_string(part);
  }
}

template <class... Parts>
[[noreturn, gnu::cold, gnu::noinline]] void fail(const Parts&... parts) {
  std::string message;
  ((message += describe(parts)), ...);
  throw_error(message);
}

}  // namespace ops::detail
