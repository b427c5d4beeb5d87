// Into and out of the pairs that the radix sort of long lines moves.
#include <cstdint>

#include "kernels/sort/sort_line.cuh"

namespace ops::kernels {
namespace {

constexpr int kThreads = 256;
constexpr int kPerThread = 4;

struct Tagging {
  SortBatch batch;
  TaggedKeys tagged;
  Divisor blocks_per_line;
};

template <class Word, class Key, bool Writes>
__global__ void __launch_bounds__(kThreads) move_pairs(const __grid_constant__ Tagging tagging) {
  const SortBatch& batch = tagging.batch;
  const TaggedKeys& tagged = tagging.tagged;
  std::uint32_t index = blockIdx.x;
  const std::uint32_t block = tagging.blocks_per_line.take(index);
  const std::uint32_t first = block * kThreads * kPerThread + threadIdx.x;
  const SortLine<Word> line(batch, tagged.first_line + index);
  Key* keys = static_cast<Key*>(tagged.keys) + index * batch.length;
  std::uint32_t* tags = tagged.tags + index * batch.length;
  const std::uint32_t line_tag = index << tagged.position_bits;

  KeyOf<Word> words[kPerThread];
  std::uint32_t positions[kPerThread];
  if constexpr (Writes) line.load_keys(first, kThreads, words);
  OPS_UNROLL
  for (int k = 0; k < kPerThread; ++k) {
    const std::uint32_t at = smaller(first + k * kThreads, batch.length - 1);
    positions[k] = Writes ? at : tags[at] - line_tag;
    if constexpr (!Writes) words[k] = keys[at];
  }
  OPS_UNROLL
  for (int k = 0; k < kPerThread; ++k) {
    const std::uint32_t at = first + k * kThreads;
    if constexpr (!Writes) {
      line.place(at, static_cast<Word>(words[k]), positions[k]);
    } else if (at < batch.length) {
      keys[at] = static_cast<Key>(words[k]);
      tags[at] = line_tag + positions[k];
    }
  }
}

template <bool Writes>
void launch_move(const SortBatch& batch, const TaggedKeys& tagged, const GpuLaunch& gpu) {
  const auto blocks = ceil_div<std::int64_t>(Writes ? batch.length : batch.kept,
                                             std::int64_t{kThreads} * kPerThread);
  batch.code.visit_word([&]<class Word>(Word) {
    auto* kernel = &move_pairs<Word, std::uint32_t, Writes>;
    if constexpr (sizeof(Word) == 8) {
      if (tagged.key_bytes == 8) kernel = &move_pairs<Word, Word, Writes>;
    }
    launch(kernel, {blocks * tagged.lines, kThreads}, gpu,
           Tagging{batch, tagged, Divisor::of(blocks)});
  });
}

}  // namespace

void write_tagged_keys(const SortBatch& batch, const TaggedKeys& tagged, const GpuLaunch& gpu) {
  launch_move<true>(batch, tagged, gpu);
}

void read_tagged_keys(const SortBatch& batch, const TaggedKeys& tagged, const GpuLaunch& gpu) {
  launch_move<false>(batch, tagged, gpu);
}

}  // namespace ops::kernels
