#include "kernels/row/row.h"

#include <algorithm>
#include <bitset>
#include <span>
#include <vector>

#include "kernels/common/checks.h"
#include "kernels/common/layouts.h"
#include "kernels/common/partials.h"
#include "kernels/view/shapes.h"
#include "ops/runtime/detail/fail.h"
#include "ops/runtime/detail/geometry.h"
#include "ops/runtime/detail/gpu.h"

namespace ops::kernels {

void* RowJob::allocate_partials(std::size_t bytes) const { return scratch->allocate(bytes); }

namespace {

using detail::fail;

const Dims& shape_of(const RowInput& input) {
  return input.view ? *input.view : input.operand.tensor()->shape();
}

/// The tensor's strides when it is seen as `seen`, and that is broadcast to `shape`.
Dims strides_as(const char* name, const Tensor& tensor, const Dims& seen, const Dims& shape) {
  if (seen == tensor.shape()) return broadcast_strides(tensor, shape);
  const bool fits = detail::checked_numel(seen) == tensor.numel();
  const auto strides = fits ? host::view_strides(tensor, seen) : std::nullopt;
  if (!strides) {
    fail(name, " of shape ", tensor.shape(), " and strides ", tensor.strides(),
         " cannot be viewed as ", seen);
  }
  return broadcast_strides(tensor.as_strided(seen, *strides, tensor.offset()), shape);
}

/// Checks one call, allocates its results, and describes it as a job.
class Preparation {
 public:
  Preparation(const RowCall& call, RowJob& job)
      : kernel_(call.kernel),
        arguments_(call.arguments),
        first_(arguments_.inputs.begin()->operand),
        job_(job) {
    check_inputs();
    choose_axes();
    job.form = kernel_.form;
    job.parameters = arguments_.parameters.begin();
    job.arithmetic = arguments_.dtype == DType::f64 ? DType::f64 : DType::f32;
    job.kept = Iteration(pick(shape_, false));
    job.reduced = Iteration(pick(shape_, true));

    const std::span results(arguments_.results);
    for (const RowInput& input : arguments_.inputs) add_input(input, shape_);
    for (const RowResult& result : results.first(job.form.outputs)) add_result(result, shape_);
    for (const RowInput& input : arguments_.per_row) add_per_row(input);
    for (const RowResult& result : results.subspan(job.form.outputs)) add_result(result, rows_);
    for (const Operand& tensor : arguments_.updated) add_updated(tensor);

    const Dims positions = detail::dense_strides(pick(shape_, true));
    job.reduced.add_operand(job.form.has_position ? &positions : nullptr);
    job.kept.simplify(0);
    job.reduced.simplify(0);
    if (device().is_cuda() && job.reduced.axes.size() > kMaxRowRank) {
      fail("a row has more than ", kMaxRowRank, " axes that cannot be merged; make ", first_.name(),
           " contiguous");
    }
  }

  bool has_work() const { return writes_ && !device().is_meta(); }

 private:
  Device device() const { return first_.tensor()->device(); }

  void check_inputs() {
    if (first_.tensor() == nullptr) fail(first_.name(), " must be a tensor");
    expect_dtype_in(kernel_.dtypes, arguments_.dtype, {first_});
    for (int i = 0; const RowInput& input : arguments_.inputs) {
      const Role role = kernel_.input_role(i);
      expect_role(input.operand, role);
      job_.masks |= (role == Role::boolean ? 1U : 0U) << i++;
      if (input.operand.tensor() != nullptr && !broadcast_into(shape_, shape_of(input))) {
        fail(input.operand.name(), " of shape ", shape_of(input), " does not broadcast with ",
             first_.name(), " of shape ", shape_of(*arguments_.inputs.begin()));
      }
    }
    detail::checked_numel(shape_);
  }

  void choose_axes() {
    const auto rank = static_cast<std::int64_t>(shape_.size());
    for (const std::int64_t given : arguments_.axes) {
      const std::int64_t axis = detail::wrap_axis(given, rank);
      if (is_reduced_[axis]) fail("dim ", arguments_.axes, " names axis ", axis, " more than once");
      is_reduced_.set(axis);
    }
    for (std::int64_t axis = 0; axis < rank; ++axis) {
      if (arguments_.keepdim || !is_reduced_[axis])
        rows_.push_back(is_reduced_[axis] ? 1 : shape_[axis]);
    }
  }

  Dims pick(const Dims& values, bool reduced) const {
    Dims picked;
    for (std::size_t axis = 0; axis < values.size(); ++axis) {
      if (is_reduced_[axis] == reduced) picked.push_back(values[axis]);
    }
    return picked;
  }

  bool next_is_per_row() const { return job_.kept.operands >= job_.form.element_operands(); }

  void add_absent(double constant = 0) {
    if (!next_is_per_row()) job_.reduced.add_operand(nullptr);
    job_.constants[job_.kept.operands] = constant;
    job_.operands[job_.kept.operands] = {nullptr, DType::f32};
    job_.kept.add_operand(nullptr);
  }

  void add(const char* name, const Tensor& tensor, const Dims& seen, const Dims& shape) {
    expect_same_device(name, tensor, first_.name(), device());
    Dims strides = strides_as(name, tensor, seen, shape);
    if (!next_is_per_row()) {
      const Dims along_row = pick(strides, true);
      job_.reduced.add_operand(&along_row);
    }
    if (!next_is_per_row() || arguments_.keepdim) strides = pick(strides, false);
    if (tensor.dtype() == DType::f64) job_.arithmetic = DType::f64;
    job_.operands[job_.kept.operands] = {static_cast<char*>(tensor.data()), tensor.dtype()};
    job_.kept.add_operand(&strides);
  }

  void add_input(const RowInput& input, const Dims& shape) {
    const Operand& operand = input.operand;
    // None comes as the number false.
    if (operand.is_number()) return add_absent(operand.value().to<double>() + input.absent);
    add(operand.name(), *operand.tensor(), shape_of(input), shape);
  }

  void add_per_row(const RowInput& input) {
    const Operand& operand = input.operand;
    if (operand.tensor() == nullptr) return add_absent(input.absent);
    const RowForm& form = job_.form;
    const bool is_index = job_.kept.operands >= form.element_operands() + form.row_inputs;
    if (is_index ? operand.dtype() != DType::i64 : !is_floating(operand.dtype()))
      fail(operand.name(), " must be ", is_index ? "i64" : "floating", ", not ", operand.dtype());
    if (!broadcasts_to(shape_of(input), rows_)) {
      fail(operand.name(), " has shape ", operand.tensor()->shape(), " but the rows have shape ",
           rows_);
    }
    add(operand.name(), *operand.tensor(), shape_of(input), rows_);
  }

  void add_result(const RowResult& result, const Dims& shape) {
    if (!result.is_wanted) return add_absent();
    Output& out = *result.out;
    const Dims& own_shape = result.shape ? *result.shape : shape;
    if (!is_floating(result.dtype)) fail("a result cannot have dtype ", result.dtype);
    if (out.tensor.defined()) {
      expect_writable(out, own_shape, result.dtype, Casting::none);
    } else if (next_is_per_row() || result.shape || arguments_.is_contiguous) {
      out.tensor = Tensor::allocate(own_shape, result.dtype, device());
    } else {
      out.tensor = Tensor::allocate(shape, strides_like_inputs(), result.dtype, device());
    }
    writes_ |= out.tensor.numel() != 0;
    add(out.name, out.tensor, shape, shape);
  }

  void add_updated(const Operand& operand) {
    if (operand.tensor() == nullptr) return add_absent();
    const Output out(operand.name(), *operand.tensor());
    if (!is_floating(operand.dtype())) fail(out.name, " must be floating, not ", operand.dtype());
    expect_writable(out, out.tensor.shape(), operand.dtype(), Casting::none);
    writes_ |= out.tensor.numel() != 0;
    add(out.name, out.tensor, rows_, rows_);
  }

  Dims strides_like_inputs() const {
    SmallVector<const Tensor*, 4> tensors;
    for (const RowInput& input : arguments_.inputs) {
      if (!input.view) tensors.push_back(input.operand.tensor());
    }
    return elementwise_strides(shape_, {tensors.data(), tensors.size()});
  }

  const RowKernel& kernel_;
  const RowArguments& arguments_;
  const Operand& first_;
  RowJob& job_;
  Dims shape_;
  /// The shape of a row output.
  Dims rows_;
  std::bitset<kMaxRank> is_reduced_;
  bool writes_ = false;
};

/// Something that a call writes and that the caller made.
struct Written {
  const RowCall* call;
  Output out;
  /// Whether it has a value for each element of a row.
  bool is_output;
  /// Null unless it is an updated argument.
  const Tensor* argument;
};

void expect_no_overlap(const Written& written, const RowCall& call) {
  for (const RowInput& input : call.arguments.inputs) {
    const Tensor* tensor = input.operand.tensor();
    if (tensor == nullptr) continue;
    // A call writes an element after its own last read of it.
    if (written.is_output && written.call == &call) {
      expect_disjoint_or_same(written.out, input.operand.name(), *tensor);
    } else {
      expect_disjoint(written.out, input.operand.name(), *tensor);
    }
  }
  for (const RowInput& input : call.arguments.per_row) {
    const Tensor* tensor = input.operand.tensor();
    if (tensor != nullptr && tensor != written.argument)
      expect_disjoint(written.out, input.operand.name(), *tensor);
  }
}

void expect_no_overlap(std::initializer_list<RowCall> calls) {
  std::vector<Written> all;
  for (const RowCall& call : calls) {
    for (int i = 0; const RowResult& result : call.arguments.results) {
      const bool is_output = i++ < call.kernel.form.outputs;
      if (result.is_wanted && result.out->tensor.defined())
        all.push_back({&call, *result.out, is_output, nullptr});
    }
    for (const Operand& operand : call.arguments.updated) {
      if (operand.tensor() != nullptr)
        all.push_back({&call, Output(operand.name(), *operand.tensor()), false, operand.tensor()});
    }
  }
  for (auto written = all.begin(); written != all.end(); ++written) {
    for (const RowCall* call = written->call; call != calls.end(); ++call)
      expect_no_overlap(*written, *call);
    for (auto earlier = all.begin(); earlier != written; ++earlier)
      expect_disjoint({&earlier->out, &written->out});
  }
}

/// Every call is prepared before the first runs, so a refusal comes before anything is written.
/// Says whether any had work.
bool prepare_then_run(std::span<const RowCall> calls) {
  if (calls.empty()) return false;
  const RowCall& call = calls.back();
  const auto is_given = [](const RowResult& result) { return result.out->tensor.defined(); };
  const bool writes_new_tensors =
      call.arguments.updated.size() == 0 && std::ranges::none_of(call.arguments.results, is_given);
  RowJob job;
  const bool has_work = Preparation(call, job).has_work();
  const bool follows_work = prepare_then_run(calls.first(calls.size() - 1));
  if (!has_work) return follows_work;

  const Device device = call.arguments.inputs.begin()->operand.tensor()->device();
  if (device.is_cpu()) {
    call.kernel.cpu(job);
    return true;
  }
  const detail::GpuScope scope(device);
  PartialsMemory scratch(device);
  job.gpu = GpuLaunch::in(scope, job.form.may_fault);
  job.scratch = &scratch;
  job.may_overlap = follows_work && writes_new_tensors;
  call.kernel.cuda(job);
  return true;
}

}  // namespace

void run_rows(std::initializer_list<RowCall> calls) {
  expect_no_overlap(calls);
  prepare_then_run(calls);
}

}  // namespace ops::kernels
