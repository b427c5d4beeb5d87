#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <vector>

#include "ops/runtime/by_name.h"
#include "tests/harness/compare.h"
#include "tests/harness/operator_tests.h"

namespace ops::test {

/// What PyTorch, Paddle or a spec's example says that a call gives.
struct Reference {
  bool raises = false;
  std::vector<Expected> results;
  /// Replaces the tolerance that the harness would choose.
  std::function<Tolerance(DType)> tolerance;
};

/// One call, with its tensors on the CPU.
struct Case {
  const Operator* op = nullptr;
  /// Its `_out` and in-place forms, and its other names.
  std::vector<const Operator*> forms;
  Values values = Values::accumulated;
  Keywords arguments;
  std::optional<Reference> reference;
};

/// Checks the case against its reference and against every property, or throws a Failure. Returns
/// false if the operator refused the arguments, as it may where the reference does or is absent.
bool check_case(const Case& test_case, Device device);

}  // namespace ops::test
