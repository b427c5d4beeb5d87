#pragma once

namespace ops::detail {

/// Runs clean-up for a destructor, which has nobody to report to, and says whether it worked. What
/// fails here is a context that is lost or being torn down, and the next call reports that.
template <class Action>
bool never_throw(const Action& action) noexcept {
  try {
    action();
    return true;
  } catch (...) {
    return false;
  }
}

}  // namespace ops::detail
