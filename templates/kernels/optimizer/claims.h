#pragma once

#include <cstdint>
#include <vector>

#include "kernels/optimizer/update_operand.h"

namespace ops::kernels {

/// The memory that the tensors of an update use. There may be thousands of them, too many to
/// compare each with each.
class Claims {
 public:
  explicit Claims(std::size_t expected) { claims_.reserve(expected); }

  void add(const UpdateOperand& operand, std::size_t row, bool is_written);

  /// Throws where a tensor that is written overlaps another.
  void expect_disjoint();

 private:
  struct Claim {
    std::uintptr_t begin;
    std::uintptr_t end;
    const UpdateOperand* operand;
    std::uint32_t row;
    bool is_written;
  };

  std::vector<Claim> claims_;
};

}  // namespace ops::kernels
