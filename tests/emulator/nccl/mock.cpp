#include "tests/emulator/nccl/mock.h"

#include <cstddef>
#include <cstdio>
#include <cstring>

namespace mock_nccl {
namespace {

struct Id {
  char bytes[128];
};

struct Config {
  std::size_t size;
  unsigned magic;
  unsigned version;
  int blocking;
};

struct Group {
  int rank;
  int size;
  bool is_alive;
};

Group group;
bool is_grouping = false;
char calls[1024];

void expect(bool condition) { state().misuses += condition ? 0 : 1; }

int begin() {
  expect(group.is_alive && state().polls_left == 0);
  if (is_grouping) return kSuccess;
  state().polls_left = state().polls.load();
  return kInProgress;
}

int note(const char* name, std::size_t count, int type, int operation, int peer) {
  const std::size_t used = std::strlen(calls);
  std::snprintf(calls + used, sizeof(calls) - used, "%s %zu of type %d, operation %d, peer %d\n",
                name, count, type, operation, peer);
  return begin();
}

int answer(int* place, int value) {
  *place = value;
  return kSuccess;
}

}  // namespace

State& state() {
  static State instance;
  return instance;
}

const char* take_calls() {
  static char taken[sizeof(calls)];
  std::memcpy(taken, calls, sizeof(calls));
  calls[0] = '\0';
  return taken;
}

// NOLINTBEGIN(readability-identifier-naming)
extern "C" {

int ncclGetUniqueId(Id* id) {
  std::memset(id, 'i', sizeof(Id));
  return kSuccess;
}

int ncclCommInitRankConfig(Group** made, int size, Id id, int rank, Config* config) {
  expect(config->size >= sizeof(Config) && config->magic == 0xcafebeef && config->version >= 21400);
  expect(config->blocking == 0 && id.bytes[0] == 'i' && id.bytes[127] == 'i');
  group = {rank, size, true};
  *made = &group;
  return begin();
}

int ncclCommGetAsyncError(Group* asked, int* status) {
  expect(asked->is_alive);
  if (state().polls_left > 0) --state().polls_left;
  return answer(status, state().polls_left > 0 ? kInProgress : state().outcome.load());
}

int ncclCommUserRank(Group* asked, int* rank) { return answer(rank, asked->rank); }
int ncclCommCount(Group* asked, int* size) { return answer(size, asked->size); }
int ncclCommCuDevice(Group*, int* device) { return answer(device, 1); }
const char* ncclGetErrorString(int) { return "remote process exited"; }
const char* ncclGetLastError(Group*) { return ""; }

int ncclCommFinalize(Group*) { return begin(); }

int ncclCommDestroy(Group* ended) {
  expect(ended->is_alive && state().polls_left == 0);
  ended->is_alive = false;
  ++state().destructions;
  return kSuccess;
}

int ncclCommAbort(Group* ended) {
  expect(ended->is_alive);
  ended->is_alive = false;
  state().polls_left = 0;
  ++state().aborts;
  return kSuccess;
}

int ncclAllReduce(const void*, void*, std::size_t count, int type, int operation, Group*, void*) {
  return note("AllReduce", count, type, operation, -1);
}
int ncclReduce(const void*, void*, std::size_t count, int type, int operation, int root, Group*,
               void*) {
  return note("Reduce", count, type, operation, root);
}
int ncclReduceScatter(const void*, void*, std::size_t count, int type, int operation, Group*,
                      void*) {
  return note("ReduceScatter", count, type, operation, -1);
}
int ncclBroadcast(const void*, void*, std::size_t count, int type, int root, Group*, void*) {
  return note("Broadcast", count, type, -1, root);
}
int ncclAllGather(const void*, void*, std::size_t count, int type, Group*, void*) {
  return note("AllGather", count, type, -1, -1);
}
int ncclSend(const void*, std::size_t count, int type, int peer, Group*, void*) {
  expect(is_grouping);
  return note("Send", count, type, -1, peer);
}
int ncclRecv(void*, std::size_t count, int type, int peer, Group*, void*) {
  expect(is_grouping);
  return note("Recv", count, type, -1, peer);
}

int ncclGroupStart() {
  is_grouping = true;
  return kSuccess;
}
int ncclGroupEnd() {
  is_grouping = false;
  return begin();
}

/// A communicator of the program's own.
Group* mock_nccl_own_group() {
  group = {2, 3, true};
  return &group;
}
}
// NOLINTEND(readability-identifier-naming)

}  // namespace mock_nccl
