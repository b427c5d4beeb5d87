#pragma once

#include <cstdint>
#include <functional>

namespace ops::detail {

/// Calls `body(begin, end)` on disjoint ranges that cover [0, count), on the CPU's threads. A
/// count of at most `grain` runs on the caller's thread. An exception from `body` is rethrown.
void parallel_for(std::int64_t count, std::int64_t grain,
                  const std::function<void(std::int64_t, std::int64_t)>& body);

}  // namespace ops::detail
