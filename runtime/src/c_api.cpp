#include "ops/c_api.h"

#include <algorithm>
#include <cstddef>
#include <cstring>
#include <memory>
#include <new>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "c_api_errors.h"
#include "c_api_values.h"
#include "ops/runtime/by_name.h"
#include "ops/runtime/detail/fail.h"

namespace ops::c_api {
namespace {

using detail::fail;

/// The size of the first released ops_context. It must not follow the struct's growth.
constexpr std::int64_t kOldestContextSize = 40;

thread_local std::string last_error;

ops_kind kind_of(ValueType type) {
  switch (type) {
    case ValueType::tensor: return OPS_KIND_TENSOR;
    case ValueType::scalar: return OPS_KIND_NUMBER;
    case ValueType::integer: return OPS_KIND_INTEGER;
    case ValueType::floating: return OPS_KIND_FLOAT;
    case ValueType::boolean: return OPS_KIND_BOOL;
    case ValueType::string: return OPS_KIND_STRING;
    case ValueType::dtype: return OPS_KIND_DTYPE;
    case ValueType::device: return OPS_KIND_DEVICE;
    case ValueType::layout: return OPS_KIND_LAYOUT;
    case ValueType::memory_format: return OPS_KIND_MEMORY_FORMAT;
    case ValueType::generator: return OPS_KIND_GENERATOR;
  }
  return OPS_KIND_NONE;
}

std::int32_t flags_of(const Parameter& parameter) {
  return (parameter.is_list ? OPS_PARAMETER_LIST : 0) |
         (parameter.is_optional ? OPS_PARAMETER_OPTIONAL : 0) |
         (parameter.has_default ? OPS_PARAMETER_HAS_DEFAULT : 0) |
         (parameter.keyword_only ? OPS_PARAMETER_KEYWORD_ONLY : 0) |
         (parameter.is_written ? OPS_PARAMETER_WRITTEN : 0) |
         (parameter.has_optional_elements ? OPS_PARAMETER_OPTIONAL_ITEMS : 0);
}

/// What an `ops_operator*` points to.
struct Handle : ops_operator {
  explicit Handle(const Operator* op)
      : ops_operator{op->name, op->signature, std::ssize(op->parameters)}, op(op) {
    for (const Parameter& parameter : op->parameters) {
      parameters.push_back({parameter.name, kind_of(parameter.type), flags_of(parameter)});
    }
  }

  const Operator* op;
  std::vector<ops_parameter> parameters;
};

/// Never destroyed, so that handles work in other libraries' exit handlers too.
const std::vector<Handle>& handles() {
  static const auto* const table = new std::vector<Handle>(operators().begin(), operators().end());
  return *table;
}

const Handle& find_handle(const char* name) {
  if (name == nullptr) fail("the operator's name is a null pointer");
  const auto name_of = [](const Handle& handle) { return std::string_view(handle.name); };
  const auto found = std::ranges::lower_bound(handles(), std::string_view(name), {}, name_of);
  if (found == handles().end() || name_of(*found) != name) fail("no operator is named ", name);
  return *found;
}

/// Takes the fields that both sides know. Those of a newer caller must be unused.
ops_context read_context(const ops_context* given) {
  ops_context context{};
  if (given == nullptr) return context;
  if (given->size < kOldestContextSize) {
    fail("the context's size is ", given->size, ": set it to sizeof(ops_context)");
  }
  const std::string_view bytes(reinterpret_cast<const char*>(given), given->size);
  if (bytes.find_first_not_of('\0', sizeof(context)) != std::string_view::npos) {
    fail("the context sets fields that version ", OPS_API_VERSION, " of the C interface lacks");
  }
  std::memcpy(&context, given, std::min(bytes.size(), sizeof(context)));
  if ((context.allocate == nullptr) != (context.deallocate == nullptr)) {
    fail("the context needs both allocate and deallocate, or neither");
  }
  return context;
}

/// Makes a context's stream, generator and allocator this thread's while it lives.
class ContextScope {
 public:
  explicit ContextScope(const ops_context& context)
      : stream_(static_cast<CUstream_st*>(context.stream)) {
    if (context.generator != nullptr) generator_.emplace(context.generator->generator);
    if (context.allocate == nullptr) return;
    allocator_ = std::make_shared<CallerAllocator>(context);
    cpu_.emplace(DeviceType::cpu, allocator_);
    cuda_.emplace(DeviceType::cuda, allocator_);
  }

  CallerAllocator* allocator() const { return allocator_.get(); }

 private:
  StreamGuard stream_;
  std::optional<GeneratorGuard> generator_;
  std::shared_ptr<CallerAllocator> allocator_;
  std::optional<AllocatorGuard> cpu_;
  std::optional<AllocatorGuard> cuda_;
};

const Generator& generator_of(const ops_generator* handle) {
  return handle != nullptr ? handle->generator : default_generator();
}

const Results* call(const Operator& op, const ops_value* arguments, const char* const* keywords,
                    std::int64_t count, const ops_context* context) {
  const detail::OperatorScope naming(op.name);
  if (count < 0) fail("a call cannot have ", count, " arguments");
  if (count > 0 && arguments == nullptr) fail("the arguments are a null pointer");
  const ContextScope scope(read_context(context));

  ArgumentReader reader;
  std::vector<Value> positional;
  positional.reserve(static_cast<std::size_t>(count));
  Keywords named;
  for (std::int64_t i = 0; i < count; ++i) {
    if (keywords != nullptr && keywords[i] != nullptr) {
      named.emplace_back(keywords[i], reader.read(arguments[i]));
    } else {
      if (!named.empty()) fail("a positional argument follows the keyword ", named.back().first);
      positional.push_back(reader.read(arguments[i]));
    }
  }

  const auto* results = new Results(op, op.call(positional, named), reader, scope.allocator());
  if (scope.allocator() != nullptr) scope.allocator()->hand_over();
  return results;
}

}  // namespace

ops_status report(const char* message) noexcept {
  try {
    last_error = message;
  } catch (const std::bad_alloc&) {
    last_error = "out of memory";  // Short enough to need none.
  }
  return OPS_ERROR;
}

}  // namespace ops::c_api

using ops::c_api::guarded;
using ops::c_api::Handle;
using ops::detail::fail;

int32_t ops_api_version() { return OPS_API_VERSION; }

const char* ops_last_error() { return ops::c_api::last_error.c_str(); }

ops_generator* ops_create_generator(uint64_t seed) {
  ops_generator* created = nullptr;
  guarded([&] { created = new ops_generator{ops::Generator(seed)}; });
  return created;
}

void ops_free_generator(ops_generator* generator) { delete generator; }

void ops_get_generator_state(const ops_generator* generator, uint64_t* seed, uint64_t* offset) {
  const ops::Generator::State state = ops::c_api::generator_of(generator).state();
  if (seed != nullptr) *seed = state.seed;
  if (offset != nullptr) *offset = state.offset;
}

void ops_set_generator_state(ops_generator* generator, uint64_t seed, uint64_t offset) {
  ops::c_api::generator_of(generator).set_state({seed, offset});
}

const ops_operator* ops_find_operator(const char* name) {
  const ops_operator* found = nullptr;
  guarded([&] { found = &ops::c_api::find_handle(name); });
  return found;
}

const ops_operator* ops_operator_at(int64_t index) {
  const ops_operator* found = nullptr;
  guarded([&] {
    const std::vector<Handle>& all = ops::c_api::handles();
    if (index >= 0 && index < std::ssize(all)) found = &all[index];
  });
  return found;
}

const ops_parameter* ops_parameter_at(const ops_operator* op, int64_t index) {
  if (op == nullptr || index < 0 || index >= op->parameter_count) return nullptr;
  return &static_cast<const Handle*>(op)->parameters[index];
}

ops_status ops_call(const ops_operator* op, const ops_value* arguments, const char* const* keywords,
                    int64_t count, const ops_context* context, const ops_results** results) {
  return guarded([&] {
    if (results == nullptr) fail("ops_call: `results` is a null pointer");
    *results = nullptr;
    if (op == nullptr) fail("ops_call: the operator is a null pointer");
    *results =
        ops::c_api::call(*static_cast<const Handle*>(op)->op, arguments, keywords, count, context);
  });
}

void ops_free_results(const ops_results* results) {
  delete static_cast<const ops::c_api::Results*>(results);
}

ops_status ops_synchronize(int32_t gpu, void* stream) {
  return guarded([&] {
    const ops::StreamGuard on(static_cast<CUstream_st*>(stream));
    ops::synchronize(ops::Device::cuda(gpu));
  });
}
