#pragma once

#include <cmath>
#include <cstdint>

#include "kernels/common/floats.h"
#include "kernels/common/gpu_launch.h"

// The losses that no skeleton fits are lists of tasks, each done by a team: a warp or a block on
// the GPU, one thread on the CPU. A stage is one function for both devices, and computes in f64:
//
//   struct Stage : Job {
//     static constexpr TeamSize kTeam = TeamSize::warp;
//     template <class Team>
//     OPS_HD void operator()(std::int64_t task, const Team& team) const;
//   };
//
// A member takes the items `team.first(), team.first() + team.step(), ...`. All members call
// `sync`, and in a warp `sum` and `max`. tasks.cu holds the instantiations.
namespace ops::kernels {

enum class TeamSize : std::uint8_t { warp, block };

inline constexpr double kImpossible = -HUGE_VAL;

/// log(exp(a) + exp(b))
OPS_HD double log_add(double a, double b) {
  if (a == kImpossible) return b;
  if (b == kImpossible) return a;
  return (a > b ? a : b) + std::log1p(std::exp(-std::abs(a - b)));
}

/// An input of up to four axes.
struct TaskInput {
  /// Null where it is absent.
  const char* data;
  DType dtype;
  std::int64_t strides[4];

  OPS_HD double number(std::int64_t i, std::int64_t j = 0, std::int64_t k = 0,
                       std::int64_t l = 0) const {
    const std::int64_t at = i * strides[0] + j * strides[1] + k * strides[2] + l * strides[3];
    if (dtype == DType::f64) return Floats<double>::load(data, at);
    const AnyFloats<float> floats(dtype);
    return floats.decode(floats.load(data, at));
  }

  /// For i32 and i64.
  OPS_HD std::int64_t integer(std::int64_t i, std::int64_t j = 0) const {
    const std::int64_t at = i * strides[0] + j * strides[1];
    return dtype == DType::i32 ? reinterpret_cast<const std::int32_t*>(data)[at]
                               : reinterpret_cast<const std::int64_t*>(data)[at];
  }
};

/// A contiguous, floating result.
struct TaskResult {
  char* data;
  DType dtype;

  OPS_HD void store(std::int64_t at, double value) const {
    if (dtype == DType::f64) return Floats<double>::store(data, at, value);
    AnyFloats<float>(dtype).store(data, at, static_cast<float>(value));
  }
};

template <class Stage>
void tasks_cuda(const Stage& stage, std::int64_t count, const GpuLaunch& gpu);

}  // namespace ops::kernels
