#pragma once

#include <array>
#include <optional>

#include "kernels/convolution/job.h"

namespace ops::kernels::conv {

/// Two jobs that together do this one, the first no smaller: halves of the batch, else one for each
/// gradient, else halves of a plane. Both may have a share of `dw`. None for a small job.
std::optional<std::array<Job, 2>> cut_in_two(const Job& job);

/// For a job with both gradients: one for `dx`, and one for `dw`.
std::array<Job, 2> gradients_of(const Job& job);

Job group_of(Job job, std::int64_t group);

}  // namespace ops::kernels::conv
