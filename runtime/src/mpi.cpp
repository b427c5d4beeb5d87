// Open MPI. Its handles are plain pointers, so the few declarations here replace its header.
#include <dlfcn.h>
#include <unistd.h>

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <cstring>
#include <mutex>
#include <vector>

#include "never_throw.h"
#include "ops/runtime/detail/fail.h"
#include "ops/runtime/detail/transport.h"
#include "ops/runtime/detail/vendor_library.h"

namespace ops::detail {
namespace {

/// A communicator, datatype, operation, error handler or request.
using Handle = void*;

constexpr void* kNothing = nullptr;
constexpr int kThreadMultiple = 3;
constexpr int kMaxErrorString = 256;
constexpr int kTag = 0;

VendorLibrary& library() {
  static auto* const instance =
      new VendorLibrary("Open MPI", {"libmpi.so.40"}, "run `apt-get install openmpi-bin`");
  return *instance;
}

/// The arguments must have the types of the function's parameters.
template <class... Arguments>
int status_of(const char* function, Arguments... arguments) {
  return reinterpret_cast<int (*)(Arguments...)>(library().symbol(function))(arguments...);
}

template <class... Arguments>
void call(const char* function, Arguments... arguments) {
  const int status = status_of(function, arguments...);
  if (status == 0) return;
  std::array<char, kMaxErrorString> text{};
  int length = 0;
  status_of("MPI_Error_string", status, text.data(), &length);
  fail(function, " failed: ", text.data());
}

/// A predefined handle is an object's address. A program that links MPI may hold the copy of that
/// object which counts, so it is asked first.
Handle predefined(const char* name) {
  Handle in_library = library().symbol(name);
  Handle in_program = dlsym(RTLD_DEFAULT, name);
  return in_program != nullptr ? in_program : in_library;
}

bool is(const char* question) {
  int answer = 0;
  call(question, &answer);
  return answer != 0;
}

/// MPI would end the process.
void expect_running() {
  if (is("MPI_Finalized")) fail("MPI has been finalised");
}

void return_errors(Handle group) {
  call("MPI_Comm_set_errhandler", group, predefined("ompi_mpi_errors_return"));
}

/// Finalising waits for every rank. A process that fails skips it, and so mpirun ends the others,
/// which may be waiting for this one.
void finalize_at_exit() {
  static const pid_t process = getpid();
  const auto finalize = [](int status, void*) {
    never_throw([&] {
      if (status == 0 && getpid() == process && !is("MPI_Finalized")) call("MPI_Finalize");
    });
  };
  on_exit(finalize, nullptr);
}

Handle world() {
  static std::mutex mutex;
  const std::scoped_lock lock(mutex);
  Handle all = predefined("ompi_mpi_comm_world");
  if (!is("MPI_Initialized")) {
    int provided = 0;
    call("MPI_Init_thread", kNothing, kNothing, kThreadMultiple, &provided);
    finalize_at_exit();
    return_errors(all);
  }
  return all;
}

Handle checked(Handle group) {
  if (!is("MPI_Initialized")) fail("the MPI communicator is not from a running Open MPI");
  if (group == predefined("ompi_mpi_comm_null")) fail("the MPI communicator is MPI_COMM_NULL");
  int has_two_groups = 0;
  call("MPI_Comm_test_inter", group, &has_two_groups);
  if (has_two_groups != 0) fail("the MPI communicator is an intercommunicator");
  return group;
}

int ask(const char* question, Handle group) {
  int answer = 0;
  call(question, group, &answer);
  return answer;
}

Handle byte_type() { return predefined("ompi_mpi_byte"); }

Handle type_of(DType dtype) {
  switch (dtype) {
    case DType::i32: return predefined("ompi_mpi_int32_t");
    case DType::i64: return predefined("ompi_mpi_int64_t");
    case DType::f32: return predefined("ompi_mpi_float");
    default: return predefined("ompi_mpi_double");
  }
}

/// Whether MPI_MAX and MPI_MIN pass a NaN on depends on which rank has it.
template <class T, bool kIsMax>
Handle extreme_or_nan() {
  static auto* const operation = [] {
    void (*const combine)(void*, void*, int*, Handle*) = [](void* in, void* kept, int* count,
                                                            Handle*) {
      for (int at = 0; at < *count; ++at) {
        const T other = static_cast<const T*>(in)[at];
        T& own = static_cast<T*>(kept)[at];
        if (std::isnan(other) || (kIsMax ? other > own : other < own)) own = other;
      }
    };
    Handle created = nullptr;
    call("MPI_Op_create", combine, /*commute=*/1, &created);
    return created;
  }();
  return operation;
}

template <bool kIsMax>
Handle extreme_of(DType dtype) {
  if (dtype == DType::f32) return extreme_or_nan<float, kIsMax>();
  if (dtype == DType::f64) return extreme_or_nan<double, kIsMax>();
  return predefined(kIsMax ? "ompi_mpi_op_max" : "ompi_mpi_op_min");
}

Handle operation_of(const Combination& each) {
  switch (each.combine) {
    case Combine::sum: return predefined("ompi_mpi_op_sum");
    case Combine::product: return predefined("ompi_mpi_op_prod");
    case Combine::max: return extreme_of<true>(each.dtype);
    default: return extreme_of<false>(each.dtype);
  }
}

/// MPI counts in 32 bits, so longer memory goes in pieces.
std::int64_t piece_bytes() {
  constexpr std::int64_t kLargest = std::int64_t{1} << 30;
  constexpr std::int64_t kSmallest = sizeof(double);
  const char* text = std::getenv("OPS_MPI_PIECE_BYTES");
  if (text == nullptr) return kLargest;
  char* end = nullptr;
  const std::int64_t bytes = std::strtoll(text, &end, 10);
  if (*end != '\0' || bytes < kSmallest || bytes > kLargest) {
    fail("OPS_MPI_PIECE_BYTES must be from ", kSmallest, " to ", kLargest, ", not '", text, "'");
  }
  return bytes;
}

const void* past(const void* data, std::int64_t bytes) {
  return static_cast<const char*>(data) + bytes;
}
void* past(void* data, std::int64_t bytes) { return static_cast<char*>(data) + bytes; }

class Mpi final : public Transport {
 public:
  /// A duplicate keeps our messages and our error handler apart from the program's.
  explicit Mpi(Handle group)
      : Transport(ask("MPI_Comm_rank", group), ask("MPI_Comm_size", group), Device::cpu()) {
    call("MPI_Comm_dup", group, &group_);
    return_errors(group_);
  }

  ~Mpi() override {
    never_throw([&] {
      if (getpid() == process_ && !is("MPI_Finalized")) call("MPI_Comm_free", &group_);
    });
  }

  /// MPI has no half types, and Open MPI's vector code saturates narrow integers that should wrap.
  DType combined_as(DType dtype) const override {
    if (size_of(dtype) >= 4) return dtype;
    return is_floating(dtype) ? DType::f32 : DType::i32;
  }

  void all_reduce(const void* in, void* out, Combination each) override {
    const auto turn = take_turn();
    in_pieces(each.count, size_of(each.dtype), [&](std::int64_t at, int count) {
      call("MPI_Allreduce", past(in, at), past(out, at), count, type_of(each.dtype),
           operation_of(each), group_);
    });
  }

  void reduce(const void* in, void* out, Combination each, int root) override {
    const auto turn = take_turn();
    reduce_in_pieces(in, out, each, root);
  }

  void reduce_scatter(const void* in, void* out, Combination each) override {
    const auto turn = take_turn();
    const std::int64_t bytes = each.count * size_of(each.dtype);
    if (bytes * size() <= piece_bytes_) {
      return call("MPI_Reduce_scatter_block", in, out, static_cast<int>(each.count),
                  type_of(each.dtype), operation_of(each), group_);
    }
    for (int root = 0; root < size(); ++root) {
      reduce_in_pieces(past(in, root * bytes), out, each, root);
    }
  }

  void broadcast(const void* in, void* out, std::int64_t bytes, int root) override {
    const auto turn = take_turn();
    broadcast_in_pieces(in, out, bytes, root);
  }

  void all_gather(const void* in, void* out, std::int64_t bytes) override {
    const auto turn = take_turn();
    if (bytes * size() <= piece_bytes_) {
      const int count = static_cast<int>(bytes);
      return call("MPI_Allgather", in, count, byte_type(), out, count, byte_type(), group_);
    }
    for (int root = 0; root < size(); ++root) {
      broadcast_in_pieces(in, past(out, root * bytes), bytes, root);
    }
  }

  void exchange(std::span<const Message> sent, std::span<const Message> received) override {
    const auto turn = take_turn();
    std::vector<Handle> requests;
    const auto start = [&](const char* function, const Message& message) {
      in_pieces(message.bytes, 1, [&](std::int64_t at, int count) {
        call(function, past(message.data, at), count, byte_type(), message.peer, kTag, group_,
             &requests.emplace_back());
      });
    };
    for (const Message& message : received) start("MPI_Irecv", message);
    for (const Message& message : sent) start("MPI_Isend", message);
    // MPI_Waitall would return at the first failure, with the other messages still in flight.
    std::exception_ptr failure;
    for (Handle& request : requests) {
      try {
        call("MPI_Wait", &request, /*status=*/kNothing);
      } catch (const Error&) {
        failure = std::current_exception();
      }
    }
    if (failure) std::rethrow_exception(failure);
  }

 private:
  std::unique_lock<std::mutex> take_turn() {
    if (getpid() != process_) fail("a forked process cannot use its parent's MPI communicator");
    expect_running();
    return std::unique_lock(mutex_);
  }

  /// Calls `body(offset in bytes, count of elements)`.
  template <class Body>
  void in_pieces(std::int64_t count, std::int64_t width, const Body& body) const {
    const std::int64_t most = piece_bytes_ / width;
    for (std::int64_t done = 0; done < count; done += most) {
      body(done * width, static_cast<int>(std::min(most, count - done)));
    }
  }

  void reduce_in_pieces(const void* in, void* out, Combination each, int root) const {
    in_pieces(each.count, size_of(each.dtype), [&](std::int64_t at, int count) {
      call("MPI_Reduce", past(in, at), root == rank() ? past(out, at) : nullptr, count,
           type_of(each.dtype), operation_of(each), root, group_);
    });
  }

  void broadcast_in_pieces(const void* in, void* out, std::int64_t bytes, int root) const {
    if (root == rank()) std::memcpy(out, in, static_cast<std::size_t>(bytes));
    in_pieces(bytes, 1, [&](std::int64_t at, int count) {
      call("MPI_Bcast", past(out, at), count, byte_type(), root, group_);
    });
  }

  std::int64_t piece_bytes_ = piece_bytes();
  pid_t process_ = getpid();
  Handle group_ = nullptr;
  std::mutex mutex_;
};

}  // namespace

std::shared_ptr<Transport> open_mpi(ompi_communicator_t* group) {
  expect_running();
  return std::make_shared<Mpi>(group != nullptr ? checked(group) : world());
}

}  // namespace ops::detail
