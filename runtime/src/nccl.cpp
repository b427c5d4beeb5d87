// NCCL 2.14 or newer. The few declarations here replace its header, so that every build has it.
//
// A call on a non-blocking communicator returns before NCCL has queued its kernel, and is polled
// until then. The kernel may wait for the other ranks in turn, so a thread watches for its end.
#include <dlfcn.h>
#include <unistd.h>

#include <atomic>
#include <chrono>
#include <climits>
#include <cstdlib>
#include <limits>
#include <mutex>
#include <thread>
#include <vector>

#include "device_scope.h"
#include "fault_flags.h"
#include "never_throw.h"
#include "ops/runtime/detail/fail.h"
#include "ops/runtime/detail/plan_log.h"
#include "ops/runtime/detail/transport.h"
#include "ops/runtime/detail/vendor_library.h"
#include "stream_order.h"

namespace ops::detail {
namespace {

using driver::StreamHandle;

constexpr const char* kFile = "libnccl.so.2";
constexpr int kSuccess = 0;
constexpr int kInProgress = 7;

/// ncclConfig_t as the first version had it. Later ones give their other fields the defaults.
struct Config {
  std::size_t size = sizeof(Config);
  unsigned magic = 0xcafebeef;
  unsigned version = 21400;
  int blocking = 0;
  /// Padding then, and a field since: this says that it is not set.
  int unset = INT_MIN;
};

/// ncclDataType_t
int type_of(DType dtype) {
  switch (dtype) {
    case DType::i8: return 0;
    case DType::u8: return 1;
    case DType::i32: return 2;
    case DType::i64: return 4;
    case DType::f16: return 6;
    case DType::f32: return 7;
    case DType::f64: return 8;
    case DType::bf16: return 9;
    default: fail("NCCL has no type for ", dtype);
  }
}

/// ncclRedOp_t
int operation_of(Combine combine) {
  switch (combine) {
    case Combine::sum: return 0;
    case Combine::product: return 1;
    case Combine::max: return 2;
    default: return 3;
  }
}

VendorLibrary& library() {
  static auto* const instance = new VendorLibrary(
      "NCCL", {kFile}, "install NVIDIA's libnccl2, or run `pip install nvidia-nccl-cu13`");
  return *instance;
}

/// The arguments must have the types of the function's parameters.
template <class Result = int, class... Arguments>
Result call(const char* function, Arguments... arguments) {
  return reinterpret_cast<Result (*)(Arguments...)>(library().symbol(function))(arguments...);
}

std::string text_of(int status) {
  const std::string detail = call<const char*>("ncclGetLastError", static_cast<ncclComm*>(nullptr));
  return call<const char*>("ncclGetErrorString", status) +
         (detail.empty() ? "" : " (NCCL's last warning: " + detail + ")");
}

void check(int status, const char* function) {
  if (status != kSuccess) fail(function, " failed: ", text_of(status));
}

int ask(const char* question, ncclComm* group) {
  int answer = 0;
  check(call(question, group, &answer), question);
  return answer;
}

int state_of(ncclComm* group) {
  int state = kSuccess;
  const int status = call("ncclCommGetAsyncError", group, &state);
  return status != kSuccess ? status : state;
}

double now() {
  return std::chrono::duration<double>(std::chrono::steady_clock::now().time_since_epoch()).count();
}

/// Whether `is_done` came true in time. Queuing a kernel takes microseconds, so it spins at first.
template <class Test>
bool poll(double seconds, const Test& is_done) {
  constexpr double kSpinning = 0.002;
  const double start = now();
  while (!is_done()) {
    const double waited = now() - start;
    if (waited > seconds) return false;
    if (waited < kSpinning) {
      std::this_thread::yield();
    } else {
      std::this_thread::sleep_for(std::chrono::microseconds(200));
    }
  }
  return true;
}

/// Aborting stops the kernels at once, but then waits for every graph that has captured one and
/// for the GPU's other work. So it has a thread of its own, which is left behind if need be.
void abort_group(ncclComm* group, Device device) {
  constexpr double kPatience = 5;
  const auto is_done = std::make_shared<std::atomic<bool>>(false);
  std::thread([=] {
    never_throw([&] {
      const DeviceScope scope(device);
      call("ncclCommAbort", group);
    });
    *is_done = true;
  }).detach();
  poll(kPatience, [&] { return is_done->load(); });
}

class Nccl;

/// The communicators that the watching thread looks after.
struct Watch {
  std::mutex mutex;
  std::vector<Nccl*> watched;
  bool is_started = false;
  /// CUDA is about to go.
  std::atomic<bool> is_exiting = false;
};

Watch& watch() {
  static auto& instance = *new Watch;
  return instance;
}

void start_watching(Nccl* communicator);

class Nccl final : public Transport {
 public:
  Nccl(const NcclId& id, int rank, int size, Device device, double timeout)
      : Transport(rank, size, device), timeout_(timeout), is_owned_(true) {
    const DeviceScope scope(device);
    Config config;
    finish(call("ncclCommInitRankConfig", &group_, size, id, rank, &config),
           "ncclCommInitRankConfig");
    start_watching(this);
  }

  Nccl(ncclComm* borrowed, double timeout)
      : Transport(ask("ncclCommUserRank", borrowed), ask("ncclCommCount", borrowed),
                  Device::cuda(ask("ncclCommCuDevice", borrowed))),
        timeout_(timeout),
        group_(borrowed) {}

  ~Nccl() override {
    if (!is_owned_ || getpid() != process_) return;
    {
      const std::scoped_lock lock(watch().mutex);
      std::erase(watch().watched, this);
    }
    if (!watch().is_exiting) never_throw([&] { close(); });
  }

  DType combined_as(DType dtype) const override { return dtype == DType::i16 ? DType::i32 : dtype; }

  void all_reduce(const void* in, void* out, Combination each) override {
    run("ncclAllReduce", in, out, counted(each.count), type_of(each.dtype),
        operation_of(each.combine));
  }

  void reduce(const void* in, void* out, Combination each, int root) override {
    run("ncclReduce", in, out, counted(each.count), type_of(each.dtype), operation_of(each.combine),
        root);
  }

  void reduce_scatter(const void* in, void* out, Combination each) override {
    run("ncclReduceScatter", in, out, counted(each.count), type_of(each.dtype),
        operation_of(each.combine));
  }

  void broadcast(const void* in, void* out, std::int64_t bytes, int root) override {
    run("ncclBroadcast", root == rank() ? in : out, out, counted(bytes), type_of(DType::u8), root);
  }

  void all_gather(const void* in, void* out, std::int64_t bytes) override {
    run("ncclAllGather", in, out, counted(bytes), type_of(DType::u8));
  }

  void exchange(std::span<const Message> sent, std::span<const Message> received) override {
    queue("ncclSend and ncclRecv", [&](StreamHandle stream) {
      int failure = call("ncclGroupStart");
      if (failure != kSuccess) return failure;
      const auto add = [&](const char* function, const Message& message) {
        const int status = call(function, message.data, counted(message.bytes), type_of(DType::u8),
                                message.peer, group_, stream);
        if (status != kSuccess && status != kInProgress) failure = status;
      };
      for (const Message& message : sent) add("ncclSend", message);
      for (const Message& message : received) add("ncclRecv", message);
      const int status = call("ncclGroupEnd");
      return failure != kSuccess ? failure : status;
    });
  }

  /// A call that is under way has a deadline of its own.
  void inspect_if_idle() {
    const std::unique_lock lock(mutex_, std::try_to_lock);
    if (!lock || queued_.empty()) return;
    const DeviceScope scope(device());
    inspect();
  }

 private:
  /// A kernel that may not have ended.
  struct Queued {
    const char* function;
    double deadline;
    std::shared_ptr<CUevent_st> end;
    Fault* flag;
  };

  static std::size_t counted(std::int64_t count) { return static_cast<std::size_t>(count); }

  template <class... Arguments>
  void run(const char* function, Arguments... arguments) {
    queue(function,
          [&](StreamHandle stream) { return call(function, arguments..., group_, stream); });
  }

  template <class Start>
  void queue(const char* function, const Start& start) {
    const GpuScope gpu(device());
    const StreamHandle stream = gpu.stream();
    if (is_default_stream(stream) && !is_legacy_stream(stream)) {
      fail("NCCL launches from a thread of its own, so it cannot use cudaStreamPerThread");
    }
    log_step(function, ", as rank ", rank(), " of ", size());
    const bool is_captured = driver::capture_id(stream).has_value();
    Fault* const flag = is_owned_ && !is_captured ? gpu.fault_flag() : nullptr;
    std::unique_lock lock(mutex_);
    inspect();
    expect_usable();
    was_captured_ |= is_captured;
    finish(start(stream), function);
    if (flag == nullptr) return;
    // Recording blocks once the stream is full behind a stuck kernel, which must still be watched.
    lock.unlock();
    Queued queued{function, now() + timeout_, mark(stream), flag};
    lock.lock();
    expect_usable();
    queued_.push_back(std::move(queued));
  }

  void expect_usable() const {
    if (!failure_.empty()) fail("the communicator cannot be used any more: ", failure_);
  }

  /// Waits while a call is in progress. Nothing else may be called or queued until then.
  void finish(int status, const char* function) {
    if (status == kInProgress) {
      poll(timeout_, [&] { return (status = state_of(group_)) != kInProgress; });
    }
    if (status == kSuccess) return;
    give_up(function, status);
    fail(failure_);
  }

  /// Forgets the kernels that have ended, and gives up if one never will.
  void inspect() {
    // Calls on one communicator run in order.
    auto first = queued_.begin();
    while (first != queued_.end() && driver::is_event_done(first->end.get())) ++first;
    if (first != queued_.end()) {
      const int state = state_of(group_);
      if (state != kSuccess && state != kInProgress) return give_up(first->function, state);
      if (now() > first->deadline) return give_up(first->function, kInProgress);
    }
    queued_.erase(queued_.begin(), first);
  }

  void give_up(const char* function, int status) {
    failure_ = std::string(function) + " on rank " + std::to_string(rank()) + " of " +
               std::to_string(size());
    failure_ += status == kInProgress
                    ? " timed out after " + format_double(timeout_) + " s of waiting for the others"
                    : " failed: " + text_of(status);
    if (!is_owned_ || group_ == nullptr) return;
    failure_ += ", so the communicator was aborted";
    // An aborted kernel ends as if it had worked, so its stream must know first.
    for (const Queued& each : queued_) {
      bool has_ended = false;
      never_throw([&] { has_ended = driver::is_event_done(each.end.get()); });
      if (!has_ended) std::atomic_ref(*each.flag).store(kAbortedCollective);
    }
    abort_group(std::exchange(group_, nullptr), device());
    queued_.clear();
  }

  void close() {
    const DeviceScope scope(device());
    // Each kernel has a deadline already.
    poll(std::numeric_limits<double>::infinity(), [&] {
      inspect();
      return queued_.empty();
    });
    // NCCL would wait for the end of every graph that has captured a call.
    if (group_ == nullptr || was_captured_) return;
    finish(call("ncclCommFinalize", group_), "ncclCommFinalize");
    call("ncclCommDestroy", group_);
  }

  double timeout_;
  bool is_owned_ = false;
  pid_t process_ = getpid();
  std::mutex mutex_;
  /// Null once it has been aborted.
  ncclComm* group_ = nullptr;
  std::vector<Queued> queued_;
  bool was_captured_ = false;
  /// Why it cannot be used any more.
  std::string failure_;
};

void keep_watch() {
  while (true) {
    std::this_thread::sleep_for(std::chrono::milliseconds(50));
    const std::scoped_lock lock(watch().mutex);
    if (watch().is_exiting) return;
    for (Nccl* each : watch().watched) never_throw([&] { each->inspect_if_idle(); });
  }
}

void start_watching(Nccl* communicator) {
  const std::scoped_lock lock(watch().mutex);
  if (!watch().is_started) {
    std::thread(keep_watch).detach();
    watch().is_started = true;
    static const pid_t process = getpid();
    std::atexit([] {
      if (getpid() != process) return;
      const std::scoped_lock between_rounds(watch().mutex);
      watch().is_exiting = true;
    });
  }
  watch().watched.push_back(communicator);
}

}  // namespace

std::shared_ptr<Transport> open_nccl(const NcclId& id, int rank, int size, Device device,
                                     double timeout) {
  return std::make_shared<Nccl>(id, rank, size, device, timeout);
}

std::shared_ptr<Transport> borrow_nccl(ncclComm* borrowed, double timeout) {
  if (dlopen(kFile, RTLD_LAZY | RTLD_NOLOAD) == nullptr) {
    fail("the NCCL communicator must be from ", kFile, ", which this process has not loaded");
  }
  if (!poll(timeout, [&] { return state_of(borrowed) != kInProgress; })) {
    fail("the NCCL communicator is still not ready after ", timeout, " s");
  }
  return std::make_shared<Nccl>(borrowed, timeout);
}

}  // namespace ops::detail

ops::NcclId ops::new_nccl_id() {
  const detail::OperatorScope scope("new_nccl_id");
  detail::expect_gpu(Device::cuda());
  NcclId id{};
  detail::check(detail::call("ncclGetUniqueId", &id), "ncclGetUniqueId");
  return id;
}
