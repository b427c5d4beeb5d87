#pragma once

#include <vector>

#include "kernels/common/layouts.h"
#include "kernels/common/overlap.h"
#include "ops/runtime/tensor.h"

// The functions of host expressions that few operators need.
namespace ops::kernels::host {

template <class List, class Function>
std::vector<Tensor> collect_tensors(const List& list, const Function& function) {
  std::vector<Tensor> tensors;
  tensors.reserve(list.size());
  for (const auto& item : list) tensors.push_back(function(item));
  return tensors;
}

/// The tensor's own strides, gaps included, unless its elements share memory.
inline Dims distinct_strides(const Tensor& tensor) {
  if (!overlaps_itself(tensor)) return tensor.strides();
  return strides_like(tensor, tensor.shape(), MemoryFormat::preserve);
}

}  // namespace ops::kernels::host
