#pragma once

#include <atomic>

// A libnccl.so.2 that moves nothing. Its communicators are non-blocking, and stand for ranks whose
// peers are slow, absent or broken.
namespace mock_nccl {

inline constexpr int kSuccess = 0;
inline constexpr int kRemoteError = 6;
inline constexpr int kInProgress = 7;

struct State {
  /// The poll at which a call ends, and what it comes to.
  std::atomic<int> polls = 1;
  std::atomic<int> outcome = kSuccess;
  /// Calls made while another was in progress, on a freed communicator, or with a bad config.
  std::atomic<int> misuses = 0;
  std::atomic<int> aborts = 0;
  std::atomic<int> destructions = 0;
  std::atomic<int> polls_left = 0;
};

State& state();

/// The calls that would have moved data, a line for each, since this was last asked.
const char* take_calls();

}  // namespace mock_nccl
