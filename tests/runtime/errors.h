#pragma once

#include <gtest/gtest.h>

#include <string_view>

#include "ops/runtime/error.h"

namespace ops::test {

/// Whether `action` throws an `Exception` whose message contains `text`.
template <class Exception = Error, class Action>
testing::AssertionResult throws(const Action& action, std::string_view text) {
  try {
    action();
  } catch (const Exception& error) {
    if (std::string_view(error.what()).find(text) != std::string_view::npos) {
      return testing::AssertionSuccess();
    }
    return testing::AssertionFailure() << "the message is: " << error.what();
  }
  return testing::AssertionFailure() << "nothing was thrown";
}

}  // namespace ops::test

#define EXPECT_ERROR(expression, text) \
  EXPECT_TRUE(::ops::test::throws([&] { static_cast<void>(expression); }, text))
