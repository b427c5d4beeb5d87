// Puts routes into PyTorch's dispatcher and takes them out again. libops.torch calls the functions
// at the end through ctypes, one at a time.

#include <torch/library.h>

#include <map>
#include <memory>
#include <set>
#include <string>
#include <string_view>

#include "tools/torch/attention.h"
#include "tools/torch/batch_norm.h"
#include "tools/torch/route.h"
#include "tools/torch/typed_route.h"
#include "typed_operators.h"

namespace ops::torch_backend {
namespace {

using c10::DispatchKey;

struct Request {
  std::set<std::string> left_out;
  bool is_strict;
};

struct State {
  std::unique_ptr<torch::Library> routes;
  /// Never shrinks, since a call may still be counting.
  std::map<std::string, Tally> tallies;
  /// What the last function returned.
  std::string text;
};

/// Never destroyed, because the dispatcher may go first.
State& state() {
  static auto* const only = new State;
  return *only;
}

/// Replacing a kernel is what PyTorch would warn of.
class Silence final : public c10::WarningHandler {
  void process(const c10::Warning& /*warning*/) override {}
};

std::string our_name(const c10::OperatorName& name) {
  const std::string overload = name.overload_name.empty() ? "default" : name.overload_name;
  return "aten." + name.name.substr(name.name.rfind(':') + 1) + "." + overload;
}

/// Views, uninitialised tensors and host reads launch no kernel.
bool computes(const c10::OperatorHandle& handle) {
  static const std::set<std::string_view> kIdle{
      "aten::_local_scalar_dense", "aten::_unsafe_view", "aten::is_pinned",  "aten::is_set_to",
      "aten::record_stream",       "aten::resize_",      "aten::resize_as_", "aten::set_",
      "aten::_resize_output_",     "aten::_nnz",         "aten::sparse_dim", "aten::dense_dim",
      "aten::is_coalesced",        "aten::_coalesced_"};
  const c10::FunctionSchema& schema = handle.schema();
  const auto is_view = [](const c10::Argument& result) {
    return result.alias_info() != nullptr && !result.alias_info()->isWrite();
  };
  return !kIdle.contains(schema.name()) && schema.name().find("empty") == std::string::npos &&
         !handle.hasTag(at::Tag::inplace_view) && std::ranges::none_of(schema.returns(), is_view);
}

/// Null unless libops has the operator as this PyTorch declares it.
const Operator* implementation(const c10::FunctionSchema& schema, const std::string& name) {
  if (const ListOperator* list = find_list_operator(name)) return find_operator(list->ours);
  const Operator* op = find_operator(name);
  if (op == nullptr || std::string_view(op->family) == "sparse" ||
      op->results.size() != schema.returns().size()) {
    return nullptr;
  }
  const auto same_name = [](const Parameter& ours, const c10::Argument& theirs) {
    return ours.name == theirs.name();
  };
  return std::ranges::equal(op->parameters, schema.arguments(), same_name) ? op : nullptr;
}

constexpr const char* kAttention = "aten.scaled_dot_product_attention.default";

bool is_left_out(const std::string& name, const Request& request) {
  if (const auto* list = find_list_operator(name)) return request.left_out.contains(list->single);
  // PyTorch's fused attention operators call these in turn.
  const bool is_part_of_attention = name.starts_with("aten._flash_attention_") ||
                                    name.starts_with("aten._efficient_attention_") ||
                                    name.starts_with("aten._cudnn_attention_");
  return request.left_out.contains(is_part_of_attention ? kAttention : name) ||
         name.starts_with("aten.cudnn_batch_norm");
}

/// None where the calls need no route of their own, because PyTorch makes them from other calls.
std::optional<Destination> destination_of(const c10::OperatorHandle& handle, DispatchKey key,
                                          const std::string& name, const Request& request) {
  const bool has_own_kernel = handle.hasKernelForDispatchKey(key);
  if (key != DispatchKey::CPU && key != DispatchKey::CUDA) {
    if (!has_own_kernel) return std::nullopt;
    return Destination{nullptr, "a sparse tensor", request.is_strict};
  }
  const Operator* op = implementation(handle.schema(), name);
  // Autograd takes an implicit composite apart only while no device has a kernel for it.
  const bool is_explicit_composite =
      handle.hasKernelForDispatchKey(DispatchKey::CompositeExplicitAutograd) ||
      handle.hasKernelForDispatchKey(DispatchKey::CompositeExplicitAutogradNonFunctional);
  if (!has_own_kernel && (op == nullptr || !is_explicit_composite)) return std::nullopt;
  if (is_left_out(name, request)) return Destination{nullptr, "left out", false};
  return Destination{op, "not implemented", request.is_strict};
}

torch::CppFunction route_to(Destination destination, const c10::OperatorHandle& handle,
                            DispatchKey key, const std::string& name) {
  const bool is_served = destination.op != nullptr;
  Tally& tally = state().tallies[name];
  auto route = std::make_unique<Route>(handle, key, name, std::move(destination), tally);
  const c10::OperatorName& wanted = handle.operator_name();
  std::optional<torch::CppFunction> typed;
  for_each_typed_operator([&]<class Theirs, class Ours>(Theirs, Ours) {
    if (is_served && wanted.name == Theirs::name && wanted.overload_name == Theirs::overload_name) {
      typed.emplace(TypedRoute<typename Theirs::schema, Ours>(handle, std::move(route), tally));
    }
  });
  return typed ? std::move(*typed) : torch::CppFunction::makeFromBoxedFunctor(std::move(route));
}

/// Gives the names of the operators that it took.
std::set<std::string> route_attention(torch::Library& routes, const Request& request,
                                      bool only_gpu_backward = false) {
  std::set<std::string> names;
  for (const AttentionVariant& variant : kAttentionVariants) {
    for (const auto& [suffix, ours] : {std::pair{"", "ops.attention_forward"},
                                       std::pair{"_backward", "ops.attention_backward"}}) {
      const std::string their_name = std::string("aten::") + variant.name + suffix;
      const auto handle = c10::Dispatcher::singleton().findSchema({their_name, ""});
      if (!handle || !handle->hasKernelForDispatchKey(variant.key)) continue;
      if (only_gpu_backward && (*suffix == '\0' || variant.key != DispatchKey::CUDA)) continue;
      const std::string name = our_name(handle->operator_name());
      Destination destination =
          is_left_out(kAttention, request)
              ? Destination{nullptr, "left out", false}
              : Destination{find_operator(ours), "not implemented", request.is_strict};
      auto route = std::make_unique<AttentionRoute>(*handle, variant, name, std::move(destination),
                                                    state().tallies[name]);
      routes.impl(
          their_name.c_str(),
          torch::dispatch(variant.key, torch::CppFunction::makeFromBoxedFunctor(std::move(route))));
      names.insert(name);
    }
  }
  return names;
}

std::unique_ptr<torch::Library> no_routes() {
  return std::make_unique<torch::Library>(torch::Library::IMPL, "aten", std::nullopt, __FILE__, 0);
}

void disable() {
  state().routes.reset();
  if (awaited_backward_passes == 0) return;
  Silence silence;
  const c10::WarningUtils::WarningHandlerGuard quietly(&silence);
  state().routes = no_routes();
  route_attention(*state().routes, {{}, false}, /*only_gpu_backward=*/true);
}

void enable(const Request& request) {
  Silence silence;
  const c10::WarningUtils::WarningHandlerGuard quietly(&silence);
  state().routes.reset();
  auto routes = no_routes();
  const std::set<std::string> routed = route_attention(*routes, request);
  c10::Dispatcher& dispatcher = c10::Dispatcher::singleton();
  for (const c10::OperatorName& their_name : dispatcher.getAllOpNames()) {
    const std::optional<c10::OperatorHandle> handle = dispatcher.findSchema(their_name);
    if (their_name.getNamespace() != "aten" || !handle || !computes(*handle)) continue;
    const std::string name = our_name(their_name);
    if (routed.contains(name)) continue;
    for (const DispatchKey key :
         {DispatchKey::CPU, DispatchKey::CUDA, DispatchKey::SparseCPU, DispatchKey::SparseCUDA,
          DispatchKey::SparseCsrCPU, DispatchKey::SparseCsrCUDA}) {
      std::optional<Destination> destination = destination_of(*handle, key, name, request);
      if (!destination) continue;
      routes->impl(c10::toString(their_name).c_str(),
                   torch::dispatch(key, route_to(std::move(*destination), *handle, key, name)));
    }
  }
  // Of several kernels, the last one registered is called.
  if (!request.left_out.contains("aten.native_batch_norm.default") &&
      !request.left_out.contains("aten.native_batch_norm_backward.default")) {
    routes->impl("cudnn_batch_norm", DispatchKey::CUDA, TORCH_FN(batch_norm_for_cudnn));
    routes->impl("cudnn_batch_norm_backward", DispatchKey::CUDA,
                 TORCH_FN(batch_norm_backward_for_cudnn));
  }
  state().routes = std::move(routes);
}

}  // namespace
}  // namespace ops::torch_backend

using ops::torch_backend::state;

#pragma GCC visibility push(default)
extern "C" {

/// The `torch.__version__` that this was built against.
const char* ops_torch_version() { return OPS_TORCH_VERSION; }

/// Replaces any earlier routes. Returns null, or the error.
const char* ops_torch_enable(const char* const* left_out, std::int64_t count, bool is_strict) {
  try {
    ops::torch_backend::enable({{left_out, left_out + count}, is_strict});
    return nullptr;
  } catch (const std::exception& error) {
    state().text = error.what();
    return state().text.c_str();
  }
}

void ops_torch_disable() { ops::torch_backend::disable(); }

const char* ops_torch_report() {
  state().text.clear();
  for (const auto& [name, tally] : state().tallies) state().text += tally.lines(name);
  return state().text.c_str();
}

void ops_torch_clear_report() {
  for (auto& [name, tally] : state().tallies) tally.clear();
}
}
#pragma GCC visibility pop
