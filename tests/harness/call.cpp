#include "tests/harness/call.h"

#include <algorithm>
#include <array>
#include <string_view>

#include "ops/runtime/error.h"
#include "ops/runtime/generator.h"
#include "tests/harness/failure.h"
#include "tests/harness/memory.h"

namespace ops::test {
namespace {

void for_each_leaf(Value& value, const std::function<void(Value&)>& visit) {
  if (auto* list = std::get_if<std::vector<Value>>(&value)) {
    for (Value& item : *list) for_each_leaf(item, visit);
  } else {
    visit(value);
  }
}

Keywords on_device(const Operator& op, const Keywords& arguments, Device device) {
  Keywords placed =
      replace_tensors(arguments, [&](const Tensor& host) { return copy_storage(host, device); });
  // Paddle's `place` is the CPU by default, wherever the inputs are.
  const bool is_factory = tensors_in(arguments).empty() || find_parameter(op, "place") != nullptr;
  for (const Parameter& parameter : op.parameters) {
    if (parameter.type == ValueType::device && (is_factory || !parameter.has_default)) {
      placed.emplace_back(parameter.name, device);
    }
  }
  return placed;
}

/// Returns whether a written argument changed.
bool check_writes(const Operator& op, const Keywords& original, const Keywords& placed) {
  bool changed = false;
  for (std::size_t index = 0; index < original.size(); ++index) {
    const std::string& name = original[index].first;
    const std::vector<Tensor> before = tensors_in({original[index]});
    const std::vector<Tensor> after = tensors_in({placed[index]});
    for (std::size_t item = 0; item < before.size(); ++item) {
      const Tensor now = copy_storage(after[item], Device::cpu());
      if (!storage_differs(before[item], now)) continue;
      if (!find_parameter(op, name)->is_written) throw Failure("changed its input " + name);
      if (surroundings_differ(before[item], now)) throw Failure("wrote outside " + name);
      changed = true;
    }
  }
  return changed;
}

void check_written_results(const Operator& op, const Keywords& placed,
                           const std::vector<Value>& results) {
  for (std::size_t index = 0; index < op.results.size(); ++index) {
    const int position = op.results[index].aliases;
    if (position < 0 || !op.parameters[position].is_written) continue;
    const std::string name = op.parameters[position].name;
    std::vector<Tensor> returned = tensors_in({{name, results.at(index)}});
    std::erase_if(returned, [](const Tensor& tensor) { return !tensor.defined(); });
    if (returned.empty()) continue;
    const auto given = std::ranges::find(placed, name, &Keywords::value_type::first);
    if (given == placed.end() || !std::ranges::equal(returned, tensors_in({*given}), {},
                                                     &Tensor::storage, &Tensor::storage)) {
      throw Failure("did not return its argument " + name);
    }
  }
}

bool is_none(const Value& value) {
  const auto* tensor = std::get_if<Tensor>(&value);
  return tensor != nullptr ? !tensor->defined() : std::holds_alternative<std::monostate>(value);
}

Tensor observed(const Tensor& tensor) {
  return tensor.device().is_meta() ? tensor : copy_storage(tensor, Device::cpu());
}

/// Such as a batch norm's running statistics.
void collect_updated(const Operator& op, const Keywords& placed, Outcome& outcome) {
  for (const auto& argument : placed) {
    const Parameter* parameter = find_parameter(op, argument.first);
    if (!parameter->is_written || parameter->keyword_only) continue;
    const auto position = static_cast<int>(parameter - op.parameters.data());
    if (position == 0 || std::ranges::count(op.results, position, &Result::aliases) > 0) continue;
    for (const Tensor& tensor : tensors_in({argument})) {
      outcome.results.push_back(observed(tensor));
      outcome.is_view.push_back(false);
    }
  }
}

/// Paddle's operators whose result is on the host, or on the GPU, wherever their input is.
bool chooses_device(const Operator& op) {
  const std::string_view name = op.name;
  const auto is_it = [&](std::string_view end) { return name.ends_with(end); };
  return !name.starts_with("aten.") &&
         std::ranges::any_of(
             std::array{".shape", ".shape64", ".is_empty", ".memcpy_d2h", ".memcpy_h2d"}, is_it);
}

void collect_results(Value results, const Keywords& placed, std::optional<Device> device,
                     Outcome& outcome) {
  const std::vector<Tensor> arguments = tensors_in(placed);
  for_each_leaf(results, [&](const Value& result) {
    if (const auto* number = std::get_if<Scalar>(&result)) {
      outcome.results.push_back(assign(poisoned(number->dtype(), {}), {*number}));
      outcome.is_view.push_back(false);
    }
    const auto* tensor = std::get_if<Tensor>(&result);
    if (tensor == nullptr || !tensor->defined()) return;
    if (device && tensor->device() != *device) {
      throw Failure("a result is on " + to_string(tensor->device()));
    }
    outcome.is_view.push_back(std::ranges::count(arguments, tensor->storage(), &Tensor::storage) >
                              0);
    outcome.results.push_back(observed(*tensor));
  });
}

}  // namespace

Outcome call_guarded(const Operator& op, const Keywords& arguments, Device device) {
  const Keywords placed = on_device(op, arguments, device);
  Outcome outcome;
  std::vector<Value> results;
  try {
    std::optional<AllocatorGuard> poisoning;
    if (!device.is_meta()) poisoning.emplace(device.type(), poisoning_allocator(device.type()));
    const GeneratorGuard seeded(Generator{1});
    results = op.call({}, placed);
    synchronize(device);
  } catch (const Error& error) {
    outcome.error = error.what();
  }
  if (!device.is_meta()) outcome.changed_an_argument = check_writes(op, arguments, placed);
  if (!outcome.error) {
    check_written_results(op, placed, results);
    for (const Value& result : results) outcome.is_none.push_back(is_none(result));
    collect_results(std::move(results), placed,
                    chooses_device(op) ? std::nullopt : std::optional(device), outcome);
    collect_updated(op, placed, outcome);
  }
  return outcome;
}

const Parameter* find_parameter(const Operator& op, const std::string& name) {
  const auto found = std::ranges::find_if(
      op.parameters, [&](const Parameter& parameter) { return parameter.name == name; });
  return found == op.parameters.end() ? nullptr : &*found;
}

std::vector<Tensor> tensors_in(const Keywords& arguments) {
  std::vector<Tensor> tensors;
  replace_tensors(arguments, [&](const Tensor& tensor) { return tensors.emplace_back(tensor); });
  return tensors;
}

Keywords replace_tensors(Keywords arguments, const std::function<Tensor(const Tensor&)>& replace) {
  for (auto& [name, value] : arguments) {
    for_each_leaf(value, [&](Value& leaf) {
      if (auto* tensor = std::get_if<Tensor>(&leaf)) *tensor = replace(*tensor);
    });
  }
  return arguments;
}

}  // namespace ops::test
