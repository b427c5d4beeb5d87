#include "kernels/collective/ring.h"

#include <vector>

#include "kernels/common/host.h"
#include "kernels/layout/copy.h"
#include "ops/runtime/detail/transport.h"

namespace ops::kernels {
namespace {

using detail::Combination;
using detail::Combine;
using detail::fail;
using detail::Message;
using detail::Transport;

std::int64_t bytes_of(const Tensor& tensor) { return tensor.numel() * size_of(tensor.dtype()); }

Tensor like(const Tensor& x, const Dims& shape) {
  return Tensor::allocate(shape, x.dtype(), x.device());
}

Tensor dense(const Tensor& x) { return packed(x, x.dtype()); }

/// Null where there is nothing to move, which is so on every rank.
std::shared_ptr<Transport> transport_for(std::int64_t ring_id, const Tensor& x) {
  std::shared_ptr<Transport> transport = detail::transport_of(ring_id, x.device());
  return x.device().is_meta() || x.numel() == 0 ? nullptr : transport;
}

/// A sum of bools is their largest, and a product their least.
Combine combine_of(std::string_view name, DType dtype) {
  if (name == "sum" && dtype != DType::b8) return Combine::sum;
  if (name == "product" && dtype != DType::b8) return Combine::product;
  return name == "max" || name == "sum" ? Combine::max : Combine::min;
}

/// Has `routine(transport, in, out, combination)` work in a dtype that the transport has.
template <class Routine>
Tensor combined(const Tensor& x, std::int64_t ring_id, std::string_view combine, const Dims& shape,
                const Routine& routine) {
  const auto transport = transport_for(ring_id, x);
  if (!transport) return like(x, shape);
  const Tensor in =
      packed(x, transport->combined_as(x.dtype() == DType::b8 ? DType::u8 : x.dtype()));
  const Tensor out = like(in, shape);
  const bool has_result =
      routine(*transport, in.data(), out.data(),
              Combination{out.numel(), in.dtype(), combine_of(combine, x.dtype())});
  return has_result ? packed(out, x.dtype()) : packed_copy(x, x.dtype());
}

/// A dense tensor in equal parts, one for each rank.
std::vector<Message> parts_of(const Tensor& tensor, int ranks) {
  const std::int64_t bytes = bytes_of(tensor) / ranks;
  std::vector<Message> parts;
  parts.reserve(ranks);
  for (int peer = 0; peer < ranks; ++peer) {
    parts.push_back({peer, static_cast<char*>(tensor.data()) + (peer * bytes), bytes});
  }
  return parts;
}

/// Every rank's counts and the size of its x. All ranks check all of them, so that a mistake is an
/// error on each, where a message with no match would wait for ever.
class Routes {
 public:
  Routes(Transport& transport, const Tensor& x, const Tensor& sent, const Tensor& received)
      : ranks_(transport.size()), counts_(sent.numel()) {
    std::vector<std::int64_t> own = sent.to_vector<std::int64_t>();
    for (const std::int64_t count : received.to_vector<std::int64_t>()) own.push_back(count);
    own.push_back(x.size(0));
    own.push_back(x.size(1) * size_of(x.dtype()));
    const Tensor in = from_vector(own, {width()}, x.device());
    const Tensor all = like(in, {ranks_, width()});
    transport.all_gather(in.data(), all.data(), bytes_of(in));
    table_ = all.to_vector<std::int64_t>();
    for (int rank = 0; rank < ranks_; ++rank) check(rank);
  }

  std::span<const std::int64_t> sent(int rank) const { return entry(rank).first(counts_); }
  std::span<const std::int64_t> received(int rank) const {
    return entry(rank).subspan(counts_, counts_);
  }

 private:
  std::int64_t width() const { return (2 * counts_) + 2; }
  std::span<const std::int64_t> entry(int rank) const {
    return std::span(table_).subspan(rank * width(), width());
  }
  std::int64_t rows(int rank) const { return entry(rank)[2 * counts_]; }
  std::int64_t row_bytes(int rank) const { return entry(rank).back(); }

  void check(int rank) const {
    if (row_bytes(rank) != row_bytes(0)) {
      fail("a row of x has ", row_bytes(rank), " bytes on rank ", rank, ", but ", row_bytes(0),
           " on rank 0");
    }
    const std::int64_t experts = counts_ / ranks_;
    std::int64_t left = rows(rank);
    for (std::int64_t at = 0; at < counts_; ++at) {
      const std::int64_t count = sent(rank)[at];
      const int peer = static_cast<int>(at / experts);
      const std::int64_t expected = received(peer)[(rank * experts) + (at % experts)];
      if (count < 0) fail("rank ", rank, " has the negative count ", count);
      if (count > left) fail("rank ", rank, " is to send more than the ", rows(rank), " rows of x");
      if (count != expected) {
        fail("local_count and global_count disagree: for expert ", at % experts, ", rank ", rank,
             " sends ", count, " rows to rank ", peer, ", which expects ", expected);
      }
      left -= count;
    }
  }

  int ranks_;
  std::int64_t counts_;
  std::vector<std::int64_t> table_;
};

/// The runs of rows in a dense matrix. In either order, those of one peer come by expert.
std::vector<Message> runs_of(const Tensor& rows, std::span<const std::int64_t> counts, int ranks,
                             bool is_by_expert) {
  const std::int64_t experts = std::ssize(counts) / ranks;
  std::vector<Message> runs;
  char* next = static_cast<char*>(rows.data());
  for (std::int64_t place = 0; place < std::ssize(counts); ++place) {
    const std::int64_t at = is_by_expert ? (place % ranks * experts) + (place / ranks) : place;
    const std::int64_t bytes = counts[at] * rows.size(1) * size_of(rows.dtype());
    if (bytes > 0) runs.push_back({static_cast<int>(at / experts), next, bytes});
    next += bytes;
  }
  return runs;
}

}  // namespace

std::int64_t ring_size(std::int64_t ring_id, const Tensor& x, std::int64_t claimed) {
  const auto transport = detail::transport_of(ring_id, x.device());
  if (transport) return transport->size();
  if (claimed < 1) fail("nranks must be positive while no ring is registered, not ", claimed);
  return claimed;
}

std::int64_t ring_rank(std::int64_t ring_id, const Tensor& x, std::int64_t claimed) {
  const auto transport = detail::transport_of(ring_id, x.device());
  return transport ? transport->rank() : claimed;
}

bool ring_has_others(std::int64_t ring_id) { return detail::registered_size(ring_id) > 1; }

void ring_all_reduce(Output& out, const Operand& x, std::int64_t ring_id,
                     std::string_view combine) {
  const auto routine = [](Transport& ring, const void* from, void* to, Combination each) {
    ring.all_reduce(from, to, each);
    return true;
  };
  host::deliver(out, combined(*x.tensor(), ring_id, combine, x.tensor()->shape(), routine));
}

void ring_reduce(Output& out, const Operand& x, std::int64_t ring_id, std::string_view combine,
                 std::int64_t root) {
  const auto routine = [&](Transport& ring, const void* from, void* to, Combination each) {
    ring.reduce(from, to, each, static_cast<int>(root));
    return ring.rank() == root;
  };
  host::deliver(out, combined(*x.tensor(), ring_id, combine, x.tensor()->shape(), routine));
}

void ring_reduce_scatter(Output& out, const Operand& x, std::int64_t ring_id, const Dims& shape) {
  const auto routine = [](Transport& ring, const void* from, void* to, Combination each) {
    ring.reduce_scatter(from, to, each);
    return true;
  };
  host::deliver(out, combined(*x.tensor(), ring_id, "sum", shape, routine));
}

void ring_broadcast(Output& out, const Operand& x, std::int64_t ring_id, std::int64_t root) {
  const Tensor result = like(*x.tensor(), x.tensor()->shape());
  if (const auto ring = transport_for(ring_id, result)) {
    const Tensor in = ring->rank() == root ? dense(*x.tensor()) : result;
    ring->broadcast(in.data(), result.data(), bytes_of(result), static_cast<int>(root));
  }
  host::deliver(out, result);
}

void ring_all_gather(Output& out, const Operand& x, std::int64_t ring_id, const Dims& shape) {
  const Tensor result = like(*x.tensor(), shape);
  if (const auto ring = transport_for(ring_id, result)) {
    const Tensor in = dense(*x.tensor());
    ring->all_gather(in.data(), result.data(), bytes_of(in));
  }
  host::deliver(out, result);
}

void ring_all_to_all(Output& out, const Operand& x, std::int64_t ring_id) {
  const Tensor result = like(*x.tensor(), x.tensor()->shape());
  if (const auto ring = transport_for(ring_id, result)) {
    const Tensor in = dense(*x.tensor());
    ring->exchange(parts_of(in, ring->size()), parts_of(result, ring->size()));
  }
  host::deliver(out, result);
}

void ring_scatter(Output& out, const Operand& x, std::int64_t ring_id, std::int64_t root,
                  const Dims& shape) {
  const Tensor result = like(*x.tensor(), shape);
  if (const auto ring = transport_for(ring_id, result)) {
    const Message own{static_cast<int>(root), result.data(), bytes_of(result)};
    const Tensor in = ring->rank() == root ? dense(*x.tensor()) : Tensor();
    ring->exchange(in.defined() ? parts_of(in, ring->size()) : std::vector<Message>(), {&own, 1});
  }
  host::deliver(out, result);
}

void ring_barrier(Output& out, const Operand& x, std::int64_t ring_id) {
  const Device device = x.tensor()->device();
  const Tensor token = Tensor::allocate({}, DType::u8, device);
  if (const auto ring = transport_for(ring_id, token)) {
    synchronize(device);  // It refuses a capture before the other ranks are involved.
    fill({"the token", token}, {"0", Scalar(0)});
    const Tensor tokens = like(token, {ring->size()});
    ring->all_gather(token.data(), tokens.data(), 1);
    synchronize(device);
  }
  host::deliver(out, packed_copy(*x.tensor(), x.dtype()));
}

void ring_route_rows(Output& out, const Operand& x, const Operand& local_count,
                     const Operand& global_count, std::int64_t ring_id, bool to_experts) {
  const Tensor& rows = *x.tensor();
  const auto ring = detail::transport_of(ring_id, rows.device());
  if (rows.device().is_meta()) fail("the result's size depends on data, which meta does not have");
  const Routes routes(*ring, rows, *(to_experts ? local_count : global_count).tensor(),
                      *(to_experts ? global_count : local_count).tensor());
  const std::span<const std::int64_t> received = routes.received(ring->rank());
  const Tensor result = like(rows, {host::sum(received), rows.size(1)});
  const Tensor in = dense(rows);
  const auto sent_runs = runs_of(in, routes.sent(ring->rank()), ring->size(), !to_experts);
  const auto received_runs = runs_of(result, received, ring->size(), to_experts);
  if (!sent_runs.empty() || !received_runs.empty()) ring->exchange(sent_runs, received_runs);
  host::deliver(out, result);
}

}  // namespace ops::kernels
