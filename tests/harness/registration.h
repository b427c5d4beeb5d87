#pragma once

#include <functional>
#include <string>

#include "ops/runtime/device.h"

namespace ops::test {

/// Adds the tests `<suite>.<name>/cpu`, `/cuda` and `/meta`.
void add_device_tests(const std::string& suite, const std::string& name,
                      const std::function<void(Device)>& body);

}  // namespace ops::test
