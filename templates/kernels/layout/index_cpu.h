#pragma once

#include <cstring>

#include "kernels/layout/index_job.h"

namespace ops::kernels {

/// Calls `rows(job, begin, end)` on ranges that cover the output's rows, on the CPU's threads.
void for_index_rows(const IndexJob& job,
                    Fault (*rows)(const IndexJob&, std::int64_t, std::int64_t));

template <class Rule>
Fault index_rows(const IndexJob& job, std::int64_t begin, std::int64_t end) {
  using Map = IndexMap<Rule, std::int64_t, kMaxRank>;
  const Map map(job);
  Fault fault = Fault::none;
  for (; begin < end; ++begin) {
    typename Map::Cursor cursor;
    std::int64_t output = 0;
    std::int64_t rest = begin;
    for (int d = 1; d < map.rank; rest /= job.axes[d++].size) {
      map.place(cursor, d, rest % job.axes[d].size, fault);
      output += rest % job.axes[d].size * job.axes[d].output_stride;
    }
    for (std::int64_t i = 0; i < job.axes[0].size; ++i, output += job.axes[0].output_stride) {
      const auto source = map.locate(cursor, i, fault);
      const void* from = &job.fill;
      if (source.inside) from = job.input + source.offset * job.width;
      std::memcpy(job.output + output * job.width, from, job.width);
    }
  }
  return fault;
}

template <class Rule>
void index_cpu(const IndexJob& job) {
  for_index_rows(job, &index_rows<Rule>);
}

}  // namespace ops::kernels
