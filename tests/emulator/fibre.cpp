#include "tests/emulator/fibre.h"

#include <sanitizer/asan_interface.h>
#include <sanitizer/common_interface_defs.h>
#include <sys/mman.h>
#include <ucontext.h>

#include <new>

namespace ops::emulator {
namespace {

/// Untouched pages cost nothing, and a sanitizer's report is written on this stack.
constexpr std::size_t kStackBytes = std::size_t{256} << 10;
/// Below the stack, and inaccessible; a whole page whatever the page size.
constexpr std::size_t kGuardBytes = std::size_t{64} << 10;

Fibre* running = nullptr;

// The compiler must not see that these never return, or the sanitizer would forget the red zones
// of the stack that is left.
[[gnu::noipa, gnu::no_sanitize_address]] void jump(void** registers) {
  __builtin_longjmp(registers, 1);
}

[[gnu::noipa, gnu::no_sanitize_address]] void switch_stacks(void** save, void** restore) {
  if (__builtin_setjmp(save) == 0) jump(restore);
}

[[gnu::noipa, gnu::no_sanitize_address]] void switch_to_context(void** save,
                                                                const ucontext_t& context) {
  if (__builtin_setjmp(save) == 0) setcontext(&context);
}

}  // namespace

Fibre::Fibre(void (*entry)())
    : entry_(entry),
      mapping_(static_cast<char*>(mmap(nullptr, kGuardBytes + kStackBytes, PROT_READ | PROT_WRITE,
                                       MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0))) {
  if (mapping_ == MAP_FAILED) throw std::bad_alloc();
  mprotect(mapping_, kGuardBytes, PROT_NONE);
}

Fibre::~Fibre() {
  __asan_unpoison_memory_region(mapping_ + kGuardBytes, kStackBytes);
  munmap(mapping_, kGuardBytes + kStackBytes);
}

void Fibre::resume() {
  running = this;
  void* fake_stack = nullptr;
  __sanitizer_start_switch_fiber(&fake_stack, mapping_ + kGuardBytes, kStackBytes);
  if (started_) {
    switch_stacks(caller_.data(), own_.data());
  } else {
    enter_for_the_first_time();
  }
  __sanitizer_finish_switch_fiber(fake_stack, nullptr, nullptr);
}

void Fibre::suspend() {
  Fibre& self = *running;
  void* fake_stack = nullptr;
  __sanitizer_start_switch_fiber(&fake_stack, self.caller_stack_, self.caller_stack_bytes_);
  switch_stacks(self.own_.data(), self.caller_.data());
  __sanitizer_finish_switch_fiber(fake_stack, &self.caller_stack_, &self.caller_stack_bytes_);
}

void Fibre::start() {
  __sanitizer_finish_switch_fiber(nullptr, &running->caller_stack_, &running->caller_stack_bytes_);
  running->entry_();
}

void Fibre::enter_for_the_first_time() {
  started_ = true;
  ucontext_t context;
  getcontext(&context);
  context.uc_stack.ss_sp = mapping_ + kGuardBytes;
  context.uc_stack.ss_size = kStackBytes;
  context.uc_link = nullptr;
  makecontext(&context, start, 0);
  switch_to_context(caller_.data(), context);
}

}  // namespace ops::emulator
