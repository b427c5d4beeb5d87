#pragma once

#include <cstdint>

#include "kernels/convolution/convolution_tuning.h"
#include "kernels/convolution/depthwise.h"
#include "kernels/convolution/job.h"
#include "kernels/convolution/narrow.h"
#include "kernels/convolution/products.h"

namespace ops::kernels::conv {

/// What the planner may count on.
struct Means {
  int multiprocessors = 0;
  /// Asked only when it matters, since the answer may load the library. Null for no.
  bool (*has_cudnn)() = nullptr;
  bool allows_tf32 = false;
};

inline constexpr int kOperands = 5;
inline constexpr Field Job::* kOperandFields[kOperands] = {&Job::x, &Job::w, &Job::y, &Job::dx,
                                                           &Job::dw};

/// The default does any job, and needs no memory.
struct Plan {
  Path path = Path::direct;
  /// For each of `kOperandFields`, the layout of a copy to use in its place, or `any` for none.
  Layout copies[kOperands]{};
  /// That of the activations, on the depthwise paths and `cudnn`.
  Layout layout = Layout::any;
  DepthwisePlan depthwise{};
  ProductsPlan products{};
  int line_shares = 0;
  NarrowData narrow_data{};
  NarrowWeights narrow_weights{};
  /// Partial sums of the weight's gradient, on any path but those of products.
  int slabs = 0;
  /// cuDNN cannot add to a total: its `dw` is a copy, which is widened into the only slab.
  bool rounds_dw = false;
  /// All but what cuDNN and `gemm` take themselves.
  std::int64_t scratch_bytes = 0;
  /// Whether the path's kernels, which index in 32 bits, can reach everything.
  bool is_addressable = true;
};

Plan plan_convolution(const Job& job, const Means& means);

}  // namespace ops::kernels::conv
