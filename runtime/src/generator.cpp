#include "ops/runtime/generator.h"

#include <mutex>
#include <utility>

namespace ops {
namespace {

thread_local const Generator* guarded_generator = nullptr;

}  // namespace

struct Generator::Shared {
  std::mutex mutex;
  State state;
};

Generator::Generator(std::uint64_t seed) : shared_(std::make_shared<Shared>()) {
  shared_->state.seed = seed;
}

Generator::State Generator::state() const {
  const std::scoped_lock lock(shared_->mutex);
  return shared_->state;
}

void Generator::set_state(State state) const {
  const std::scoped_lock lock(shared_->mutex);
  shared_->state = state;
}

Generator::State Generator::take_sequence() const {
  const std::scoped_lock lock(shared_->mutex);
  return {shared_->state.seed, shared_->state.offset++};
}

const Generator& default_generator() {
  static const auto& instance = *new Generator;
  return instance;
}

void manual_seed(std::uint64_t seed) { default_generator().manual_seed(seed); }

GeneratorGuard::GeneratorGuard(const Generator& generator)
    : generator_(generator), previous_(std::exchange(guarded_generator, &generator_)) {}

GeneratorGuard::~GeneratorGuard() { guarded_generator = previous_; }

const Generator& current_generator() {
  return guarded_generator != nullptr ? *guarded_generator : default_generator();
}

}  // namespace ops
