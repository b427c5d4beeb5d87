// The only source that includes CUB. tests/emulator has a stand-in for it.
#include "kernels/sort/radix_sort.h"

#include <cub/device/device_radix_sort.cuh>

namespace ops::kernels {
namespace {

template <class T>
cub::DoubleBuffer<T> typed(const Buffers& buffers) {
  return {static_cast<T*>(buffers.current), static_cast<T*>(buffers.spare)};
}

template <class Key, class Payload>
void sort_pairs(const RadixSort& sort, void* scratch, std::size_t& scratch_bytes,
                const GpuLaunch& gpu) {
  auto keys = typed<Key>(*sort.keys);
  auto payloads = typed<Payload>(*sort.payloads);
  check_launch_status(cub::DeviceRadixSort::SortPairs(scratch, scratch_bytes, keys, payloads,
                                                      sort.count, sort.first_bit, sort.end_bit,
                                                      gpu.stream));
  *sort.keys = {keys.Current(), keys.Alternate(), sizeof(Key)};
  *sort.payloads = {payloads.Current(), payloads.Alternate(), sizeof(Payload)};
}

}  // namespace

void radix_sort(const RadixSort& sort, void* scratch, std::size_t& scratch_bytes,
                const GpuLaunch& gpu) {
  auto* sorter = &sort_pairs<std::uint32_t, std::uint32_t>;
  if (sort.keys->element_bytes == 8) sorter = &sort_pairs<std::uint64_t, std::uint32_t>;
  if (sort.payloads->element_bytes == 8) sorter = &sort_pairs<std::uint32_t, std::uint64_t>;
  sorter(sort, scratch, scratch_bytes, gpu);
}

}  // namespace ops::kernels
