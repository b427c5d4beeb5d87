#pragma once

#include <array>
#include <cstddef>

namespace ops::emulator {

/// A function with a stack of its own, which can stop and go on later. AddressSanitizer is told of
/// every switch. A switch makes no system call, unlike `swapcontext`.
class Fibre {
 public:
  /// `entry` starts at the first `resume`, and never returns.
  explicit Fibre(void (*entry)());
  ~Fibre();
  Fibre(const Fibre&) = delete;
  Fibre& operator=(const Fibre&) = delete;

  /// Runs the fibre until it calls `suspend`. Not from another fibre.
  void resume();
  /// From the running fibre: goes back to whoever resumed it.
  static void suspend();

 private:
  /// What `__builtin_setjmp` saves.
  using Registers = std::array<void*, 5>;

  static void start();
  void enter_for_the_first_time();

  void (*entry_)();
  char* mapping_;
  bool started_ = false;
  Registers own_{};
  Registers caller_{};
  const void* caller_stack_ = nullptr;
  std::size_t caller_stack_bytes_ = 0;
};

}  // namespace ops::emulator
