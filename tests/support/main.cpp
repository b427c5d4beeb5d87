#include <gtest/gtest.h>

// Exits with OPS_SKIPPED_STATUS when nothing failed but something was skipped, so that ctest never
// reports a group of cases as passed unless all of them ran.
int main(int argc, char** argv) {
  testing::InitGoogleTest(&argc, argv);
  const int status = RUN_ALL_TESTS();
  const bool skipped = testing::UnitTest::GetInstance()->skipped_test_count() > 0;
  return status == 0 && skipped ? OPS_SKIPPED_STATUS : status;
}
