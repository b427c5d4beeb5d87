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

/// While it lives, libops works on PyTorch's device and stream, with PyTorch's memory.
class CallScope {
 public:
  explicit CallScope(c10::Device device)
      : on_device_(device.is_cuda() ? std::optional(device) : std::nullopt),
        device_(on_device_.current_device().value_or(c10::kCPU)),
        on_stream_(their_stream(device_)) {}

  c10::Device device() const { return device_; }
  CallMemory& memory() { return memory_; }

 private:
  c10::OptionalDeviceGuard on_device_;
  c10::Device device_;
  StreamGuard on_stream_;
  CallMemory memory_;
};

/// A generator for one call, which PyTorch's given or default one then moves past.
inline Generator take_sequences(const std::optional<at::Generator>& given, c10::Device device) {
  at::Generator theirs =
      given && given->defined() ? *given : at::globalContext().defaultGenerator(device);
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
  constexpr int kUsualCount = 12;
  c10::SmallVector<Value, kUsualCount> positional;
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
  if (is_random) drawing.emplace(take_sequences(reader.generator(), device));
  return op.call(positional, keywords);
}

/// Replaces the arguments on the stack by the results. If it throws, the stack is unchanged.
inline void serve(const Operator& op, bool is_random, bool is_on_gpu, torch::jit::Stack& stack) {
  const c10::ArrayRef<c10::IValue> arguments = torch::jit::last(stack, op.parameters.size());
  if (is_on_gpu) at::globalContext().lazyInitDevice(c10::kCUDA);
  CallScope scope(is_on_gpu ? gpu_of(arguments) : c10::kCPU);
  CallMemory& memory = scope.memory();

  std::vector<Value> results;
  try {
    results = call_with(op, arguments, is_random, scope.device(), memory);
  } catch (const KernelFault&) {
    throw;
  } catch (const Error& error) {
    memory.rethrow_failure();
    throw Refused{error.what()};
  }

  c10::SmallVector<c10::IValue, 4> returned;
  for (std::size_t i = 0; i < results.size(); ++i) {
    const int written = op.results[i].aliases;
    returned.push_back(written >= 0 ? arguments[written] : their_result(results[i], memory));
  }
  torch::jit::drop(stack, arguments.size());
  stack.insert(stack.end(), std::make_move_iterator(returned.begin()),
               std::make_move_iterator(returned.end()));
}

}  // namespace ops::torch_backend
