#include "ops/runtime/detail/parallel.h"

#include <gtest/gtest.h>
#include <unistd.h>

#include <algorithm>
#include <atomic>
#include <chrono>
#include <thread>
#include <vector>

#include "ops/runtime/detail/fail.h"
#include "tests/runtime/errors.h"

namespace ops::detail {
namespace {

bool covers_once(std::int64_t count, std::int64_t grain) {
  std::vector<std::atomic<int>> visits(static_cast<std::size_t>(count));
  parallel_for(count, grain, [&visits](std::int64_t begin, std::int64_t end) {
    for (std::int64_t i = begin; i < end; ++i) ++visits.at(static_cast<std::size_t>(i));
  });
  return std::ranges::all_of(visits, [](const std::atomic<int>& times) { return times == 1; });
}

TEST(ParallelFor, CoversEveryIndexOnce) {
  for (const std::int64_t count : {0, 1, 2, 63, 64, 65, 10007}) {
    for (const std::int64_t grain : {0, 1, 64}) EXPECT_TRUE(covers_once(count, grain)) << count;
  }
}

TEST(ParallelFor, TakesTheLargestCount) {
  std::atomic<std::int64_t> total = 0;
  parallel_for(INT64_MAX, 1,
               [&total](std::int64_t begin, std::int64_t end) { total += end - begin; });
  EXPECT_EQ(total, INT64_MAX);
}

TEST(ParallelFor, KeepsSmallWorkOnTheCaller) {
  std::vector<std::thread::id> workers;
  parallel_for(100, 100, [&workers](auto, auto) { workers.push_back(std::this_thread::get_id()); });
  EXPECT_EQ(workers, std::vector{std::this_thread::get_id()});
}

TEST(ParallelFor, NestsAndServesSeveralThreads) {
  const auto nested = [] {
    for (int round = 0; round < 50; ++round) {
      parallel_for(16, 1, [](auto, auto) { EXPECT_TRUE(covers_once(100, 1)); });
    }
  };
  const std::jthread first(nested);
  const std::jthread second(nested);
  nested();
}

TEST(ParallelFor, RethrowsWithTheOperatorsName) {
  const OperatorScope scope("div");
  for (std::int64_t culprit = 0; culprit < 8; ++culprit) {
    const auto body = [culprit](std::int64_t begin, std::int64_t end) {
      // Long enough for a worker to wake and take its share.
      std::this_thread::sleep_for(std::chrono::milliseconds(1));
      if (begin <= culprit && culprit < end) fail("by zero");
    };
    EXPECT_ERROR(parallel_for(8, 1, body), "div: by zero");
  }
  EXPECT_TRUE(covers_once(1000, 1));
}

TEST(ParallelForDeathTest, WorksInAForkedChild) {
  ASSERT_TRUE(covers_once(1000, 1));
  EXPECT_EXIT(_exit(covers_once(1000, 1) ? 0 : 1), testing::ExitedWithCode(0), "");
}

}  // namespace
}  // namespace ops::detail
