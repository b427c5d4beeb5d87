#pragma once

#include <atomic>

// What the outermost `OperatorScope` does for the plan log and for profilers.
namespace ops::detail {

/// 0 once it is known that neither is on, so that a call then pays for one load.
extern constinit std::atomic<unsigned> tracing_switches;

/// Gives whether `end_traced_call` must follow.
bool begin_traced_call(const char* name);
void end_traced_call();

/// Keeps this thread's steps out of the plan log while it lives.
class PlanLogPause {
 public:
  PlanLogPause();
  ~PlanLogPause();
  PlanLogPause(const PlanLogPause&) = delete;
  PlanLogPause& operator=(const PlanLogPause&) = delete;
};

}  // namespace ops::detail
