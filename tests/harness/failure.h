#pragma once

#include <stdexcept>
#include <string>

namespace ops::test {

/// What a check throws. It is not an `ops::Error`, so it never passes for an expected refusal.
class Failure : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// Runs `body`, and puts `context` in front of its failure.
template <class Body>
void within(const std::string& context, const Body& body) {
  try {
    body();
  } catch (const Failure& failure) {
    throw Failure(context + ": " + failure.what());
  }
}

}  // namespace ops::test
