// Stands in for templates/kernels/sort/radix_sort.cu, which needs CUB and a real GPU.
#include "kernels/sort/radix_sort.h"

#include <algorithm>
#include <cstring>
#include <numeric>
#include <utility>
#include <vector>

namespace ops::kernels {

void radix_sort(const RadixSort& sort, void* scratch, std::size_t& scratch_bytes,
                const GpuLaunch& /*gpu*/) {
  if (scratch == nullptr) {
    scratch_bytes = sort.count;
    return;
  }
  std::memset(scratch, 0, sort.count);
  const auto element = [](void* array, const Buffers& buffers, std::size_t index) {
    return static_cast<char*>(array) + index * buffers.element_bytes;
  };
  std::vector<std::uint64_t> compared(sort.count);
  for (std::size_t i = 0; i < sort.count; ++i) {
    std::memcpy(&compared[i], element(sort.keys->current, *sort.keys, i), sort.keys->element_bytes);
    compared[i] = compared[i] << (64 - sort.end_bit) >> (64 - sort.end_bit + sort.first_bit);
  }
  std::vector<std::size_t> order(sort.count);
  std::iota(order.begin(), order.end(), 0);
  std::ranges::stable_sort(order, {}, [&](std::size_t i) { return compared[i]; });
  for (Buffers* buffers : {sort.keys, sort.payloads}) {
    for (std::size_t i = 0; i < sort.count; ++i) {
      std::memcpy(element(buffers->spare, *buffers, i),
                  element(buffers->current, *buffers, order[i]), buffers->element_bytes);
    }
    std::swap(buffers->current, buffers->spare);
  }
}

}  // namespace ops::kernels
