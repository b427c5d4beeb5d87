#pragma once

#include <algorithm>
#include <atomic>
#include <cstdint>
#include <map>
#include <mutex>
#include <string>

namespace ops::torch_backend {

/// What became of one operator's calls. Any thread may count.
class Tally {
 public:
  void count_served() { served_.fetch_add(1, std::memory_order_relaxed); }

  void count_passed_on(const std::string& reason) {
    const std::scoped_lock lock(mutex_);
    // A refusal names shapes and values, so there could be any number of them.
    constexpr std::size_t kMostReasons = 8;
    const bool fits = passed_on_.size() < kMostReasons || passed_on_.contains(reason);
    ++passed_on_[fits ? reason : "other reasons"];
  }

  void clear() {
    const std::scoped_lock lock(mutex_);
    served_ = 0;
    passed_on_.clear();
  }

  /// Lines of the name, a count and a reason, between tabs. Served calls have no reason.
  std::string lines(const std::string& name) const {
    const std::scoped_lock lock(mutex_);
    std::string text;
    const auto add = [&](std::int64_t count, std::string reason) {
      std::ranges::replace(reason, '\n', ' ');
      if (count > 0) text += name + '\t' + std::to_string(count) + '\t' + reason + '\n';
    };
    add(served_, "");
    for (const auto& [reason, count] : passed_on_) add(count, reason);
    return text;
  }

 private:
  std::atomic<std::int64_t> served_ = 0;
  mutable std::mutex mutex_;
  std::map<std::string, std::int64_t> passed_on_;
};

}  // namespace ops::torch_backend
