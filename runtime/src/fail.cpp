#include "ops/runtime/detail/fail.h"

#include <array>
#include <charconv>
#include <utility>

#include "call_tracing.h"
#include "operator_name.h"

namespace ops::detail {
namespace {

struct Call {
  const char* name = nullptr;
  bool is_traced = false;
};

thread_local constinit Call call;

}  // namespace

OperatorScope::OperatorScope(const char* name) : outermost_(call.name == nullptr) {
  if (!outermost_) return;
  call = {name, tracing_switches.load(std::memory_order_relaxed) != 0 && begin_traced_call(name)};
}

OperatorScope::~OperatorScope() {
  if (outermost_ && std::exchange(call, {}).is_traced) end_traced_call();
}

const char* current_operator_name() { return call.name; }

void throw_error(const std::string& message) {
  throw Error(call.name != nullptr ? call.name + (": " + message) : message);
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
