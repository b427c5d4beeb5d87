#pragma once

#include <cstdint>
#include <type_traits>

#include "kernels/common/launch.cuh"
#include "kernels/sort/sort_batch.h"

namespace ops::kernels {

/// Arithmetic on less than a register would cost a mask at every step.
template <class Word>
using KeyOf = std::conditional_t<sizeof(Word) == 8, Word, std::uint32_t>;

/// One line of a batch, whose elements have the width of `Word`.
template <class Word>
class SortLine {
 public:
  __device__ __forceinline__ SortLine(const SortBatch& batch, std::uint32_t line) : batch_(batch) {
    batch.starts.locate(line, starts_);
    first_ = batch.origins != nullptr ? std::int64_t{line} * batch.length : starts_[0];
  }

  __device__ __forceinline__ const Word* at(std::uint32_t position) const {
    return static_cast<const Word*>(batch_.source) + first_ + position * batch_.steps[0];
  }

  /// The keys at `first`, `first + step`, ... Those past the end repeat the last.
  template <int Count>
  __device__ __forceinline__ void load_keys(std::uint32_t first, std::uint32_t step,
                                            KeyOf<Word> (&keys)[Count]) const {
    if (batch_.steps[0] == 1 && first + (Count - 1) * step < batch_.length) {
      const Word* elements = static_cast<const Word*>(batch_.source) + first_ + first;
      OPS_UNROLL
      for (int k = 0; k < Count; ++k) keys[k] = elements[k * step];
    } else {
      OPS_UNROLL
      for (int k = 0; k < Count; ++k) keys[k] = *at(smaller(first + k * step, batch_.length - 1));
    }
    OPS_UNROLL
    for (int k = 0; k < Count; ++k) keys[k] = batch_.code.encode(keys[k]);
  }

  /// Gives the element at `position` its place in the results, if that is one to keep.
  __device__ __forceinline__ void place(std::uint32_t rank, Word key,
                                        std::uint32_t position) const {
    if (rank >= batch_.kept) return;
    static_cast<Word*>(batch_.values)[starts_[1] + rank * batch_.steps[1]] =
        batch_.code.decode(key, at(position));
    batch_.indices[starts_[2] + rank * batch_.steps[2]] =
        batch_.origins != nullptr ? batch_.origins[first_ + position] : position;
  }

 private:
  const SortBatch& batch_;
  std::int32_t starts_[3];
  std::int64_t first_;
};

}  // namespace ops::kernels
