#pragma once

#include <cstdint>

#include "kernels/random/draws.h"

namespace ops::kernels {

/// Fills a row with uniform values for each seed. A seed is part of Philox's counter, since a key's
/// rounds are prepared on the host.
struct SeededJob {
  Philox philox;
  const std::int64_t* seeds;
  double* values;
  std::int64_t row_length;
  std::int64_t count;

  OPS_HD void operator()(std::int64_t position) const {
    double group[kGroupSize<double>];
    draw_group(philox, static_cast<std::uint64_t>(seeds[position / row_length]), Draw::uniform, 0,
               static_cast<std::uint64_t>(position % row_length), group);
    values[position] = group[0];
  }
};

}  // namespace ops::kernels
