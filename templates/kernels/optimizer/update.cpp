#include "kernels/optimizer/update.h"

#include <bit>

#include "kernels/common/checks.h"
#include "kernels/common/floats.h"
#include "kernels/layout/copy.h"
#include "kernels/optimizer/claims.h"
#include "ops/runtime/detail/fail.h"
#include "ops/runtime/detail/gpu.h"

namespace ops::kernels {
namespace {

using detail::fail;

void expect_given(const UpdateOperand& operand) {
  if (operand.is_required() && operand.size() == 0) fail(operand.name(), " must be given");
}

/// Checks the operands, one parameter at a time, and describes them in a job.
class JobBuilder {
 public:
  JobBuilder(const UpdateKernel& kernel, const UpdateCall& call)
      : kernel_(kernel),
        call_(call),
        parameters_(*call.elements.begin()),
        count_(parameters_.size()),
        claims_(count_ * (call.elements.size() + call.scalars.size())) {
    job_.roles = kernel.roles;
  }

  Device device() const { return parameters_.tensor(0)->device(); }

  UpdateJob build() {
    if (count_ == 0) fail(parameters_.name(), " has no tensors");
    for (const UpdateOperand& operand : call_.elements) {
      expect_given(operand);
      expect_length(operand, /*may_share=*/false);
    }
    for (int i = 0; const UpdateOperand& operand : call_.scalars) list_scalar(operand, i++);
    job_.rows.resize(count_);
    for (at_ = 0; at_ < count_; ++at_) add_row();
    claims_.expect_disjoint();
    return std::move(job_);
  }

 private:
  const Tensor& parameter() const { return *parameters_.tensor(at_); }
  UpdateRow& row() { return job_.rows[at_]; }

  void expect_length(const UpdateOperand& operand, bool may_share) const {
    const std::size_t size = operand.size();
    const bool is_absent = size == 0 && (!operand.is_list() || may_share);
    if (size != count_ && !is_absent && !(may_share && size == 1)) {
      fail(operand.name(), " has length ", size, " but ", parameters_.name(), " has ", count_);
    }
  }

  void list_scalar(const UpdateOperand& operand, int i) {
    expect_given(operand);
    const bool is_written = has_bit(job_.roles.written_scalars, i) && !operand.is_kept();
    expect_length(operand, /*may_share=*/!(is_written && operand.is_list()));
    if (!is_written || operand.tensor(0) == nullptr) return;
    (operand.size() == count_ ? job_.own_scalars : job_.shared_scalars) |= 1U << i;
  }

  void add_row() {
    const DType dtype = defined(parameters_).dtype();
    if (!kernel_.dtypes.contains(dtype)) {
      fail(parameters_.name_at(at_), " is ", dtype, "; it must be one of ", kernel_.dtypes);
    }
    row().numel = parameter().numel();
    row().format.is_double = dtype == DType::f64 || job_.roles.counters != 0;
    std::ranges::fill(slots_, nullptr);
    for (int slot = 0; const UpdateOperand& operand : call_.elements) {
      const bool is_written = has_bit(job_.roles.written_elements, slot) && !operand.is_kept();
      if (slot == 0 && has_master()) {
        add_elements(call_.master, 0, is_written);
        add_elements(operand, job_.roles.copy_slot(), is_written);
      } else if (operand.size() > 0) {
        add_elements(operand, slot, is_written);
      }
      ++slot;
    }
    for (int i = 0; const UpdateOperand& operand : call_.scalars) add_scalar(operand, i++);
    row().walk = find_walk();
  }

  bool has_master() const {
    const UpdateOperand& master = call_.master;
    const bool is_half = parameter().dtype() != compute_dtype(parameter().dtype());
    if (is_half) expect_given(master);
    if (master.size() == 0) return false;
    expect_length(master, /*may_share=*/false);
    const Tensor& tensor = defined(master);
    expect_shape(master, tensor);
    if (is_half && tensor.dtype() != DType::f32) {
      fail(master.name_at(at_), " must be f32, not ", tensor.dtype());
    }
    return is_half;
  }

  const Tensor& defined(const UpdateOperand& operand) const {
    const Tensor& tensor = *operand.tensor(at_);
    if (!tensor.defined()) expect_defined(operand.name_at(at_).c_str(), tensor);
    return tensor;
  }

  void expect_device(const UpdateOperand& operand, const Tensor& tensor) const {
    if (tensor.device() == device()) return;
    expect_same_device(operand.name_at(at_).c_str(), tensor, parameters_.name(), device());
  }

  void expect_shape(const UpdateOperand& operand, const Tensor& tensor) const {
    if (tensor.shape() != parameter().shape()) {
      fail(operand.name_at(at_), " has shape ", tensor.shape(), " but ", parameters_.name_at(at_),
           " has shape ", parameter().shape());
    }
  }

  /// State may be f32 beside a half parameter.
  void expect_floating(const UpdateOperand& operand, DType dtype) const {
    const DType own = parameter().dtype();
    if (dtype != own && dtype != compute_dtype(own)) {
      fail(operand.name_at(at_), " is ", dtype, " but ", parameters_.name_at(at_), " is ", own);
    }
  }

  void add_elements(const UpdateOperand& operand, int slot, bool is_written) {
    const Tensor& tensor = defined(operand);
    expect_device(operand, tensor);
    expect_floating(operand, tensor.dtype());
    expect_shape(operand, tensor);
    claims_.add(operand, at_, is_written);
    slots_[slot] = &tensor;
    row().elements[slot] = static_cast<char*>(tensor.data());
    row().format.elements[slot] = tensor.dtype();
    row().format.present |= 1U << slot;
    if (is_written) row().format.written |= 1U << slot;
  }

  void add_scalar(const UpdateOperand& operand, int i) {
    if (operand.tensor(at_) == nullptr) return set_value(i, operand.number(at_));
    const Tensor& tensor = defined(operand);
    if (tensor.numel() != 1) {
      fail(operand.name_at(at_), " must have one element, not shape ", tensor.shape());
    }
    expect_scalar_dtype(operand, i, tensor.dtype());
    const bool is_written = has_bit(job_.own_scalars | job_.shared_scalars, i);
    if (!is_written && tensor.device().is_cpu() && !device().is_cpu()) {
      return set_value(i, Scalar::load(tensor.dtype(), tensor.data()).to<double>());
    }
    expect_device(operand, tensor);
    if (at_ < operand.size()) claims_.add(operand, at_, is_written);
    row().scalars[i] = std::bit_cast<std::uint64_t>(tensor.data());
    row().format.scalars[i] = tensor.dtype();
    row().format.stored_scalars |= 1U << i;
  }

  void expect_scalar_dtype(const UpdateOperand& operand, int i, DType dtype) const {
    if (has_bit(job_.roles.masks, i)) {
      if (dtype != DType::b8) fail(operand.name_at(at_), " must be bool, not ", dtype);
    } else if (!has_bit(job_.roles.counters, i)) {
      expect_floating(operand, dtype);
    } else if (dtype != DType::i32 && dtype != DType::i64) {
      fail(operand.name_at(at_), " must be i32 or i64, not ", dtype);
    }
  }

  void set_value(int i, double value) {
    row().scalars[i] = row().format.is_double
                           ? std::bit_cast<std::uint64_t>(value)
                           : std::bit_cast<std::uint32_t>(static_cast<float>(value));
  }

  int find_walk() {
    const auto is_plain = [](const Tensor* each) {
      return each == nullptr || each->is_contiguous();
    };
    if (row().numel == 0 || std::ranges::all_of(slots_, is_plain)) return -1;
    Iteration walk(parameter().shape());
    for (int slot = 0; slot < job_.roles.slots(); ++slot) {
      walk.add_operand(slots_[slot] != nullptr ? &slots_[slot]->strides() : nullptr);
    }
    walk.simplify(0);
    for (int slot = 0; slot < job_.roles.slots(); ++slot) {
      if (slots_[slot] != nullptr && !walk.is_dense(slot)) {
        job_.walks.push_back(walk);
        return static_cast<int>(job_.walks.size()) - 1;
      }
    }
    return -1;
  }

  const UpdateKernel& kernel_;
  const UpdateCall& call_;
  const UpdateOperand& parameters_;
  std::size_t count_;
  Claims claims_;
  UpdateJob job_;
  /// The row in hand, and its tensors.
  std::size_t at_ = 0;
  const Tensor* slots_[kMaxUpdateElements + 1]{};
};

bool* lowered_flag(Output& flag, Device device) {
  if (flag.tensor.defined()) {
    expect_same_device(flag.name, flag.tensor, "the parameter", device);
    expect_writable(flag, {1}, DType::b8, Casting::none);
  } else {
    flag.tensor = Tensor::allocate({1}, DType::b8, device);
  }
  const Scalar lowered = false;
  fill(flag, {"false", lowered});
  return static_cast<bool*>(flag.tensor.data());
}

}  // namespace

void run_update(const UpdateKernel& kernel, const UpdateCall& call, Parameters parameters) {
  JobBuilder builder(kernel, call);
  UpdateJob job = builder.build();
  const Device device = builder.device();
  job.parameters = parameters.begin();
  if (call.flag != nullptr) job.flag = lowered_flag(*call.flag, device);
  if (device.is_meta()) return;
  if (device.is_cpu()) return kernel.cpu(job);
  const detail::GpuScope scope(device);
  job.gpu = GpuLaunch::in(scope);
  kernel.cuda(job);
}

}  // namespace ops::kernels
