#pragma once

#include <cstdint>

#include "kernels/common/functor.h"
#include "kernels/common/operand.h"

// The argument checks that skeletons share. All of them run before any output is touched.
namespace ops::kernels {

void expect_dtype_in(DTypeSet supported, DType dtype, Operands inputs);

/// An input in the boolean role is bool or u8; no input of a functor is complex.
void expect_role(const Operand& input, Role role);

/// Throws unless `value` converts to `dtype` without overflow.
void expect_fits(const char* name, const Scalar& value, DType dtype);

void expect_same_device(const char* name, const Tensor& tensor, const char* other, Device device);

/// The device of the inputs and the given outputs. Inputs that are on the host go with any.
Device common_device(Operands inputs, Outputs outputs);

/// The shape that all inputs broadcast to.
Dims common_shape(Operands inputs);

enum class Casting : std::uint8_t { none, same_kind, any };

/// For an output that was given: it has this shape, can take this dtype, and does not overlap
/// itself.
void expect_writable(const Output& out, const Dims& shape, DType dtype, Casting casting);

void expect_disjoint(const Output& out, const char* name, const Tensor& other);

/// For elementwise work, which may also write exactly where it reads.
void expect_disjoint_or_same(const Output& out, const char* name, const Tensor& input);

/// No two given outputs overlap.
void expect_disjoint(Outputs outputs);

}  // namespace ops::kernels
