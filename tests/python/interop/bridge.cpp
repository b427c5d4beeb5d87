// What the Python tests of this folder call: libops' C++ functions, over DLPack's own header.
// clang-format off
#include <ATen/dlpack.h>
#include "ops/runtime/dlpack.h"
// clang-format on

#include <string>

#include "ops/pointwise.h"
#include "ops/runtime/npy.h"
#include "ops/runtime/safetensors.h"

namespace {

using Managed = DLManagedTensorVersioned;

ops::NamedTensors tensors;
ops::SafetensorsMetadata metadata;

/// Gives an error's message, or null.
template <class Action>
const char* attempt(const Action& action) {
  static std::string message;
  try {
    action();
    return nullptr;
  } catch (const ops::Error& error) {
    message = error.what();
    return message.c_str();
  }
}

ops::DLPackOptions options_of(CUstream_st* stream, bool read_only) {
  if (stream == nullptr) return {.read_only = read_only};
  return {.stream = stream, .read_only = read_only};
}

}  // namespace

extern "C" {

const char* take(const char* name, Managed* managed, CUstream_st* stream, bool read_only) {
  return attempt([&] { tensors[name] = ops::from_dlpack(managed, options_of(stream, read_only)); });
}

const char* take_unversioned(const char* name, DLManagedTensor* managed) {
  return attempt([&] {
    tensors[name] = ops::from_dlpack(managed->dl_tensor, [=](void*) { managed->deleter(managed); });
  });
}

const char* give(const char* name, Managed** managed, CUstream_st* stream, bool read_only) {
  return attempt([&] { *managed = ops::to_dlpack(tensors[name], options_of(stream, read_only)); });
}

const char* forget() {
  metadata.clear();
  return attempt([] { tensors.clear(); });
}

const char* synchronize() {
  return attempt([] { ops::synchronize(); });
}

const char* increment(const char* name) {
  return attempt([&] { ops::add_(tensors[name], 1); });
}

const char* load_npy(const char* name, const char* path, const char* device) {
  return attempt([&] { tensors[name] = ops::load_npy(path, *ops::parse_device(device)); });
}

const char* save_npy(const char* name, const char* path) {
  return attempt([&] { ops::save_npy(path, tensors[name]); });
}

const char* load_safetensors(const char* path, const char* device) {
  return attempt([&] {
    tensors = ops::load_safetensors(path, *ops::parse_device(device));
    metadata = ops::SafetensorsFile(path).metadata();
  });
}

const char* save_safetensors(const char* path) {
  return attempt([&] { ops::save_safetensors(path, tensors, metadata); });
}
}
