#include "kernels/optimizer/update_operand.h"

#include "ops/runtime/detail/fail.h"

namespace ops::kernels {

UpdateOperand UpdateOperand::used_if(bool condition) && {
  if (!condition) return {name_, std::nullopt};
  is_required_ = true;
  return std::move(*this);
}

UpdateOperand UpdateOperand::kept_if(bool condition) && {
  is_kept_ = condition;
  return std::move(*this);
}

std::string UpdateOperand::name_at(std::size_t row) const {
  return is_list_ ? name_ + ("[" + std::to_string(size() > 1 ? row : 0) + "]") : name_;
}

DType UpdateOperand::dtype() const {
  if (tensors_.empty()) detail::fail(name_, " has no tensors");
  return tensors_[0].dtype();
}

}  // namespace ops::kernels
