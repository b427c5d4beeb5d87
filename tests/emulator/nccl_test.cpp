// The NCCL transport as rank 1 of 2, over a mock of NCCL.
#include <unistd.h>

#include "kernels/collective/ring.h"
#include "ops/runtime/communicator.h"
#include "ops/runtime/kernel_fault.h"
#include "tests/emulator/driver.h"
#include "tests/emulator/nccl/mock.h"
#include "tests/runtime/errors.h"

extern "C" ncclComm* mock_nccl_own_group();

namespace ops::test {
namespace {

using mock_nccl::state;

/// The first poll comes before any look at the clock, so a slow machine cannot miss this.
constexpr double kShort = 0.02;

class MockNccl : public testing::Test {
 protected:
  void TearDown() override {
    emulator::set_busy(false);
    state().outcome = mock_nccl::kSuccess;
    state().polls = 1;
    unregister_ring(0);
    mock_nccl::take_calls();
    EXPECT_EQ(state().misuses.exchange(0), 0);
    state().aborts = state().destructions = 0;
  }

  static void join(double timeout = 60) {
    register_ring(0, Communicator::from_nccl_id(new_nccl_id(), 1, 2, Device::cuda(), timeout));
  }

  static void all_reduce(DType dtype = DType::f32, std::string_view combine = "sum",
                         Device device = Device::cuda()) {
    kernels::Output out;
    kernels::ring_all_reduce(out, {"x", Tensor::allocate({6}, dtype, device)}, 0, combine);
  }

  static bool is_aborted_soon() {
    for (int tries = 0; tries < 5000 && state().aborts == 0; ++tries) usleep(2000);
    return state().aborts == 1;
  }
};

TEST_F(MockNccl, EachRoutineIsPolledToItsEnd) {
  state().polls = 3;
  join();
  all_reduce(DType::bf16);
  all_reduce(DType::i16, "product");
  all_reduce(DType::b8, "sum");
  const Tensor tensor = Tensor::allocate({6}, DType::f64, Device::cuda());
  const kernels::Operand x("x", tensor);
  std::array<kernels::Output, 6> outs;
  kernels::ring_reduce(outs[0], x, 0, "min", 1);
  kernels::ring_reduce_scatter(outs[1], x, 0, {3});
  kernels::ring_broadcast(outs[2], x, 0, 0);
  kernels::ring_all_gather(outs[3], x, 0, {12});
  kernels::ring_scatter(outs[4], x, 0, 0, {3});
  kernels::ring_all_to_all(outs[5], x, 0);
  EXPECT_EQ(state().polls_left, 0);
  // The numbers are those of nccl.h.
  EXPECT_STREQ(mock_nccl::take_calls(),
               "AllReduce 6 of type 9, operation 0, peer -1\n"
               "AllReduce 6 of type 2, operation 1, peer -1\n"
               "AllReduce 6 of type 1, operation 2, peer -1\n"
               "Reduce 6 of type 8, operation 3, peer 1\n"
               "ReduceScatter 3 of type 8, operation 0, peer -1\n"
               "Broadcast 48 of type 1, operation -1, peer 0\n"
               "AllGather 48 of type 1, operation -1, peer -1\n"
               "Recv 24 of type 1, operation -1, peer 0\n"
               "Send 24 of type 1, operation -1, peer 0\n"
               "Send 24 of type 1, operation -1, peer 1\n"
               "Recv 24 of type 1, operation -1, peer 0\n"
               "Recv 24 of type 1, operation -1, peer 1\n");
  unregister_ring(0);
  EXPECT_EQ(state().destructions, 1);
  EXPECT_EQ(state().aborts, 0);
}

TEST_F(MockNccl, ARankThatNeverJoinsTimesOut) {
  state().outcome = mock_nccl::kInProgress;
  EXPECT_ERROR(join(kShort), "ncclCommInitRankConfig on rank 1 of 2 timed out after 0.02 s");
  EXPECT_EQ(state().aborts, 1);
}

TEST_F(MockNccl, ACallThatIsNeverQueuedAbortsTheCommunicator) {
  join(kShort);
  state().outcome = mock_nccl::kInProgress;
  EXPECT_ERROR(all_reduce(), "ncclAllReduce on rank 1 of 2 timed out");
  state().outcome = mock_nccl::kSuccess;
  EXPECT_ERROR(all_reduce(), "cannot be used any more");
  unregister_ring(0);
  EXPECT_EQ(state().aborts, 1);
  EXPECT_EQ(state().destructions, 0);
}

TEST_F(MockNccl, AKernelThatNeverEndsIsAbortedAndItsStreamThrows) {
  join(kShort);
  emulator::set_busy(true);
  all_reduce();
  ASSERT_TRUE(is_aborted_soon());
  EXPECT_TRUE(throws<KernelFault>([] { synchronize(); }, "NCCL failed or timed out"));
  EXPECT_ERROR(all_reduce(), "ncclAllReduce on rank 1 of 2 timed out after 0.02 s");
}

TEST_F(MockNccl, APeersFailureIsNotWaitedOut) {
  join();
  emulator::set_busy(true);
  all_reduce();
  state().outcome = mock_nccl::kRemoteError;
  ASSERT_TRUE(is_aborted_soon());
  EXPECT_ERROR(synchronize(), "NCCL failed or timed out");
  EXPECT_ERROR(all_reduce(), "failed: remote process exited");
}

TEST_F(MockNccl, AKernelThatHasEndedHasNoDeadline) {
  join(kShort);
  all_reduce();
  usleep(150'000);
  all_reduce();
  EXPECT_EQ(state().aborts, 0);
}

TEST_F(MockNccl, ABorrowedCommunicatorIsNeverEnded) {
  const Communicator borrowed = Communicator::from_nccl(mock_nccl_own_group(), kShort);
  EXPECT_EQ(borrowed.rank(), 2);
  EXPECT_EQ(borrowed.size(), 3);
  register_ring(0, borrowed);
  EXPECT_ERROR(all_reduce(), "has a communicator for cuda:1, but none for cuda:0");
  state().outcome = mock_nccl::kInProgress;
  EXPECT_ERROR(all_reduce(DType::f32, "sum", Device::cuda(1)), "timed out");
  EXPECT_EQ(state().aborts + state().destructions, 0);
}

TEST_F(MockNccl, ACapturedCallIsNotWatchedAndOutlivesItsRing) {
  join();
  const Stream stream = Stream::create();
  const StreamGuard on(stream);
  emulator::begin_capture(stream.handle());
  all_reduce();
  all_reduce();
  kernels::Output out;
  const Tensor x = Tensor::allocate({1}, DType::f32, Device::cuda());
  EXPECT_ERROR(kernels::ring_barrier(out, {"x", x}, 0), "cannot be captured");
  emulator::end_capture(stream.handle());
  unregister_ring(0);
  EXPECT_EQ(state().aborts + state().destructions, 0);
}

}  // namespace
}  // namespace ops::test
