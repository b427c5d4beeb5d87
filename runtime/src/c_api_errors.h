#pragma once

#include <exception>

#include "ops/c_api.h"

namespace ops::c_api {

/// Keeps the message for `ops_last_error`.
ops_status report(const char* message) noexcept;

template <class Body>
ops_status guarded(const Body& body) noexcept {
  try {
    body();
    return OPS_OK;
  } catch (const std::exception& error) {
    return report(error.what());
  } catch (...) {
    return report("an allocator callback threw an exception");
  }
}

}  // namespace ops::c_api
