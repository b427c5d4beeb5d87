#pragma once

#include <ATen/CPUGeneratorImpl.h>
#include <ATen/Context.h>
#include <ATen/core/stack.h>
#include <c10/core/DefaultDtype.h>
#include <c10/core/DeviceGuard.h>
#include <ops/runtime/kernel_fault.h>

#if OPS_TORCH_WITH_CUDA
#include <c10/cuda/CUDAStream.h>
#endif

#include <mutex>
#include <optional>
#include <string_view>

#include "tools/torch/values.h"

// Runs one of PyTorch's calls in libops, with PyTorch's stream, memory and generator.
namespace ops::torch_backend {

/// Thrown for a call whose arguments libops has checked and refused. It has written nothing.
struct Refused {
  std::string message;
};

/// The first GPU among the arguments, or else the current one.
inline c10::Device gpu_of(c10::ArrayRef<c10::IValue> arguments) {
  for (const c10::IValue& argument : arguments) {
    std::optional<c10::Device> device;
    if (argument.isTensor() && argument.toTensor().defined()) device = argument.toTensor().device();
    if (argument.isDevice()) device = argument.toDevice();
    if (argument.isList()) device = gpu_of(argument.toListRef());
    if (device && device->is_cuda() && device->has_index()) return *device;
  }
  return c10::kCUDA;
}

inline Stream their_stream([[maybe_unused]] c10::Device device) {
#if OPS_TORCH_WITH_CUDA
  if (device.is_cuda()) return c10::cuda::getCurrentCUDAStream(device.index()).stream();
#endif
  return {};
}

/// A generator for one call, which PyTorch's then moves past.
inline Generator take_sequences(at::Generator theirs, c10::Device device) {
  if (theirs.device().type() != device.type()) throw NotTaken{"a generator of another device"};
  const std::scoped_lock lock(theirs.mutex());
  // The CPU's generator is not counter-based, so it gives a seed.
  if (device.is_cpu()) return Generator(theirs.get<at::CPUGeneratorImpl>()->random64());
  // More than any operator takes. PyTorch's offset counts the four words of each Philox block.
  constexpr std::uint64_t kSequences = 1024;
  constexpr std::uint64_t kWords = 4;
  try {
    const std::uint64_t offset = theirs.get_offset();
    const Generator ours;
    ours.set_state({theirs.current_seed(), offset / kWords});
    theirs.set_offset(offset + kWords * kSequences);
    return ours;
  } catch (const c10::Error&) {
    throw NotTaken{"random numbers in a graph capture"};
  }
}

inline std::vector<Value> call_with(const Operator& op, c10::ArrayRef<c10::IValue> arguments,
                                    bool is_random, c10::Device device, CallMemory& memory) {
  ArgumentReader reader(memory, device);
  std::vector<Value> positional;
  positional.reserve(arguments.size());
  Keywords keywords;
  for (std::size_t i = 0; i < arguments.size(); ++i) {
    const Parameter& parameter = op.parameters[i];
    Value value = reader.read(arguments[i], parameter);
    if (!parameter.keyword_only) {
      positional.push_back(std::move(value));
      continue;
    }
    if (std::string_view(parameter.name) == "pin_memory" && arguments[i] == true) {
      throw NotTaken{"pinned memory"};
    }
    keywords.emplace_back(parameter.name, std::move(value));
  }
  if (!reader.has_floating_argument() && c10::get_default_dtype_as_scalartype() != c10::kFloat) {
    throw NotTaken{"a default dtype other than float32"};
  }
  std::optional<GeneratorGuard> drawing;
  if (is_random) {
    const bool is_given = reader.generator() && reader.generator()->defined();
    drawing.emplace(take_sequences(
        is_given ? *reader.generator() : at::globalContext().defaultGenerator(device), device));
  }
  return op.call(positional, keywords);
}

/// Replaces the arguments on the stack by the results. If it throws, the stack is unchanged.
inline void serve(const Operator& op, bool is_random, bool is_on_gpu, torch::jit::Stack& stack) {
  const c10::ArrayRef<c10::IValue> arguments = torch::jit::last(stack, op.parameters.size());
  c10::OptionalDeviceGuard on_device;
  if (is_on_gpu) {
    at::globalContext().lazyInitDevice(c10::kCUDA);
    on_device.reset_device(gpu_of(arguments));
  }
  const c10::Device device = on_device.current_device().value_or(c10::kCPU);
  const StreamGuard on_stream(their_stream(device));
  const auto memory = std::make_shared<CallMemory>();
  const AllocatorGuard cpu_memory(DeviceType::cpu, memory);
  const AllocatorGuard gpu_memory(DeviceType::cuda, memory);

  std::vector<Value> results;
  try {
    results = call_with(op, arguments, is_random, device, *memory);
  } catch (const KernelFault&) {
    throw;
  } catch (const Error& error) {
    memory->rethrow_failure();
    throw Refused{error.what()};
  }

  c10::SmallVector<c10::IValue, 4> returned;
  for (std::size_t i = 0; i < results.size(); ++i) {
    const int written = op.results[i].aliases;
    returned.push_back(written >= 0 ? arguments[written] : their_result(results[i], *memory));
  }
  torch::jit::drop(stack, arguments.size());
  stack.insert(stack.end(), std::make_move_iterator(returned.begin()),
               std::make_move_iterator(returned.end()));
}

}  // namespace ops::torch_backend
