#pragma once

#include "ops/runtime/error.h"

namespace ops {

/// What an earlier kernel on the stream reported, such as an index out of range. The call that
/// throws it is not at fault.
class KernelFault : public Error {
 public:
  explicit KernelFault(const Error& error) : Error(error) {}
};

}  // namespace ops
