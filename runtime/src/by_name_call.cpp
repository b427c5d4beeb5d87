#include <algorithm>
#include <array>
#include <forward_list>
#include <memory>
#include <memory_resource>

#include "ops/runtime/by_name.h"
#include "ops/runtime/detail/fail.h"
#include "ops/runtime/detail/row_call.h"

namespace ops {
namespace {

using detail::fail;
using List = std::vector<Value>;

bool is_none(const Value& value) {
  const auto* tensor = std::get_if<Tensor>(&value);
  return std::holds_alternative<std::monostate>(value) || (tensor != nullptr && !tensor->defined());
}

std::string describe_value(const Value& value) {
  if (is_none(value)) return "None";
  if (const auto* tensor = std::get_if<Tensor>(&value)) {
    return "a tensor of " + to_string(tensor->dtype()) + to_string(tensor->shape());
  }
  if (const auto* number = std::get_if<Scalar>(&value)) return to_string(*number);
  if (const auto* text = std::get_if<std::string>(&value)) return "the string \"" + *text + "\"";
  if (const auto* dtype = std::get_if<DType>(&value)) return "the dtype " + to_string(*dtype);
  if (const auto* device = std::get_if<Device>(&value)) return "the device " + to_string(*device);
  if (const auto* format = std::get_if<MemoryFormat>(&value)) {
    return "the memory format " + to_string(*format);
  }
  if (const auto* list = std::get_if<List>(&value)) {
    return "a list of length " + std::to_string(list->size());
  }
  return std::holds_alternative<Generator>(value) ? "a generator" : "a layout";
}

const char* describe_type(ValueType type) {
  switch (type) {
    case ValueType::tensor: return "a tensor";
    case ValueType::scalar: return "a number";
    case ValueType::integer: return "an integer";
    case ValueType::floating: return "a real number";
    case ValueType::boolean: return "a bool";
    case ValueType::string: return "a string";
    case ValueType::dtype: return "a dtype";
    case ValueType::device: return "a device";
    case ValueType::layout: return "the strided layout";
    case ValueType::memory_format: return "a memory format";
    case ValueType::generator: return "a generator";
  }
  return "";
}

/// Whether `Arguments::get` can read the value as it is.
bool has_type(const Value& value, ValueType type) {
  const auto* number = std::get_if<Scalar>(&value);
  const bool is_whole = number != nullptr && (number->is_integer() || number->is_bool());
  switch (type) {
    case ValueType::tensor: return std::holds_alternative<Tensor>(value) && !is_none(value);
    case ValueType::scalar: return number != nullptr;
    case ValueType::integer: return is_whole;
    case ValueType::floating: return number != nullptr && !number->is_complex();
    case ValueType::boolean: return is_whole && (number->to<std::int64_t>() & ~1) == 0;
    case ValueType::string: return std::holds_alternative<std::string>(value);
    case ValueType::dtype: return std::holds_alternative<DType>(value);
    case ValueType::device: return std::holds_alternative<Device>(value);
    case ValueType::layout: return std::holds_alternative<Strided>(value);
    case ValueType::memory_format: return std::holds_alternative<MemoryFormat>(value);
    case ValueType::generator: return std::holds_alternative<Generator>(value);
  }
  return false;
}

/// As `has_type`, for the parameter's only value or one element of its list.
bool fits(const Value& value, const Parameter& parameter) {
  return has_type(value, parameter.type) || (parameter.has_optional_elements && is_none(value));
}

template <class T>
Value value_or_none(const std::optional<T>& parsed) {
  return parsed ? Value(*parsed) : Value();
}

/// What a value of another type stands for; None when it stands for nothing.
Value coerce(const Value& value, const Parameter& parameter) {
  const auto* number = std::get_if<Scalar>(&value);
  const auto* tensor = std::get_if<Tensor>(&value);
  const auto* text = std::get_if<std::string>(&value);
  switch (parameter.type) {
    case ValueType::tensor:
      if (number == nullptr || parameter.is_written || parameter.is_list) return {};
      return Tensor::wrap_number(*number);
    case ValueType::scalar:
    case ValueType::integer:
    case ValueType::floating:
    case ValueType::boolean:
      if (parameter.type != ValueType::scalar && !parameter.accepts_tensor) return {};
      return tensor != nullptr && tensor->numel() == 1 ? Value(tensor->item()) : Value();
    case ValueType::dtype: return text != nullptr ? value_or_none(parse_dtype(*text)) : Value();
    case ValueType::device: return text != nullptr ? value_or_none(parse_device(*text)) : Value();
    default: return {};
  }
}

/// `subject` is what the error calls the value.
template <class... Subject>
Value conform_one(const Value& value, const Parameter& parameter, const Subject&... subject) {
  if (fits(value, parameter)) return value;
  Value result = coerce(value, parameter);
  if (!has_type(result, parameter.type)) {
    fail(subject..., " must be ", describe_type(parameter.type), ", but got ",
         describe_value(value));
  }
  return result;
}

/// `int[N]` repeats a single integer.
bool repeats(const Parameter& parameter, std::size_t length) {
  return length == 1 && parameter.list_size > 1;
}

List elements_of(const Tensor& tensor) {
  const auto size = static_cast<std::size_t>(size_of(tensor.dtype()));
  std::vector<char> bytes(static_cast<std::size_t>(tensor.numel()) * size);
  tensor.copy_to_host(bytes.data(), tensor.dtype());
  List elements;
  for (std::size_t at = 0; at < bytes.size(); at += size) {
    elements.emplace_back(Scalar::load(tensor.dtype(), &bytes[at]));
  }
  return elements;
}

Value conform_list(const Value& value, const Parameter& parameter) {
  const auto* tensor = std::get_if<Tensor>(&value);
  if (parameter.accepts_tensor && tensor != nullptr && tensor->defined() && tensor->rank() <= 1) {
    return conform_list(elements_of(*tensor), parameter);
  }
  List result;
  if (const auto* list = std::get_if<List>(&value)) {
    for (const Value& element : *list) {
      result.push_back(conform_one(element, parameter, "element ", result.size(), " of argument '",
                                   parameter.name, "'"));
    }
  } else if (parameter.list_size > 0) {
    result.push_back(
        conform_one(value, parameter, "argument '", parameter.name, "', unless a list,"));
  } else {
    fail("argument '", parameter.name, "' must be a list, each element ",
         describe_type(parameter.type), ", but got ", describe_value(value));
  }
  if (repeats(parameter, result.size())) {
    return List(static_cast<std::size_t>(parameter.list_size), result.front());
  }
  return result;
}

bool conforms(const Value& value, const Parameter& parameter) {
  if (parameter.is_optional && is_none(value)) return true;
  if (!parameter.is_list) return has_type(value, parameter.type);
  const auto* list = std::get_if<List>(&value);
  return list != nullptr && !repeats(parameter, list->size()) &&
         std::ranges::all_of(*list, [&](const Value& one) { return fits(one, parameter); });
}

/// A sparse result's layout goes by its name.
void expect_sparse_layout(const Value& value) {
  const auto* text = std::get_if<std::string>(&value);
  if (is_none(value) || (text != nullptr && *text == "sparse_coo")) return;
  fail("argument 'layout' must be \"sparse_coo\", but got ", describe_value(value));
}

std::string parameter_names(std::span<const Parameter> parameters) {
  std::string names;
  for (const Parameter& parameter : parameters) {
    names += (names.empty() ? "" : ", ") + std::string(parameter.name);
  }
  return names;
}

/// Each parameter's argument, or null.
std::vector<const Value*> match(std::span<const Parameter> parameters,
                                std::span<const Value> positional, const Keywords& keywords) {
  std::vector<const Value*> values(parameters.size());
  std::size_t taken = 0;
  for (std::size_t i = 0; i < parameters.size() && taken < positional.size(); ++i) {
    if (!parameters[i].keyword_only) values[i] = &positional[taken++];
  }
  if (taken < positional.size()) {
    fail("takes at most ", taken, " positional argument", taken == 1 ? "" : "s", ", but got ",
         positional.size());
  }
  for (const auto& [name, value] : keywords) {
    const auto found = std::ranges::find(parameters, name, &Parameter::name);
    if (found == parameters.end()) {
      fail("unknown keyword argument '", name, "'; the arguments are ",
           parameter_names(parameters));
    }
    const Value*& slot = values[static_cast<std::size_t>(found - parameters.begin())];
    if (slot != nullptr) fail("argument '", name, "' is given more than once");
    slot = &value;
  }
  for (std::size_t i = 0; i < parameters.size(); ++i) {
    if (values[i] == nullptr && !parameters[i].has_default) {
      fail("missing argument '", parameters[i].name, "'");
    }
  }
  return values;
}

template <class T>
constexpr bool kIsOptional = false;
template <class T>
constexpr bool kIsOptional<std::optional<T>> = true;
template <class T>
constexpr bool kIsList = std::is_same_v<T, Dims>;
template <class T>
constexpr bool kIsList<std::vector<T>> = true;

template <class T>
const T& alternative(const Value* value) {
  const T* held = std::get_if<T>(value);
  if (held == nullptr) {
    fail("an argument was read as a type that it does not have: it is ",
         value != nullptr ? describe_value(*value) : "left out");
  }
  return *held;
}

template <class T>
T read(const Value* value) {
  const bool absent = value == nullptr || is_none(*value);
  if constexpr (kIsOptional<T>) {
    return absent ? T() : T(read<typename T::value_type>(value));
  } else if constexpr (kIsList<T>) {
    const List& elements = alternative<List>(value);
    T list;
    if constexpr (!std::is_same_v<T, Dims>) list.reserve(elements.size());
    for (const Value& element : elements) list.push_back(read<typename T::value_type>(&element));
    return list;
  } else if constexpr (std::is_arithmetic_v<T>) {
    return alternative<Scalar>(value).to<T>();
  } else if constexpr (std::is_same_v<T, Tensor>) {
    return absent ? Tensor() : alternative<Tensor>(value);
  } else {
    return alternative<T>(value);
  }
}

}  // namespace

std::vector<Value> Operator::call(std::span<const Value> positional,
                                  const Keywords& keywords) const {
  const detail::OperatorScope scope(name);
  std::vector<const Value*> values = match(parameters, positional, keywords);
  std::forward_list<Value> converted;
  for (std::size_t i = 0; i < values.size(); ++i) {
    const Parameter& parameter = parameters[i];
    if (values[i] == nullptr) continue;
    if (parameter.type == ValueType::layout && std::string_view(family) == "sparse") {
      expect_sparse_layout(*values[i]);
      continue;
    }
    if (conforms(*values[i], parameter)) continue;
    values[i] = &converted.emplace_front(
        parameter.is_list ? conform_list(*values[i], parameter)
                          : conform_one(*values[i], parameter, "argument '", parameter.name, "'"));
  }
  return invoke(Arguments(std::move(values)));
}

template <class T>
T Arguments::get(std::size_t index) const {
  return read<T>(values_[index]);
}

namespace table {

struct RowCall::State {
  explicit State(const Arguments& given) : arguments(given) {}

  template <class T>
  const T& keep(T&& value) {
    auto held =
        std::allocate_shared<T>(std::pmr::polymorphic_allocator<>(&memory), std::forward<T>(value));
    kept.push_front(held);
    return *held;
  }

  const Arguments& arguments;
  std::vector<Value> results;
  /// Enough for most calls, which then keep their arguments off the heap.
  std::array<std::byte, 2048> buffer;
  std::pmr::monotonic_buffer_resource memory{buffer.data(), buffer.size()};
  std::pmr::forward_list<std::shared_ptr<const void>> kept{&memory};
};

std::vector<Value> RowCall::run(const Arguments& arguments, void (*row)(RowCall&)) {
  State state(arguments);
  RowCall call(state);
  row(call);
  return std::move(state.results);
}

template <class T>
const T& RowCall::get(std::size_t index) {
  return state_.keep(state_.arguments.get<T>(index));
}

template <class T>
const T& RowCall::get(std::size_t index, const T& fallback) {
  return state_.keep(state_.arguments.get<T>(index, fallback));
}

void RowCall::give(const Tensor& tensor) { state_.results.emplace_back(tensor); }
void RowCall::give(const Scalar& number) { state_.results.emplace_back(number); }

void RowCall::give_list(const std::vector<Tensor>& tensors) {
  state_.results.push_back(list_value(tensors));
}

void RowCall::give_list(const Dims& integers) { state_.results.push_back(list_value(integers)); }
void RowCall::give_list(const Value& list) { state_.results.push_back(list); }

void RowCall::fail_for_lack_of(const char* name) { fail("missing argument '", name, "'"); }

}  // namespace table

#define OPS_INSTANTIATE_GET_OF(...)                                    \
  template __VA_ARGS__ Arguments::get<__VA_ARGS__>(std::size_t) const; \
  template const __VA_ARGS__& table::RowCall::get<__VA_ARGS__>(std::size_t)

#define OPS_INSTANTIATE_GET(...)                                                    \
  OPS_INSTANTIATE_GET_OF(__VA_ARGS__);                                              \
  OPS_INSTANTIATE_GET_OF(std::optional<__VA_ARGS__>);                               \
  template const __VA_ARGS__& table::RowCall::get(std::size_t, const __VA_ARGS__&); \
  template const std::optional<__VA_ARGS__>& table::RowCall::get(                   \
      std::size_t, const std::optional<__VA_ARGS__>&)

// A generator has no default but None.
OPS_INSTANTIATE_GET_OF(Generator);
OPS_INSTANTIATE_GET_OF(std::optional<Generator>);
OPS_INSTANTIATE_GET(Tensor);
OPS_INSTANTIATE_GET(Scalar);
OPS_INSTANTIATE_GET(std::int64_t);
OPS_INSTANTIATE_GET(double);
OPS_INSTANTIATE_GET(bool);
OPS_INSTANTIATE_GET(std::string);
OPS_INSTANTIATE_GET(DType);
OPS_INSTANTIATE_GET(Device);
OPS_INSTANTIATE_GET(MemoryFormat);
OPS_INSTANTIATE_GET(Dims);
OPS_INSTANTIATE_GET(std::vector<Tensor>);
OPS_INSTANTIATE_GET(std::vector<std::optional<Tensor>>);
OPS_INSTANTIATE_GET(std::vector<double>);
OPS_INSTANTIATE_GET(std::vector<bool>);
OPS_INSTANTIATE_GET(std::vector<Scalar>);
OPS_INSTANTIATE_GET(std::vector<std::string>);

#undef OPS_INSTANTIATE_GET
#undef OPS_INSTANTIATE_GET_OF

}  // namespace ops
