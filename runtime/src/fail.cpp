#include "ops/runtime/detail/fail.h"

#include <array>
#include <charconv>

#include "operator_name.h"

namespace ops::detail {
namespace {

thread_local const char* operator_name = nullptr;

}  // namespace

OperatorScope::OperatorScope(const char* name) : outermost_(operator_name == nullptr) {
  if (outermost_) operator_name = name;
}

OperatorScope::~OperatorScope() {
  if (outermost_) operator_name = nullptr;
}

const char* current_operator_name() { return operator_name; }

void throw_error(const std::string& message) {
  throw Error(operator_name != nullptr ? operator_name + (": " + message) : message);
}

std::string format_double(double value) {
  if (value != value) return "nan";
  std::array<char, 32> buffer{};
  std::string text(buffer.data(), std::to_chars(buffer.begin(), buffer.end(), value).ptr);
  // 2.0 must not read as the integer 2: the two promote differently.
  if (text.find_first_not_of("-0123456789") == std::string::npos) text += ".0";
  return text;
}

}  // namespace ops::detail
