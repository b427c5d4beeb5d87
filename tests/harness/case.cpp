#include "tests/harness/case.h"

#include <algorithm>
#include <cmath>
#include <string>

#include "tests/harness/call.h"
#include "tests/harness/failure.h"
#include "tests/harness/memory.h"
#include "tests/harness/selection.h"

namespace ops::test {
namespace {

constexpr Layout kLayouts[] = {Layout::misaligned, Layout::sliced, Layout::strided,
                               Layout::transposed, Layout::channels_last};

bool is_out(const Parameter& parameter) { return parameter.is_written && parameter.keyword_only; }

bool writes_first_argument(const Operator& op) {
  return !op.parameters.empty() && op.parameters[0].is_written && !is_out(op.parameters[0]);
}

/// The median, which a few extreme special values do not move.
double typical_magnitude(const Tensor& tensor) {
  std::vector<double> magnitudes;
  for (const Scalar& value : elements(tensor)) {
    if (std::isfinite(value.to<double>())) magnitudes.push_back(std::abs(value.to<double>()));
  }
  if (magnitudes.empty()) return 0;
  const auto middle = magnitudes.begin() + (std::ssize(magnitudes) - 1) / 2;
  std::ranges::nth_element(magnitudes, middle);
  return *middle;
}

/// Lays out again the first `count` tensors that have no layout of their own.
Keywords laid_out(const Keywords& arguments, Layout layout, std::size_t count) {
  return replace_tensors(arguments, [&](const Tensor& tensor) {
    if (!tensor.is_contiguous() || count == 0) return tensor;
    --count;
    return assign(poisoned(tensor.dtype(), tensor.shape(), layout), elements(tensor));
  });
}

void expect_results(const Outcome& outcome, std::size_t count) {
  if (outcome.error) throw Failure("threw: " + *outcome.error);
  if (outcome.results.size() != count) {
    throw Failure("gave " + std::to_string(outcome.results.size()) + " results, expected " +
                  std::to_string(count));
  }
}

void expect_refusal(const Outcome& outcome) {
  if (!outcome.error) throw Failure("succeeded, expected an ops::Error");
}

/// How `meta` refuses a call whose result, or its size, depends on the elements.
bool asks_for_values(const Outcome& outcome) {
  const auto says = [&](const char* text) {
    return outcome.error->find(text) != std::string::npos;
  };
  return outcome.error && (says("depends on data") || says("has no values to read"));
}

/// One case on one device.
class Checker {
 public:
  Checker(const Case& test_case, Device device)
      : case_(test_case), op_(*test_case.op), device_(device) {
    for (const Tensor& input : tensors_in(case_.arguments)) {
      magnitude_ = std::max(magnitude_, typical_magnitude(input));
      largest_input_ = std::max(largest_input_, input.numel());
      for (const std::int64_t size : input.shape()) longest_axis_ = std::max(longest_axis_, size);
    }
  }

  bool check() {
    if (device_.is_meta() && only_values_are_refused(op_, case_.arguments)) return false;
    if (device_.is_meta() && asks_for_values(call_guarded(op_, case_.arguments, device_))) {
      return !call_guarded(op_, case_.arguments, Device::cpu()).error;
    }
    plain_ = call(op_, case_.arguments);
    if (case_.reference) within("against the reference", [&] { check_reference(); });
    if (plain_.error) return false;
    check_sharing();
    if (!device_.is_meta()) check_selection(op_, case_.arguments, plain_.results);
    within("called again", [&] { check_repeatable(); });
    if (!tensors_in(case_.arguments).empty()) check_layouts();
    for (const Operator* form : case_.forms) within(form->name, [&] { check_form(*form); });
    return true;
  }

 private:
  /// Such as a divisor of zero or an index out of range: found late, and on `meta` never.
  static bool only_values_are_refused(const Operator& op, const Keywords& arguments) {
    if (!call_guarded(op, arguments, Device::cpu()).error) return false;
    const auto is_accepted_with = [&](int value) {
      const Keywords harmless = replace_tensors(arguments, [&](const Tensor& tensor) {
        const std::vector<Scalar> values(tensor.numel(), value);
        return assign(copy_storage(tensor, Device::cpu()), values);
      });
      return !call_guarded(op, harmless, Device::cpu()).error;
    };
    return is_accepted_with(1) || is_accepted_with(0);
  }

  /// Every call is also compared with the same call on the CPU.
  Outcome call(const Operator& op, const Keywords& arguments) const {
    Outcome outcome = call_guarded(op, arguments, device_);
    if (outcome.error && outcome.changed_an_argument && !only_values_are_refused(op, arguments)) {
      throw Failure("changed an argument before it threw: " + *outcome.error);
    }
    if (device_.is_cpu()) return outcome;
    within("against the CPU", [&] {
      const Outcome on_cpu = call_guarded(op, arguments, Device::cpu());
      if (on_cpu.error) return expect_refusal(outcome);
      expect_same(outcome, on_cpu.results, /*with_strides=*/true, /*across_devices=*/true);
    });
    return outcome;
  }

  Tolerance tolerance(const Tensor& result) const {
    if (case_.values == Values::elementwise) {
      return rounding_tolerance(result.dtype(), magnitude_, 1);
    }
    const bool is_scanned = case_.values == Values::scanned;
    const bool is_multiplied = case_.values == Values::multiplied;
    if (case_.values != Values::accumulated && !is_scanned && !is_multiplied) return {};
    const auto terms = static_cast<double>(
        is_scanned ? longest_axis_ : largest_input_ / std::max<std::int64_t>(result.numel(), 1));
    Tolerance allowed = rounding_tolerance(result.dtype(), magnitude_, terms);
    if (!device_.is_meta()) {
      // A composition may cancel at the scale of its result, far above that of its inputs.
      // Summing n products takes n roundings at that scale, which add up like a random walk.
      const double steps = is_multiplied ? std::sqrt(static_cast<double>(largest_input_)) : 0;
      allowed.absolute +=
          rounding_tolerance(result.dtype(), typical_magnitude(result), steps).absolute;
    }
    allowed.any_zero = true;
    return allowed;
  }

  Expected like(const Tensor& result) const {
    Expected expected;
    expected.dtype = result.dtype();
    expected.shape = result.shape();
    if (!device_.is_meta() && case_.values != Values::unspecified) {
      expected.values = elements(result);
    }
    return expected;
  }

  /// The signs and the order of a factorization's vectors, which the recording leaves open.
  bool is_chosen_by_the_library(std::size_t result) const {
    if (op_.family != std::string_view("linalg") || !case_.reference) return false;
    const std::vector<Expected>& recorded = case_.reference->results;
    return result < recorded.size() && recorded[result].values.empty() && !recorded[result].digest;
  }

  void expect_same(const Outcome& outcome, const std::vector<Tensor>& results,
                   bool with_strides = false, bool across_devices = false) const {
    expect_results(outcome, results.size());
    for (std::size_t index = 0; index < results.size(); ++index) {
      Expected expected = like(results[index]);
      if (with_strides) expected.strides = results[index].strides();
      if (across_devices && is_chosen_by_the_library(index)) expected.values.clear();
      within("result " + std::to_string(index),
             [&] { expect_match(outcome.results[index], expected, tolerance(results[index])); });
    }
  }

  void check_reference() const {
    const Reference& reference = *case_.reference;
    if (reference.raises) return expect_refusal(plain_);
    expect_results(plain_, reference.results.size());
    for (std::size_t index = 0; index < reference.results.size(); ++index) {
      const Tensor& result = plain_.results[index];
      const Tolerance allowed =
          reference.tolerance ? reference.tolerance(result.dtype()) : tolerance(result);
      const Expected& expected = reference.results[index];
      within("result " + std::to_string(index), [&] {
        expect_match(result, expected, allowed);
        if (expected.is_view == !plain_.is_view[index]) {
          throw Failure(plain_.is_view[index] ? "a view, expected a copy" : "not a view");
        }
      });
    }
  }

  /// By the signature, where no recording tells.
  void check_sharing() const {
    const auto tells = [](const Expected& expected) { return expected.is_view.has_value(); };
    if (case_.reference && std::ranges::any_of(case_.reference->results, tells)) return;
    const bool may_share =
        std::ranges::any_of(op_.results, [](const Result& result) { return result.aliases >= 0; });
    for (const bool is_view : plain_.is_view) {
      if (!is_view && case_.values == Values::viewed && op_.skeleton == std::string("view")) {
        throw Failure("a view has storage of its own");
      }
      if (is_view && !may_share) throw Failure("a new result shares an argument's storage");
    }
  }

  void check_repeatable() const {
    const Outcome again = call_guarded(op_, case_.arguments, device_);
    expect_results(again, plain_.results.size());
    for (std::size_t index = 0; index < again.results.size(); ++index) {
      expect_match(again.results[index], like(plain_.results[index]), Tolerance{});
    }
  }

  void check_layouts() const {
    const std::size_t count = tensors_in(case_.arguments).size();
    const bool is_viewed = case_.values == Values::viewed;
    // These address the storage, not the elements.
    if (is_viewed && find_parameter(op_, "stride") != nullptr) return;
    if (find_parameter(op_, "input_strides") != nullptr) return;
    for (const Layout layout : kLayouts) {
      within(std::string("with ") + to_string(layout) + " inputs", [&] {
        const Outcome outcome = call(op_, laid_out(case_.arguments, layout, count));
        const bool has_no_such_view = outcome.error && is_viewed && layout != Layout::misaligned;
        if (!has_no_such_view) expect_same(outcome, plain_.results);
      });
      if (count == 1) continue;
      within(std::string("with a ") + to_string(layout) + " first input",
             [&] { expect_same(call(op_, laid_out(case_.arguments, layout, 1)), plain_.results); });
    }
  }

  /// A form may rename an argument, and a factory's `_out` form has no `dtype`.
  Keywords arguments_for(const Operator& form) const {
    Keywords arguments;
    for (const auto& [name, value] : case_.arguments) {
      const auto position =
          static_cast<std::size_t>(find_parameter(op_, name) - &op_.parameters[0]);
      if (std::string_view(form.name).starts_with("legacy.")) {
        arguments.emplace_back(form.parameters[position].name, value);
      } else if (find_parameter(form, name) != nullptr) {
        arguments.emplace_back(name, value);
      } else if (position < form.parameters.size() && !is_out(form.parameters[position]) &&
                 find_parameter(op_, form.parameters[position].name) == nullptr) {
        arguments.emplace_back(form.parameters[position].name, value);
      }
    }
    return arguments;
  }

  void check_form(const Operator& form) const {
    if (std::ranges::any_of(form.parameters, is_out)) {
      check_out(form);
    } else if (writes_first_argument(form) && !writes_first_argument(op_) &&
               case_.values != Values::viewed) {
      check_in_place(form);
    } else {
      expect_same(call(form, arguments_for(form)), plain_.results, /*with_strides=*/true);
    }
  }

  /// The output for a result that is None may have any shape, and must stay as it is.
  Outcome call_into(const Operator& form,
                    const std::function<Tensor(const Tensor&)>& make_out) const {
    const Tensor unused = poisoned(plain_.results.at(0).dtype(), {2});
    Keywords arguments = arguments_for(form);
    std::size_t position = 0;
    std::size_t result = 0;
    for (const Parameter& parameter : form.parameters) {
      if (!is_out(parameter)) continue;
      const bool is_none = plain_.is_none.at(position++);
      arguments.emplace_back(parameter.name,
                             is_none ? unused : make_out(plain_.results.at(result++)));
    }
    Outcome outcome = call(form, arguments);
    auto returned = outcome.results.begin();
    for (position = 0; position < outcome.is_none.size(); ++position) {
      if (outcome.is_none[position]) continue;
      if (!plain_.is_none.at(position)) {
        ++returned;
      } else if (device_.is_meta() || !storage_differs(unused, *returned)) {
        returned = outcome.results.erase(returned);
      } else {
        throw Failure("wrote the output for a result that is None");
      }
    }
    return outcome;
  }

  void check_out(const Operator& form) const {
    if (plain_.results.empty()) return;
    const auto dense = [](const Tensor& result) {
      return poisoned(result.dtype(), result.shape(), result.strides(), 0);
    };
    // An uninitialised result may have any strides, even those that no output can have.
    if (case_.values != Values::unspecified) expect_same(call_into(form, dense), plain_.results);
    for (const Layout layout : kLayouts) {
      const auto in_layout = [&](const Tensor& result) {
        return poisoned(result.dtype(), result.shape(), layout);
      };
      within(std::string("into ") + to_string(layout) + " outputs",
             [&] { expect_same(call_into(form, in_layout), plain_.results); });
    }
    const auto too_large = [](const Tensor& result) {
      return poisoned(result.dtype(), {result.numel() + 1});
    };
    within("into outputs of another shape", [&] { expect_refusal(call_into(form, too_large)); });
  }

  void check_in_place(const Operator& form) const {
    const Keywords arguments = arguments_for(form);
    const Tensor self = tensors_in(arguments).at(0);
    const Tensor& result = plain_.results.at(0);
    const auto names_another_dtype = [&](const Keywords::value_type& argument) {
      const auto* dtype = std::get_if<DType>(&argument.second);
      return dtype != nullptr && *dtype != self.dtype();
    };
    if (self.shape() != result.shape() || !can_cast(result.dtype(), self.dtype()) ||
        std::ranges::any_of(arguments, names_another_dtype)) {
      return expect_refusal(call(form, arguments));
    }
    const Tensor converted = poisoned(self.dtype(), self.shape());
    if (!device_.is_meta()) assign(converted, elements(result));
    expect_same(call(form, arguments), {converted});
    for (const Layout layout : kLayouts) {
      within(std::string("with a ") + to_string(layout) + " first input",
             [&] { expect_same(call(form, laid_out(arguments, layout, 1)), {converted}); });
    }
  }

  const Case& case_;
  const Operator& op_;
  Device device_;
  double magnitude_ = 0;
  std::int64_t largest_input_ = 0;
  std::int64_t longest_axis_ = 0;
  Outcome plain_;
};

}  // namespace

bool check_case(const Case& test_case, Device device) { return Checker(test_case, device).check(); }

}  // namespace ops::test
