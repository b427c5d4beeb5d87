#pragma once

#include <algorithm>
#include <type_traits>

#include "kernels/common/async_copy.cuh"
#include "kernels/row/edges.cuh"
#include "kernels/row/per_row.cuh"
#include "kernels/row/team.cuh"

namespace ops::kernels {

template <int ElementOperands, int RowOperands>
struct TiledRows {
  Seats seats;
  Splits splits;
  RowTile tile;
  TileOperand operands[ElementOperands];
  PerRow<ElementOperands, RowOperands> per_row;

  static TiledRows of(const RowJob& job, const RowPlan& plan) {
    TiledRows rows{plan.seats, plan.splits, plan.tile, {}, decltype(per_row)::of(job, plan.kept)};
    std::copy_n(plan.tiles, ElementOperands, rows.operands);
    return rows;
  }
};

template <class Op, class S>
struct TiledProgram {
  TunedFn<Op, S> fn;
  TiledRows<Op::kForm.element_operands(), Op::kForm.row_operands()> rows;
};

/// One operand's part of a block's tile.
class TilePart {
 public:
  TilePart() = default;
  __device__ __forceinline__ TilePart(const TileOperand& operand, std::int32_t start)
      : global_(operand.data + std::int64_t{start} * operand.width),
        shared_(operand.first_byte + misalignment(global_)) {}

  /// The first element's place in shared memory.
  __device__ __forceinline__ int shared() const { return shared_; }

  /// The block's threads share the aligned vectors that hold the tile. They call `whole(shared,
  /// global)`, or where the tile has only the bytes `first` up to `last`, `partial` with those too.
  template <class Whole, class Partial>
  __device__ __forceinline__ void for_each_vector(const TileOperand& operand, int sheets,
                                                  const Whole& whole,
                                                  const Partial& partial) const {
    const int lines = operand.lines.of(sheets);
    const int line_bytes = operand.line_bytes.of(sheets);
    const auto visit = [&](int shared, char* global, int byte) {
      if (byte >= 0 && byte <= line_bytes - kVectorBytes) {
        whole(shared_memory() + shared, global);
      } else if (byte < line_bytes) {
        partial(shared_memory() + shared, global, -byte, line_bytes - byte);
      }
    };
    if (lines == 1) {
      const auto step = static_cast<int>(blockDim.x) * kVectorBytes;
      int byte = static_cast<int>(threadIdx.x) * kVectorBytes - misalignment(global_);
      OPS_NO_UNROLL
      for (char* global = global_ + byte; byte < line_bytes; byte += step, global += step)
        visit(shared_ + byte, global, byte);
      return;
    }
    const std::uint32_t count = lines * operand.vectors_per_line.value;
    OPS_NO_UNROLL
    for (std::uint32_t vector = threadIdx.x; vector < count; vector += blockDim.x) {
      std::uint32_t line = vector;
      const int within = operand.vectors_per_line.take(line);
      char* start = global_ + std::uint64_t{line} * operand.line_step;
      const int byte = within * kVectorBytes - misalignment(start);
      visit(shared_ + static_cast<int>(line) * operand.pitch + byte, start + byte, byte);
    }
  }

 private:
  __device__ __forceinline__ static int misalignment(const char* address) {
    return static_cast<int>(reinterpret_cast<std::uintptr_t>(address) % kVectorBytes);
  }

  char* global_;
  int shared_;
};

/// Walks a thread's elements of one row of a tile.
template <class Op, class S>
class TileWalk {
 public:
  static constexpr int kInputs = Op::kForm.inputs;
  static constexpr int kOutputs = Op::kForm.outputs;
  static constexpr int kBatch = 8;
  static constexpr int kLastBatch = 4;

  __device__ __forceinline__ TileWalk(const TileOperand* operands, const TilePart* parts, int sheet,
                                      int row, int lane, int lanes)
      : operands_(operands), index_(lane), lanes_(lanes) {
    OPS_UNROLL
    for (int i = 0; i < kInputs + kOutputs; ++i) {
      at_[i] = parts[i].shared() + sheet * operands[i].sheet_step + row * operands[i].row_step +
               lane * operands[i].step;
      steps_[i] = lanes * operands[i].step;
    }
  }

  /// Calls `body(in, index, mask)` with arrays of the inputs' elements and of their places in the
  /// row. The mask says which of them exist.
  template <class Body>
  __device__ __forceinline__ void sweep(int length, const Body& body) {
    OPS_NO_UNROLL
    while (index_ + (kBatch - 1) * lanes_ < length) take<kBatch>(body, (1U << kBatch) - 1);
    OPS_NO_UNROLL
    while (index_ < length) {
      std::uint32_t mask = 1;
      OPS_UNROLL
      for (int k = 1; k < kLastBatch; ++k) mask |= index_ + k * lanes_ < length ? 1U << k : 0;
      take<kLastBatch>(body, mask);
    }
  }

  /// For the elements that were taken last.
  template <int Count>
  __device__ __forceinline__ void write(const float (&out)[Count][room_for(kOutputs)],
                                        std::uint32_t mask) {
    OPS_UNROLL
    for (int output = 0; output < kOutputs; ++output) {
      const int i = kInputs + output;
      const auto write_as = [&]<class E>(E) {
        OPS_UNROLL
        for (int k = 0; k < Count; ++k, at_[i] += steps_[i]) {
          if (total::counts(mask, k))
            *reinterpret_cast<E*>(shared_memory() + at_[i]) = convert<E>(out[k][output]);
        }
      };
      if (operands_[i].data == nullptr) continue;
      if (!Op::kForm.may_cast || operands_[i].width == sizeof(S)) {
        write_as(S{});
      } else if constexpr (sizeof(S) == 2) {
        write_as(float{});
      } else {
        operands_[i].dtype == DType::f16 ? write_as(Half{}) : write_as(BFloat16{});
      }
    }
  }

  template <int I>
  using Element = std::conditional_t<Op::Inputs::at(I) == Role::boolean, bool, S>;

 private:
  template <int Count, class Body>
  __device__ __forceinline__ void take(const Body& body, std::uint32_t mask) {
    float in[Count][kInputs];
    int index[Count];
    OPS_UNROLL
    for (int k = 0; k < Count; ++k, index_ += lanes_) {
      index[k] = index_;
      static_for<kInputs>([&](auto i) {
        using E = Element<decltype(i)::value>;
        Vector loaded{};
        if (total::counts(mask, k)) loaded = load_front<sizeof(E)>(shared_memory() + at_[i]);
        in[k][i] = element<float, E>(loaded, 0);
        at_[i] += steps_[i];
      });
    }
    body(in, index, mask);
  }

  const TileOperand* operands_;
  int index_;
  int lanes_;
  int at_[kInputs + kOutputs];
  int steps_[kInputs + kOutputs];
};

/// A block copies some whole rows to shared memory, each operand as it lies in global memory, and
/// works on them element by element. That serves very short rows, and operands whose layouts
/// differ.
template <class Op, class S>
__global__ void __launch_bounds__(kMostRowThreads, kAlongBlocksPerMultiprocessor)
    row_tiled(const __grid_constant__ TiledProgram<Op, S> program) {
  using Fn = TunedFn<Op, S>;
  using Walk = TileWalk<Op, S>;
  constexpr int kInputs = Walk::kInputs;
  constexpr int kOutputs = Walk::kOutputs;
  const Fn& fn = program.fn;
  const auto& rows = program.rows;
  const RowTile& tile = rows.tile;

  std::uint32_t line = blockIdx.x;
  const std::uint32_t first_in_line = tile.per_line.take(line) * tile.rows;
  const std::uint32_t first = line * tile.line_rows + first_in_line;
  const int count = smaller<int>(tile.rows, tile.line_rows - first_in_line);
  std::uint32_t sheets = count;
  tile.sheet_rows.take(sheets);
  typename PerRowOf<Op>::Starts starts;
  rows.per_row.offsets.locate(first, starts);
  TilePart parts[kInputs + kOutputs];
  OPS_UNROLL
  for (int i = 0; i < kInputs + kOutputs; ++i) parts[i] = TilePart(rows.operands[i], starts[i]);

  static_for<kInputs>([&](auto i) {
    using E = typename Walk::template Element<decltype(i)::value>;
    const TileOperand& input = rows.operands[i];
    if (i != 0 && input.data == nullptr && threadIdx.x == 0)
      *reinterpret_cast<E*>(shared_memory() + parts[i].shared()) = convert<E>(input.constant);
    parts[i].for_each_vector(
        input, sheets,
        [](char* shared, const char* global) { copy_async<kVectorBytes>(shared, global); },
        [&](char* shared, const char* global, int, int) {
          copy_within<kVectorBytes, sizeof(E)>(shared, global, input.data, input.end);
        });
  });

  const Splits unsplit = rows.splits.within_block();
  const Exchange exchange(unsplit, false);
  const Team team(rows.seats);
  OPS_NO_UNROLL
  for (int turn = 0; turn < count; turn += static_cast<int>(rows.seats.rows_per_block)) {
    const int own = smaller(turn + team.row(), count - 1);
    const bool has_row = own == turn + team.row();
    const int length = has_row ? tile.length : 0;
    std::uint32_t sheet = own;
    const int in_sheet = tile.sheet_rows.take(sheet);
    const Walk from_start(rows.operands, parts, sheet, in_sheet, team.lane(), rows.seats.lanes);
    rows.per_row.offsets.locate(first + own, starts);
    auto row = rows.per_row.template begin<Op, float>(fn, starts);
    await_copies();
    // Later turns wait here until the totals of the last one have been read.
    if (turn == 0 || rows.seats.span_bits == Seats::kWholeBlock) __syncthreads();

    for_each_pass<Op>(fn, [&](auto pass) {
      using Sums = typename decltype(pass)::Totals;
      auto totals = Sums::none();
      Walk walk = from_start;
      walk.sweep(length, [&]<int Count>(const float (&in)[Count][kInputs], const int* index,
                                        std::uint32_t mask) {
        float terms[Count][Sums::kTerms];
        OPS_UNROLL
        for (int k = 0; k < Count; ++k)
          pass.terms(row, in[k], index[k] * tile.position_step, terms[k]);
        totals.add(terms, mask);
      });
      team.merge(totals, pass.kIndex, exchange, 1, 0, has_row);
      pass.settle(row, totals);
    });
    if (has_row && team.lane() == 0) rows.per_row.template finish<Op, float>(fn, row, starts);

    if constexpr (kOutputs > 0) {
      Walk walk = from_start;
      walk.sweep(length, [&]<int Count>(const float (&in)[Count][kInputs], const int* index,
                                        std::uint32_t mask) {
        float out[Count][kOutputs];
        OPS_UNROLL
        for (int k = 0; k < Count; ++k)
          fn.elements(row, in[k], index[k] * tile.position_step, out[k]);
        walk.write(out, mask);
      });
    }
  }

  if constexpr (kOutputs > 0) {
    __syncthreads();
    OPS_UNROLL
    for (int i = kInputs; i < kInputs + kOutputs; ++i) {
      parts[i].for_each_vector(
          rows.operands[i], sheets,
          [](const char* shared, char* global) { store(global, load<kVectorBytes>(shared)); },
          [](const char* shared, char* global, int from, int to) {
            store_between(global, load<kVectorBytes>(shared), from, to);
          });
    }
  }
}

}  // namespace ops::kernels
