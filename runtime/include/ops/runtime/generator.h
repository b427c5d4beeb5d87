#pragma once

#include <cstdint>
#include <memory>

namespace ops {

/// Where random operators get their values. Each call of one takes the generator's next sequence,
/// which is the same on every device. Copies share one state, and any thread may use them.
class Generator {
 public:
  /// All that decides the values to come.
  struct State {
    std::uint64_t seed = 0;
    /// How many sequences have been taken.
    std::uint64_t offset = 0;

    friend constexpr bool operator==(State, State) = default;
  };

  explicit Generator(std::uint64_t seed = 0);
  // No move, so that a generator is never empty.
  Generator(const Generator&) = default;
  Generator& operator=(const Generator&) = default;

  /// Starts again from the first sequence of `seed`.
  void manual_seed(std::uint64_t seed) const { set_state({seed, 0}); }
  State state() const;
  void set_state(State state) const;
  /// Gives the state and moves on to the next sequence, as one step.
  State take_sequence() const;

 private:
  struct Shared;

  std::shared_ptr<Shared> shared_;
};

/// The process's generator, for every device. Its seed starts as 0.
const Generator& default_generator();
/// Seeds the default generator.
void manual_seed(std::uint64_t seed);

/// Stands in for the default generator on this thread while it lives.
class GeneratorGuard {
 public:
  explicit GeneratorGuard(const Generator& generator);
  ~GeneratorGuard();
  GeneratorGuard(const GeneratorGuard&) = delete;
  GeneratorGuard& operator=(const GeneratorGuard&) = delete;

 private:
  Generator generator_;
  const Generator* previous_;
};

/// What an operator draws from when it is given no generator.
const Generator& current_generator();

}  // namespace ops
