#pragma once

#include <stdexcept>

namespace ops {

/// The one exception that libops throws. The message names the operator, argument and values.
class Error : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

}  // namespace ops
