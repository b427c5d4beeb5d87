#pragma once

#include <cstdint>
#include <vector>

#include "kernels/optimizer/update_job.h"

namespace ops::kernels {

inline constexpr int kUpdateThreads = 256;
/// The elements of one access: 16 bytes of f32, beside 8 of a half type.
inline constexpr int kUpdatePack = 4;
inline constexpr int kUpdatePacks = 2;
inline constexpr int kUpdateBlock = kUpdateThreads * kUpdatePacks * kUpdatePack;

/// The rows of one launch. It travels as the kernel's argument, so a captured graph keeps it.
struct UpdateTable {
  static constexpr int kMaxRows = 96;
  static constexpr int kWords = 432;
  static constexpr int kHints = 128;
  /// In a row's first word, above its count of elements: every operand suits whole packs.
  static constexpr std::uint64_t kAligned = std::uint64_t{1} << 32;

  UpdateFormat format;
  int rows;
  /// In a table of scalars, those to write.
  std::uint32_t chosen_scalars;
  /// One past each row's last block.
  std::uint32_t block_ends[kMaxRows];
  /// The row of every 2^hint_shift-th block. A search from the start would hold back its loads.
  std::uint8_t hints[kHints];
  int hint_shift;
  /// Row after row: that first word, an address for each slot, and the scalars. In a table of
  /// scalars, only those.
  std::uint64_t words[kWords];

  OPS_HD std::uint32_t blocks() const { return rows > 0 ? block_ends[rows - 1] : 0; }

  OPS_HD int row_of(std::uint32_t block) const {
    int row = hints[block >> hint_shift];
    while (block >= block_ends[row]) ++row;
    return row;
  }
};

OPS_HD constexpr int words_per_row(const UpdateRoles& roles) {
  return 1 + roles.slots() + roles.scalars;
}

/// For the rows whose operands are dense in one order. The tables are independent of each other.
std::vector<UpdateTable> plan_dense_rows(const UpdateJob& job);

/// For writing the scalars, in order.
std::vector<UpdateTable> plan_scalars(const UpdateJob& job);

}  // namespace ops::kernels
