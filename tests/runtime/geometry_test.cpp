#include "ops/runtime/detail/geometry.h"

#include <gtest/gtest.h>

#include <utility>

#include "tests/runtime/errors.h"

namespace ops::detail {
namespace {

constexpr std::int64_t kHuge = std::int64_t{1} << 62;

TEST(Geometry, DimsGrowPastTheirInlineSpace) {
  Dims dims;
  for (int i = 0; i < 10; ++i) dims.push_back(i);
  dims.insert_at(1, -1);
  dims.erase_at(3);
  const Dims copy = dims;
  Dims moved{7};
  moved = std::move(dims);
  EXPECT_EQ(to_string(moved), "[0, -1, 1, 3, 4, 5, 6, 7, 8, 9]");
  EXPECT_EQ(copy, moved);
  EXPECT_EQ(to_string(Dims{}), "[]");
}

TEST(Geometry, CountsElements) {
  EXPECT_EQ(checked_numel({}), 1);
  EXPECT_EQ(checked_numel({2, 3}), 6);
  EXPECT_EQ(checked_numel({kHuge, 0}), 0);
  EXPECT_EQ(checked_numel(Dims::filled(kMaxRank, 1)), 1);
  EXPECT_ERROR(checked_numel({0, -1}), "[0, -1] has a negative size");
  EXPECT_ERROR(checked_numel({kHuge, 2}), "overflows");
  EXPECT_ERROR(checked_numel({0, kHuge, 4}), "overflows");
  EXPECT_ERROR(checked_numel(Dims::filled(kMaxRank + 1, 1)), "at most 64 dimensions");
}

TEST(Geometry, MeasuresExtents) {
  EXPECT_EQ(extent({}, {}), 1);
  EXPECT_EQ(extent({3, 8}, {1 << 30, 1}), (std::int64_t{1} << 31) + 8);
  EXPECT_EQ(extent({5, 2}, {0, 3}), 4);
  EXPECT_EQ(extent({9, 0}, {kHuge, 1}), 0);
  EXPECT_ERROR(extent({9}, {kHuge}), "overflows");
  EXPECT_ERROR(extent({2, 2}, {kHuge, kHuge}), "overflows");
}

TEST(Geometry, GivesPyTorchsStrides) {
  EXPECT_EQ(dense_strides({}), Dims{});
  EXPECT_EQ(dense_strides({2, 3, 0, 5}), (Dims{15, 5, 5, 1}));
  EXPECT_EQ(dense_strides({2, 3, 4, 5}, MemoryFormat::channels_last), (Dims{60, 1, 15, 3}));
  EXPECT_EQ(dense_strides({2, 3, 0, 5}, MemoryFormat::channels_last), (Dims{0, 1, 15, 3}));
  EXPECT_EQ(dense_strides({2, 3, 4, 5, 6}, MemoryFormat::channels_last_3d),
            (Dims{360, 1, 90, 18, 3}));
  EXPECT_ERROR(dense_strides({2, 3}, MemoryFormat::channels_last), "needs 4 dimensions");
  EXPECT_ERROR(dense_strides({2, 3}, MemoryFormat::preserve), "preserve");
}

TEST(Geometry, KnowsDenseLayouts) {
  EXPECT_TRUE(is_dense({2, 1, 3}, {1, 99, 2}));
  EXPECT_TRUE(is_dense({0, 3}, {7, 7}));
  EXPECT_FALSE(is_dense({2, 3}, {4, 1}));
  EXPECT_FALSE(is_dense({2, 3}, {0, 1}));
  EXPECT_FALSE(is_dense({2, 2}, {1, 1}));
}

TEST(Geometry, WrapsAxes) {
  EXPECT_EQ(wrap_axis(-3, 3), 0);
  EXPECT_EQ(wrap_axis(2, 3), 2);
  EXPECT_EQ(wrap_axis(-1, 0), 0);
  EXPECT_ERROR(wrap_axis(3, 3, "axis"), "axis 3 is out of range: expected -3 to 2");
  EXPECT_ERROR(wrap_axis(INT64_MIN, 0), "expected -1 to 0");
}

}  // namespace
}  // namespace ops::detail
