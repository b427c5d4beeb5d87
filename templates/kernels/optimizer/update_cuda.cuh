#pragma once

#include "kernels/common/arithmetic.h"
#include "kernels/common/launch.cuh"
#include "kernels/common/memory.cuh"
#include "kernels/common/offsets.h"
#include "kernels/optimizer/update_plan.h"
#include "kernels/optimizer/update_scalars.h"

// The dtypes are known only at run time, so one kernel serves every mix of f32 with a half type.
// Its branches on them are the same for a whole launch.
namespace ops::kernels {

/// The functor, at work on the operands of one row.
template <class Op, class T>
struct RowUpdate {
  using Fn = typename Op::template Fn<T>;
  static constexpr int kCount = Op::kRoles.elements;
  static constexpr int kSlots = Op::kRoles.slots();
  static constexpr std::uint32_t kWritten = Op::kRoles.written_elements | (1U << kCount);
  static constexpr bool kHasFlag = Op::kRoles.has_flag;

  const Fn& fn;
  const UpdateFormat& format;
  /// An address for each slot, and then the scalars.
  const std::uint64_t* words;
  bool* flag;
  RowScalars<Op, T> scalars{format, words + kSlots};

  __device__ __forceinline__ bool is_skipped() const {
    const auto values = scalars.values();
    return fn.skips(values.at) || fn.skips_elements(values.at);
  }

  /// One element. `offset(slot)` is where.
  template <class Offset>
  __device__ __forceinline__ void element_at(const Offset& offset) const {
    typename StoredFloats<T>::Raw raw[kCount]{};
    OPS_UNROLL
    for (int i = 0; i < kCount; ++i) {
      if (has_bit(format.present, i)) raw[i] = floats(i).load(data(i), offset(i));
    }
    T in[kCount];
    T out[kCount];
    OPS_UNROLL
    for (int i = 0; i < kCount; ++i) in[i] = floats(i).decode(raw[i]);
    raise_if(fn(in, scalars.values().at, out));
    OPS_UNROLL
    for (int i = 0; i < kSlots; ++i) {
      if (writes(i)) floats(i).store(data(i), offset(i), out[i % kCount]);
    }
  }

  /// This thread's packs of the block that starts at element `first`, up to element `end`.
  __device__ __forceinline__ void packs(std::uint32_t first, std::uint32_t end) const {
    const auto start = [&](int p) {
      return first + (p * kUpdateThreads + threadIdx.x) * kUpdatePack;
    };
    Vector raw[kUpdatePacks][kCount]{};
    OPS_UNROLL
    for (int p = 0; p < kUpdatePacks; ++p) {
      OPS_UNROLL
      for (int i = 0; i < kCount; ++i) {
        if (start(p) < end && has_bit(format.present, i)) raw[p][i] = load_pack(i, start(p));
      }
    }
    const auto values = scalars.values();
    OPS_UNROLL
    for (int p = 0; p < kUpdatePacks; ++p) {
      if (start(p) < end) finish_pack(raw[p], values.at, start(p));
    }
  }

  __device__ __forceinline__ char* data(int slot) const {
    return detail::bit_cast<char*>(words[slot]);
  }
  __device__ __forceinline__ StoredFloats<T> floats(int slot) const {
    return {format.elements[slot]};
  }
  __device__ __forceinline__ bool writes(int slot) const {
    return has_bit(kWritten, slot) && has_bit(format.written, slot);
  }
  __device__ __forceinline__ void raise_if(bool is_flagged) const {
    if (kHasFlag && is_flagged) *flag = true;
  }

  __device__ __forceinline__ Vector load_pack(int slot, std::size_t at) const {
    if (format.elements[slot] == DType::f32) return load<kVectorBytes>(data(slot) + at * 4);
    return load_front<kVectorBytes / 2>(data(slot) + at * 2);
  }

  __device__ __forceinline__ void finish_pack(const Vector (&raw)[kCount], const T* values,
                                              std::size_t at) const {
    T loaded[kCount][kUpdatePack];
    OPS_UNROLL
    for (int i = 0; i < kCount; ++i) {
      visit_computed_in<float>(format.elements[i], [&]<class S>(S) {
        OPS_UNROLL
        for (int k = 0; k < kUpdatePack; ++k) loaded[i][k] = element<T, S>(raw[i], k);
      });
    }
    T results[kCount][kUpdatePack];
    bool is_flagged = false;
    OPS_UNROLL
    for (int k = 0; k < kUpdatePack; ++k) {
      T in[kCount];
      T out[kCount]{};
      OPS_UNROLL
      for (int i = 0; i < kCount; ++i) in[i] = loaded[i][k];
      is_flagged |= fn(in, values, out);
      OPS_UNROLL
      for (int i = 0; i < kCount; ++i) results[i][k] = out[i];
    }
    raise_if(is_flagged);
    OPS_UNROLL
    for (int i = 0; i < kSlots; ++i) {
      if (!writes(i)) continue;
      visit_computed_in<float>(format.elements[i], [&]<class S>(S) {
        store_front<kUpdatePack * sizeof(S)>(data(i) + at * sizeof(S),
                                             pack<S>(results[i % kCount]));
      });
    }
  }
};

template <class Op, class T>
struct TableLaunch {
  typename Op::template Fn<T> fn;
  bool* flag;
  UpdateTable table;
};

template <class Op, class T>
__global__ void __launch_bounds__(kUpdateThreads)
    update_dense(const __grid_constant__ TableLaunch<Op, T> p) {
  constexpr int kWidth = words_per_row(Op::kRoles);
  admit_next_kernel();
  const int row = p.table.row_of(blockIdx.x);
  const std::uint64_t* words = &p.table.words[row * kWidth];
  const RowUpdate<Op, T> update{p.fn, p.table.format, words + 1, p.flag};
  if (!update.is_skipped()) {
    const auto numel = static_cast<std::uint32_t>(words[0]);
    const std::uint32_t first_block = row > 0 ? p.table.block_ends[row - 1] : 0;
    std::uint32_t first = (blockIdx.x - first_block) * kUpdateBlock;
    const std::uint32_t end = smaller<std::uint32_t>(numel, first + kUpdateBlock);
    if constexpr (kIsTuned<Op> && std::is_same_v<T, float>) {
      if ((words[0] & UpdateTable::kAligned) != 0) {
        update.packs(first, end - end % kUpdatePack);
        first = end - end % kUpdatePack;
      }
    }
    OPS_NO_UNROLL
    for (std::uint32_t at = first + threadIdx.x; at < end; at += kUpdateThreads) {
      update.element_at([at](int) { return at; });
    }
  }
  // A launch may overlap the one before it, which has other rows, but must not end before it.
  if (blockIdx.x == gridDim.x - 1) await_previous_kernel();
}

/// A block for each row, since a warp reads different words of its arguments one after another.
template <class Op, class T>
__global__ void __launch_bounds__(1) update_scalars(const __grid_constant__ TableLaunch<Op, T> p) {
  admit_next_kernel();
  await_previous_kernel();
  const int row = static_cast<int>(blockIdx.x);
  const RowScalars<Op, T> scalars(p.table.format, &p.table.words[row * RowScalars<Op, T>::kCount]);
  scalars.advance(p.fn, p.table.chosen_scalars);
}

template <class Op, class T>
struct StridedLaunch {
  static constexpr int kSlots = Op::kRoles.slots();

  typename Op::template Fn<T> fn;
  bool* flag;
  UpdateFormat format;
  std::uint32_t numel;
  Offsets<kSlots> offsets;
  std::uint64_t words[kSlots + Op::kRoles.scalars];
};

template <class Op, class T>
__global__ void __launch_bounds__(kUpdateThreads)
    update_strided(const __grid_constant__ StridedLaunch<Op, T> p) {
  const std::uint32_t position = blockIdx.x * kUpdateThreads + threadIdx.x;
  const RowUpdate<Op, T> update{p.fn, p.format, p.words, p.flag};
  if (position >= p.numel || update.is_skipped()) return;
  std::int32_t offsets[StridedLaunch<Op, T>::kSlots];
  p.offsets.locate(position, offsets);
  update.element_at([&](int slot) { return offsets[slot]; });
}

template <class Op, class T>
void launch_strided_row(const UpdateJob& job, const UpdateRow& row) {
  constexpr int kSlots = Op::kRoles.slots();
  for_each_piece(job.walks[row.walk], [&](const Iteration& piece) {
    StridedLaunch<Op, T> p{Op::template bind<T>(job.parameters),
                           job.flag,
                           row.format,
                           static_cast<std::uint32_t>(piece.numel()),
                           Offsets<kSlots>::of(piece),
                           {}};
    for (int slot = 0; slot < kSlots; ++slot) {
      const Elements elements{row.elements[slot], row.format.elements[slot]};
      p.words[slot] = reinterpret_cast<std::uintptr_t>(elements.at(piece.start[slot]));
    }
    for (int i = 0; i < Op::kRoles.scalars; ++i) p.words[kSlots + i] = row.scalars[i];
    const auto blocks = ceil_div<std::int64_t>(piece.numel(), kUpdateThreads);
    launch(&update_strided<Op, T>, {blocks, kUpdateThreads}, job.gpu, p);
  });
}

template <class Op>
void update_cuda(const UpdateJob& job) {
  for (const UpdateRow& row : job.rows) {
    if (row.walk < 0) continue;
    visit_update_type<Op>(row.format.is_double,
                          [&]<class T>(T) { launch_strided_row<Op, T>(job, row); });
  }
  bool follows_another = false;
  for (const UpdateTable& table : plan_dense_rows(job)) {
    visit_update_type<Op>(table.format.is_double, [&]<class T>(T) {
      const Grid grid{table.blocks(), kUpdateThreads, follows_another};
      launch(&update_dense<Op, T>, grid, job.gpu,
             TableLaunch<Op, T>{Op::template bind<T>(job.parameters), job.flag, table});
    });
    follows_another = true;
  }
  if constexpr (Op::kRoles.written_scalars != 0) {
    for (const UpdateTable& table : plan_scalars(job)) {
      visit_update_type<Op>(table.format.is_double, [&]<class T>(T) {
        launch(&update_scalars<Op, T>, {table.rows, 1, /*starts_early=*/true}, job.gpu,
               TableLaunch<Op, T>{Op::template bind<T>(job.parameters), nullptr, table});
      });
    }
  }
}

}  // namespace ops::kernels
