#pragma once

// Everything but the operators.
#include "ops/runtime/allocator.h"
#include "ops/runtime/device.h"
#include "ops/runtime/dims.h"
#include "ops/runtime/dtype.h"
#include "ops/runtime/error.h"
#include "ops/runtime/generator.h"
#include "ops/runtime/options.h"
#include "ops/runtime/scalar.h"
#include "ops/runtime/stream.h"
#include "ops/runtime/tensor.h"
