#pragma once

#include <cstdint>
#include <optional>

#include "kernels/common/arithmetic.h"
#include "kernels/common/cluster.h"
#include "kernels/row/row_job.h"

namespace ops::kernels {

/// The kernels' launch bounds. A resident grid counts on them.
inline constexpr int kMostRowThreads = 512;
inline constexpr int kMostRegisterThreads = 256;
inline constexpr int kAlongBlocksPerMultiprocessor = 2;
/// A contiguous row's slots start at a multiple of this, so that lanes move whole sectors.
inline constexpr int kSectorBytes = 32;
/// How many of its vectors a thread has on their way while it works on one.
inline constexpr int kTurnsAhead = 4;

OPS_HD constexpr int turns_in_registers(int inputs) {
  return inputs <= 3 ? 4 : inputs <= 6 ? 2 : 1;
}

enum class RowVariant : std::uint8_t {
  /// Vectors along a short row of whole aligned vectors.
  registers,
  /// Vectors along a contiguous row of any length and alignment, which stays in shared memory.
  contiguous,
  /// The same for a row of several segments, or one that is too long to stay. The segments are
  /// whole aligned vectors, or anything.
  aligned_segments,
  ragged_segments,
  /// Vectors across neighbouring rows.
  across,
  /// Several whole rows in shared memory, where each operand has its own layout.
  tiled,
  /// Any dtypes and strides.
  casting,
};

/// Where a block's threads sit. `side` neighbours take different rows, and `lanes` such sets share
/// those rows. Together they span a power of two within a warp, or else the whole block.
struct Seats {
  static constexpr int kWholeBlock = 10;

  int side_bits = 0;
  int span_bits = 0;
  int lanes = 1;
  /// Those that the threads take at once.
  std::uint32_t rows_per_block = 1;

  static Seats of(int side, int lanes, int threads);
};

/// How blocks share rows, and where they leave totals for one another.
struct Splits {
  Divisor count{1, 0, 0};
  /// How far apart the passes' totals lie in shared memory, at whose start they are.
  int shared_bytes_per_pass = 0;
  /// Where, among a pass's, those of the cluster's blocks start.
  int inbox = 0;
  bool is_cluster = false;
  /// Null unless the grid is resident.
  char* partials = nullptr;
  std::uint32_t partial_bytes_per_pass = 0;
  /// How many rows have totals in `partials`.
  std::uint32_t partial_rows = 0;

  /// For a kernel that never splits a row, so that the compiler knows it.
  OPS_HD Splits within_block() const { return {.shared_bytes_per_pass = shared_bytes_per_pass}; }
};

/// How a thread comes by a vector's worth of an operand.
// NOLINTNEXTLINE(performance-enum-size): a kernel tests a byte with two more instructions.
enum class RowAccess : std::int32_t {
  /// Copied to shared memory once.
  staged,
  /// An aligned vector in global memory.
  direct,
  /// One f32 for the whole vector, copied to shared memory once.
  staged_splat,
  /// One element for the whole vector.
  splat,
  /// Element by element.
  scattered,
  /// A constant input, or an output that nobody wants.
  absent,
};

/// An operand of the kernels that hold vectors. Steps are in bytes.
struct VectorOperand {
  char* data;
  /// Just past the last element that the launch may touch.
  const char* end;
  std::uint32_t segment_step;
  /// Along a segment.
  std::int32_t step;
  /// Within a vector.
  std::int32_t element_step;
  /// Where its vectors start among those that the block's threads hold at one turn.
  int held_at;
  float constant;
  /// The constant as elements of the first input's dtype.
  std::uint32_t constant_word;
  RowAccess access;
  std::uint32_t width;
  DType dtype;
};

/// A row as those kernels walk it: a sequence of slots, each a vector.
struct Slots {
  Divisor per_segment;
  std::int32_t count;
  /// From one of a thread's slots to the next. The blocks that share a row take turns along it.
  std::int32_t step;
  /// A warp has only whole vectors if the slot before its first is below this.
  std::uint32_t whole_turns_below;
  /// In elements.
  std::int32_t segment_length;
  std::int32_t position_step;
  std::int32_t position_segment_step;
  /// A thread takes at most `turns` slots. It holds `held` at once, in a ring.
  int turns;
  int held;
  /// In shared memory.
  int first_byte;
  int bytes_per_turn;
  int ring_bytes;
  int last_turn_at;
};

/// What the `across` kernel adds.
struct Across {
  /// Totals of a row that the block's threads leave for its owner.
  int deposits = 1;
  /// Threads that gather the totals of a row from the other blocks.
  int gatherers = 1;
  /// Rows too few to make whole vectors are taken as several copies side by side, each with a part
  /// of the elements. This is their real number.
  Divisor real_rows = Divisor::of(1);
  int copies = 1;
  /// Where the rows' states lie in shared memory.
  int states_at = 0;
};

/// An operand of the `tiled` kernel: lines that are contiguous in memory. Sizes are in bytes, and
/// those of a line and the number of lines are `fixed + per_sheet * sheets`.
struct TileOperand {
  struct Size {
    int fixed;
    int per_sheet;

    OPS_HD int of(int sheets) const { return fixed + per_sheet * sheets; }
  };

  char* data;
  const char* end;
  Size lines;
  Size line_bytes;
  Divisor vectors_per_line;
  std::uint32_t line_step;
  /// In shared memory, where a line is as far from alignment as in global memory.
  int first_byte;
  int pitch;
  int sheet_step;
  int row_step;
  int step;
  float constant;
  DType dtype;
  std::uint8_t width;
};

/// Sheets that follow one another along one kept axis. A sheet is one row, or all the rows along
/// another.
struct RowTile {
  Divisor sheet_rows;
  /// Tiles along that axis, and the rows of one and of all of them.
  Divisor per_line;
  int rows;
  std::uint32_t line_rows;
  int length;
  std::int32_t position_step;
};

/// What the planner needs to know of a functor and of the GPU.
struct RowNeeds {
  /// Those that may have tuned kernels.
  DTypeSet dtypes;
  /// The largest totals of any pass, and a row's state.
  int totals_bytes = 0;
  int state_bytes = 0;
  int multiprocessors = 132;
  BlockLimits limits{};
};

struct RowPlan {
  RowVariant variant = RowVariant::casting;
  /// The rows in the order that the kernel takes them.
  Iteration kept;
  ClusterGrid grid{};
  Seats seats{};
  Splits splits{};
  Slots slots{};
  Across across{};
  RowTile tile{};
  VectorOperand vectors[kMaxOperands];
  TileOperand tiles[kMaxOperands];
};

/// For one piece of the job's rows. Leaves `splits.partials` to the caller.
RowPlan plan_row(const RowJob& job, const Iteration& kept, const RowNeeds& needs);

}  // namespace ops::kernels
