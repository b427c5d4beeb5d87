#include "kernels/optimizer/update_plan.h"

#include <algorithm>
#include <bit>

#include "kernels/common/arithmetic.h"
#include "kernels/common/tuning.h"

namespace ops::kernels {
namespace {

/// The latest table of this format, or a new one if that has no room for a row of `width` words.
UpdateTable& table_with_room(std::vector<UpdateTable>& tables, const UpdateFormat& format,
                             int width) {
  const auto latest = std::find_if(tables.rbegin(), tables.rend(),
                                   [&](const UpdateTable& each) { return each.format == format; });
  if (latest != tables.rend() && latest->rows < UpdateTable::kMaxRows &&
      (latest->rows + 1) * width <= UpdateTable::kWords) {
    return *latest;
  }
  UpdateTable& table = tables.emplace_back();
  table.format = format;
  return table;
}

void add_dense_row(UpdateTable& table, const UpdateRoles& roles, const UpdateRow& row,
                   std::int64_t start, std::int64_t count) {
  std::uint64_t* words = table.words + std::int64_t{table.rows} * words_per_row(roles);
  bool are_aligned = true;
  for (int slot = 0; slot < roles.slots(); ++slot) {
    if (!has_bit(row.format.present, slot)) continue;
    const Elements elements{row.elements[slot], row.format.elements[slot]};
    are_aligned &= is_aligned(elements.at(start), kUpdatePack * size_of(elements.dtype));
    words[1 + slot] = std::bit_cast<std::uint64_t>(elements.at(start));
  }
  words[0] = static_cast<std::uint64_t>(count) | (are_aligned ? UpdateTable::kAligned : 0);
  std::copy_n(row.scalars, roles.scalars, words + 1 + roles.slots());
  const std::uint32_t first_block = table.blocks();
  table.block_ends[table.rows++] =
      first_block + static_cast<std::uint32_t>(ceil_div<std::int64_t>(count, kUpdateBlock));
}

void add_hints(UpdateTable& table) {
  const std::uint32_t last = table.blocks() - 1;
  while (last >> table.hint_shift >= UpdateTable::kHints) ++table.hint_shift;
  std::uint8_t row = 0;
  for (std::uint32_t hint = 0; hint <= last >> table.hint_shift; ++hint) {
    while (hint << table.hint_shift >= table.block_ends[row]) ++row;
    table.hints[hint] = row;
  }
}

void add_scalars(UpdateTable& table, int width, const UpdateRow& row, std::uint32_t chosen) {
  table.chosen_scalars = chosen;
  std::copy_n(row.scalars, width, table.words + std::int64_t{table.rows++} * width);
}

}  // namespace

std::vector<UpdateTable> plan_dense_rows(const UpdateJob& job) {
  const std::int64_t limit = tuning().launch_limit;
  std::vector<UpdateTable> tables;
  for (const UpdateRow& row : job.rows) {
    for (std::int64_t start = 0; row.walk < 0 && start < row.numel; start += limit) {
      UpdateTable& table = table_with_room(tables, row.format, words_per_row(job.roles));
      add_dense_row(table, job.roles, row, start, std::min(limit, row.numel - start));
    }
  }
  std::ranges::for_each(tables, add_hints);
  return tables;
}

std::vector<UpdateTable> plan_scalars(const UpdateJob& job) {
  const int width = job.roles.scalars;
  const bool has_shared = job.shared_scalars != 0;
  std::vector<UpdateTable> tables;
  for (std::size_t at = has_shared ? 1 : 0; job.own_scalars != 0 && at < job.rows.size(); ++at) {
    const UpdateRow& row = job.rows[at];
    add_scalars(table_with_room(tables, row.format, width), width, row, job.own_scalars);
  }
  if (has_shared) {
    UpdateTable& last = tables.emplace_back();
    last.format = job.rows[0].format;
    add_scalars(last, width, job.rows[0], job.own_scalars | job.shared_scalars);
  }
  return tables;
}

}  // namespace ops::kernels
