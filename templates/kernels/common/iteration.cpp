#include "kernels/common/iteration.h"

#include <algorithm>
#include <utility>

#include "kernels/common/tuning.h"
#include "ops/runtime/detail/fail.h"
#include "ops/runtime/detail/plan_log.h"

namespace ops::kernels {
namespace {

bool continues(const Axis& inner, const Axis& outer, int operands) {
  for (int operand = 0; operand < operands; ++operand) {
    if (outer.strides[operand] != inner.strides[operand] * inner.size) return false;
  }
  return true;
}

/// With the slowest axis first, as in a shape, and then each operand's strides.
void log_nest(const Iteration& nest) {
  Dims sizes;
  for (const Axis& axis : nest.axes) sizes.insert_at(0, axis.size);
  std::string all_strides;
  for (int operand = 0; operand < nest.operands; ++operand) {
    Dims strides;
    for (const Axis& axis : nest.axes) strides.insert_at(0, axis.strides[operand]);
    all_strides += ' ';
    all_strides += to_string(strides);
  }
  detail::log_step("loop over ", sizes, " with strides", all_strides);
}

}  // namespace

Iteration::Iteration(const Dims& shape) {
  axes.resize(shape.size());
  for (std::size_t axis = 0; axis < shape.size(); ++axis) {
    axes[axis].size = shape[shape.size() - 1 - axis];
  }
}

void Iteration::add_operand(const Dims* strides) {
  if (operands == kMaxOperands) detail::fail("a kernel takes at most ", kMaxOperands, " operands");
  for (std::size_t axis = 0; strides != nullptr && axis < axes.size(); ++axis) {
    axes[axis].strides[operands] = (*strides)[axes.size() - 1 - axis];
  }
  ++operands;
}

void Iteration::simplify(int leading_operand) {
  if (axes.size() == 1 && axes[0].size > 1) {
    if (detail::logs_plans()) log_nest(*this);
    return;
  }
  if (numel() == 0) {
    axes = {Axis{0, {}}};
    return;
  }
  const auto is_single = [](const Axis& axis) { return axis.size == 1; };
  axes.resize(std::remove_if(axes.begin(), axes.end(), is_single) - axes.begin());
  if (axes.empty()) {
    axes.push_back({1, {}});
    return;
  }
  // As unsigned, 0 - 1 is the largest key: axes along which the operand repeats go last.
  const auto key = [&](const Axis& axis) {
    return static_cast<std::uint64_t>(axis.strides[leading_operand]) - 1;
  };
  for (std::size_t placed = 1; placed < axes.size(); ++placed) {
    for (std::size_t i = placed; i > 0 && key(axes[i]) < key(axes[i - 1]); --i) {
      std::swap(axes[i], axes[i - 1]);
    }
  }
  std::size_t last = 0;
  for (std::size_t next = 1; next < axes.size(); ++next) {
    if (continues(axes[last], axes[next], operands)) {
      axes[last].size *= axes[next].size;
    } else if (++last != next) {
      axes[last] = axes[next];
    }
  }
  axes.resize(last + 1);
  if (detail::logs_plans()) log_nest(*this);
}

std::int64_t Iteration::numel() const {
  std::int64_t count = 1;
  for (const Axis& axis : axes) count *= axis.size;
  return count;
}

std::int64_t Iteration::extent(int operand) const {
  std::int64_t last = 0;
  for (const Axis& axis : axes) last += (axis.size - 1) * axis.strides[operand];
  return last + 1;
}

bool Iteration::is_dense(int operand) const {
  if (axes.size() == 1) return axes[0].strides[operand] == 1 || axes[0].size == 1;
  std::int64_t expected = 1;
  for (const Axis& axis : axes) {
    if (axis.size != 1 && axis.strides[operand] != expected) return false;
    expected *= axis.size;
  }
  return true;
}

bool Iteration::rows_align(int operand, std::int64_t multiple) const {
  return std::all_of(axes.begin() + 1, axes.end(),
                     [&](const Axis& axis) { return axis.strides[operand] % multiple == 0; });
}

bool Iteration::fits_launch() const {
  const std::int64_t limit = tuning().launch_limit;
  if (axes.size() == 1) {
    const Axis& axis = axes[0];
    std::int64_t longest = 1;
    for (int operand = 0; operand < operands; ++operand) {
      longest = std::max(longest, axis.strides[operand]);
    }
    return (axis.size - 1) * longest < limit;
  }
  if (axes.size() > kMaxKernelRank || numel() > limit) return false;
  for (int operand = 0; operand < operands; ++operand) {
    if (extent(operand) > limit) return false;
  }
  return true;
}

Iteration Iteration::split() {
  const auto reach = [&](const Axis& axis) {
    const auto* strides = axis.strides.data();
    return (axis.size - 1) *
           std::max<std::int64_t>(1, *std::max_element(strides, strides + operands));
  };
  // Too many axes: use up the shortest. Otherwise halve the one that reaches furthest.
  const Axis* chosen =
      axes.size() > kMaxKernelRank
          ? std::min_element(axes.begin() + 1, axes.end(),
                             [](const Axis& a, const Axis& b) { return a.size < b.size; })
          : std::max_element(axes.begin(), axes.end(),
                             [&](const Axis& a, const Axis& b) { return reach(a) < reach(b); });
  const auto index = static_cast<std::size_t>(chosen - axes.begin());

  // A cut at a multiple of 16 keeps the back part as aligned as the front.
  const std::int64_t half = chosen->size / 2;
  const std::int64_t cut = half >= 16 ? half - half % 16 : half;
  Iteration back = *this;
  back.axes[index].size -= cut;
  axes[index].size = cut;
  for (int operand = 0; operand < operands; ++operand) {
    back.start[operand] += cut * chosen->strides[operand];
  }
  for (Iteration* part : {this, &back}) {
    if (part->axes[index].size > 1) continue;
    if (index == 0) {
      // Plans were made for this first axis, so it stays; its strides may not fit 32 bits.
      for (auto& stride : part->axes[0].strides) stride = std::min<std::int64_t>(stride, 1);
    } else {
      part->axes.erase_at(index);
    }
  }
  return back;
}

Walker::Walker(const Iteration& iteration, std::int64_t position)
    : iteration_(&iteration),
      coordinates_(Dims::filled(iteration.axes.size(), 0)),
      offsets_(iteration.start) {
  for (std::size_t axis = 0; position != 0 && axis < coordinates_.size(); ++axis) {
    move(axis, position % iteration.axes[axis].size);
    position /= iteration.axes[axis].size;
  }
}

void Walker::advance(std::int64_t count) {
  move(0, count);
  for (std::size_t axis = 0; axis + 1 < coordinates_.size(); ++axis) {
    if (coordinates_[axis] < iteration_->axes[axis].size) break;
    move(axis, -coordinates_[axis]);
    move(axis + 1, 1);
  }
}

void Walker::move(std::size_t axis, std::int64_t steps) {
  coordinates_[axis] += steps;
  for (int operand = 0; operand < iteration_->operands; ++operand) {
    offsets_[operand] += steps * iteration_->axes[axis].strides[operand];
  }
}

}  // namespace ops::kernels
