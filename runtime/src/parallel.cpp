#include "ops/runtime/detail/parallel.h"

#include <pthread.h>
#include <sched.h>

#include <algorithm>
#include <condition_variable>
#include <exception>
#include <mutex>
#include <thread>
#include <vector>

#include "call_tracing.h"
#include "never_throw.h"
#include "operator_name.h"
#include "ops/runtime/detail/fail.h"
#include "ops/runtime/detail/plan_log.h"

namespace ops::detail {
namespace {

constexpr int kMaxThreads = 16;
/// More ranges than threads, so that one slow thread does not hold up the call.
constexpr std::int64_t kRangesPerThread = 4;

using Body = std::function<void(std::int64_t, std::int64_t)>;

thread_local bool inside_loop = false;

/// One call of `parallel_for`. The pool's mutex guards the fields that change.
struct Loop {
  const Body* body;
  const char* operator_name;
  std::int64_t count;
  std::int64_t step;
  std::int64_t next = 0;
  int running = 0;
  std::exception_ptr error = nullptr;
};

int usable_cores() {
  cpu_set_t cores;
  if (sched_getaffinity(0, sizeof(cores), &cores) == 0) return CPU_COUNT(&cores);
  return static_cast<int>(std::thread::hardware_concurrency());
}

/// Its workers are detached and it is never destroyed, so that exit has nothing to wait for.
class Pool {
 public:
  void run(std::int64_t count, std::int64_t grain, const Body& body) {
    std::unique_lock lock(mutex_);
    if (threads_ == 0) start_workers();
    const std::int64_t step = std::max(grain, ((count - 1) / (threads_ * kRangesPerThread)) + 1);
    Loop loop{&body, current_operator_name(), count, step};
    open_loops_.push_back(&loop);
    work_arrived_.notify_all();
    // The caller works too, so a loop ends even while the workers are busy with another's.
    while (loop.next < loop.count) run_range(loop, lock);
    range_finished_.wait(lock, [&loop] { return loop.running == 0; });
    if (loop.error) std::rethrow_exception(loop.error);
  }

 private:
  void start_workers() {
    const int wanted = std::min(usable_cores(), kMaxThreads);
    const auto start = [this] { std::thread([this] { work(); }).detach(); };
    threads_ = 1;
    while (threads_ < wanted && never_throw(start)) ++threads_;
  }

  [[noreturn]] void work() {
    std::unique_lock lock(mutex_);
    while (true) {
      work_arrived_.wait(lock, [this] { return !open_loops_.empty(); });
      run_range(*open_loops_.front(), lock);
    }
  }

  void run_range(Loop& loop, std::unique_lock<std::mutex>& lock) {
    const std::int64_t begin = loop.next;
    const std::int64_t end = begin + std::min(loop.step, loop.count - begin);
    advance(loop, end);
    ++loop.running;
    lock.unlock();
    std::exception_ptr error = call(loop, begin, end);
    lock.lock();
    if (error && !loop.error) {
      loop.error = std::move(error);
      advance(loop, loop.count);
    }
    if (--loop.running == 0) range_finished_.notify_all();
  }

  void advance(Loop& loop, std::int64_t next) {
    loop.next = next;
    if (next == loop.count) std::erase(open_loops_, &loop);
  }

  static std::exception_ptr call(const Loop& loop, std::int64_t begin, std::int64_t end) {
    const OperatorScope scope(loop.operator_name);
    const PlanLogPause pause;
    std::exception_ptr error;
    inside_loop = true;
    try {
      (*loop.body)(begin, end);
    } catch (...) {
      error = std::current_exception();
    }
    inside_loop = false;
    return error;
  }

  std::mutex mutex_;
  std::condition_variable work_arrived_;
  std::condition_variable range_finished_;
  std::vector<Loop*> open_loops_;
  int threads_ = 0;
};

Pool& pool() {
  static Pool* instance = [] {
    // A forked child has none of the workers, and one of them may have held the mutex.
    pthread_atfork(nullptr, nullptr, [] { instance = new Pool; });
    return new Pool;
  }();
  return *instance;
}

}  // namespace

void parallel_for(std::int64_t count, std::int64_t grain, const Body& body) {
  if (count <= 0) return;
  log_step("cpu loop of ", count, count <= grain ? ", on this thread" : ", on the thread pool");
  if (count <= grain || inside_loop) {
    body(0, count);
  } else {
    pool().run(count, grain, body);
  }
}

}  // namespace ops::detail
