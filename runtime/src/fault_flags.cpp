#include "fault_flags.h"

#include <algorithm>
#include <atomic>
#include <limits>
#include <map>
#include <mutex>
#include <span>

#include "ops/runtime/detail/fail.h"
#include "ops/runtime/kernel_fault.h"
#include "stream_order.h"

namespace ops::detail {
namespace {

constexpr std::size_t kFlagsPerPage = 1024;
constexpr std::uint64_t kGraphsId = std::numeric_limits<std::uint64_t>::max();

/// Only a stream that runs a kernel which may fault gets a flag. It is never taken back: nothing
/// tells us that the program has destroyed a stream, or that a graph has run for the last time.
struct Flags {
  std::mutex mutex;
  std::map<StreamKey, Fault*> by_stream;
  std::span<Fault> unused;
};

Flags& flags() {
  static auto& instance = *new Flags;
  return instance;
}

constinit std::atomic<std::size_t> flag_count = 0;

/// The flags that one stream watches, either of which may be null.
struct Watched {
  StreamKey key{-1, 0};
  std::size_t flag_count = 0;
  Fault* own = nullptr;
  Fault* graphs = nullptr;
};

/// Each thread remembers its latest answer, so that the usual call takes no lock.
Watched watched_by(const StreamKey& key) {
  thread_local Watched latest;
  if (latest.key != key || latest.flag_count != flag_count) {
    const std::scoped_lock lock(flags().mutex);
    const auto find = [](const StreamKey& wanted) {
      const auto found = flags().by_stream.find(wanted);
      return found != flags().by_stream.end() ? found->second : nullptr;
    };
    latest = {key, flag_count, find(key), find({key.first, kGraphsId})};
  }
  return latest;
}

Fault* add_flag(const StreamKey& key) {
  Flags& all = flags();
  const std::scoped_lock lock(all.mutex);
  if (all.unused.empty()) {
    void* page = driver::allocate_pinned(kFlagsPerPage * sizeof(Fault));
    if (page == nullptr) fail("out of memory: cannot allocate pinned memory for fault flags");
    all.unused = {static_cast<Fault*>(page), kFlagsPerPage};
    std::ranges::fill(all.unused, Fault::none);
  }
  const auto [entry, added] = all.by_stream.try_emplace(key, all.unused.data());
  if (added) all.unused = all.unused.subspan(1);
  flag_count = all.by_stream.size();
  return entry->second;
}

const char* name_of(Fault fault) {
  if (fault == kAbortedCollective) return "NCCL failed or timed out, and was aborted,";
  switch (fault) {
    case Fault::integer_division_by_zero: return "integer division by zero";
    case Fault::index_out_of_range: return "index out of range";
    case Fault::invalid_distribution: return "probability or other parameter out of range";
    default: return "unknown fault";
  }
}

void throw_if_set(Fault* flag, driver::StreamHandle stream, const char* culprit) {
  if (flag == nullptr || std::atomic_ref(*flag).load() == Fault::none) return;
  // The kernel may still be running, and would set the flag again after it was cleared.
  driver::synchronize_stream(stream);
  const Fault fault = std::atomic_ref(*flag).exchange(Fault::none);
  if (fault == Fault::none) return;
  try {
    fail(name_of(fault), " in ", culprit);
  } catch (const Error& error) {
    throw KernelFault(error);
  }
}

}  // namespace

void throw_fault(Fault fault) { fail(name_of(fault)); }

Fault* fault_flag_of(driver::StreamHandle stream, Device device) {
  const StreamKey key =
      driver::capture_id(stream) ? StreamKey{device.index(), kGraphsId} : key_of(stream, device);
  Fault* flag = watched_by(key).own;
  return flag != nullptr ? flag : add_flag(key);
}

void throw_reported_fault(driver::StreamHandle stream, Device device) {
  if (flag_count == 0) return;
  const Watched watched = watched_by(key_of(stream, device));
  throw_if_set(watched.own, stream, "an earlier operator on this stream");
  throw_if_set(watched.graphs, stream, "a replayed CUDA graph");
}

}  // namespace ops::detail
