#pragma once

#include <string>

#include "ops/runtime/detail/fail.h"

namespace ops::detail {

bool logs_plans();

/// Logs "#<call> <operator>: <step>".
void write_step(const std::string& step);

/// Tells the plan log, if there is one, of a step of the current call. Parts are as in `fail`.
template <class... Parts>
void log_step(const Parts&... parts) {
  if (!logs_plans()) return;
  [&]() __attribute__((cold, noinline)) {
    std::string step;
    ((step += describe(parts)), ...);
    write_step(step);
  }();
}

}  // namespace ops::detail
