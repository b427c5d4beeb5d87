#pragma once

#include <cstdint>

#include "kernels/common/lines.h"
#include "kernels/sort/key_code.h"

namespace ops::kernels {

/// A checked sort of lines that are not empty.
struct SortJob {
  /// Its operands are the source, the values and the indices.
  Lines lines;
  /// How many of each sorted line's first elements are written.
  std::int64_t kept;
  KeyCode code;
};

KeyCode code_for(DType dtype, bool descending);

void sort_cpu(const SortJob& job);
void sort_cuda(const SortJob& job, Device device);

}  // namespace ops::kernels
