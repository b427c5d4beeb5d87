#pragma once

#include "ops/runtime/detail/cudnn.h"
#include "ops/runtime/tensor.h"

#if OPS_WITH_CUDNN

namespace ops::kernels {

/// Tensors of four axes, whose rows are contiguous and start at multiples of 16 bytes.
struct FusedAttention {
  /// What the graph calls the tensors and numbers that it is run with.
  enum Id : std::uint8_t {
    kOut = 1,
    kQuery,
    kKey,
    kValue,
    kBias,
    kLogsumexp,
    kSeed,
    kOffset,
    kOfOut,
    kOfQuery,
    kOfKey,
    kOfValue,
    kRowSums,
    kScale,
    kHidden,
    kKeptShare,
    kDropoutScale,
    kIds
  };

  Tensor out, query, key, value;
  /// Undefined for none. Its first two sizes may be 1.
  Tensor bias;
  /// Contiguous f32 with one column. Undefined outside training.
  Tensor logsumexp;
  bool is_causal;
  double dropout;

  /// The gradients, which only the backward pass has.
  Tensor of_out = {}, of_query = {}, of_key = {}, of_value = {};
};

/// The patterns of operations that cuDNN recognises as attention, and as its gradients.
detail::CudnnGraph attention_graph(const FusedAttention& attention);
detail::CudnnGraph attention_backward_graph(const FusedAttention& attention);

}  // namespace ops::kernels

#endif
