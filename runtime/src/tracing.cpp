#include "ops/runtime/tracing.h"

#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <memory>
#include <mutex>
#include <string_view>

#include "call_tracing.h"
#include "operator_name.h"
#include "ops/runtime/detail/plan_log.h"
#include "ops/runtime/detail/vendor_library.h"

#if OPS_WITH_CUDA_LIBRARIES
#include <nvtx3/nvToolsExt.h>
#endif

namespace ops {
namespace {

enum Switch : unsigned { kEnvironmentUnread = 1, kPlans = 2, kRanges = 4 };

struct Log {
  /// Held while a line is written. Recursive, since the log may replace itself.
  std::recursive_mutex mutex;
  std::shared_ptr<const PlanLog> write = std::make_shared<PlanLog>(
      [](const std::string& line) { std::fprintf(stderr, "%s\n", line.c_str()); });
  std::uint64_t calls = 0;
};

Log& plan_log() {
  static auto& instance = *new Log;
  return instance;
}

/// Given at the call's first step, and 0 before it.
thread_local std::uint64_t call_number = 0;
thread_local int pauses = 0;

bool is_set(const char* variable) {
  const char* value = std::getenv(variable);
  return value != nullptr && *value != '\0' && std::string_view(value) != "0";
}

[[gnu::noinline]] unsigned switches() {
  unsigned known = detail::tracing_switches.load(std::memory_order_relaxed);
  if (known != kEnvironmentUnread) return known;
  const unsigned wanted = (is_set("OPS_LOG_PLANS") ? kPlans : 0U) |
                          (OPS_WITH_CUDA_LIBRARIES && is_set("OPS_NVTX") ? kRanges : 0U);
  return detail::tracing_switches.compare_exchange_strong(known, wanted) ? wanted : known;
}

void turn(Switch which, bool on) {
  switches();
  if (on) {
    detail::tracing_switches |= which;
  } else {
    detail::tracing_switches &= ~static_cast<unsigned>(which);
  }
}

}  // namespace

void set_plan_log(PlanLog log) {
  const std::scoped_lock lock(plan_log().mutex);
  turn(kPlans, log != nullptr);
  plan_log().write = std::make_shared<PlanLog>(std::move(log));
}

void set_nvtx_ranges(bool on) {
  if (on && !OPS_WITH_CUDA_LIBRARIES) {
    detail::fail("set_nvtx_ranges: libops was built without CUDA, which has NVTX");
  }
  turn(kRanges, on);
}

namespace detail {

constinit std::atomic<unsigned> tracing_switches = kEnvironmentUnread;

bool begin_traced_call(const char* name) {
  call_number = 0;
  if (name == nullptr || (switches() & kRanges) == 0) return false;
#if OPS_WITH_CUDA_LIBRARIES
  nvtxRangePushA(name);
#endif
  return true;
}

void end_traced_call() {
#if OPS_WITH_CUDA_LIBRARIES
  nvtxRangePop();
#endif
}

PlanLogPause::PlanLogPause() { ++pauses; }
PlanLogPause::~PlanLogPause() { --pauses; }

bool logs_plans() {
  if (tracing_switches.load(std::memory_order_relaxed) == 0) return false;
  return (switches() & kPlans) != 0 && pauses == 0 && current_operator_name() != nullptr;
}

void write_step(const std::string& step) {
  Log& log = plan_log();
  const std::scoped_lock lock(log.mutex);
  const std::shared_ptr<const PlanLog> write = log.write;
  if (!logs_plans()) return;
  if (call_number == 0) call_number = ++log.calls;
  const PlanLogPause own_calls_unlogged;
  (*write)('#' + describe(call_number) + ' ' + current_operator_name() + ": " + step);
}

}  // namespace detail
}  // namespace ops
