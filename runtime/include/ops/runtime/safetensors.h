#pragma once

#include <map>
#include <memory>
#include <string>
#include <vector>

#include "ops/runtime/tensor.h"

namespace ops {

using NamedTensors = std::map<std::string, Tensor>;
/// The free text of a safetensors file, such as {"format", "pt"}.
using SafetensorsMetadata = std::map<std::string, std::string>;

/// An open safetensors file. Copies share it, and several threads may load from it at once.
class SafetensorsFile {
 public:
  /// Reads the header, and throws unless it describes the rest of the file exactly.
  explicit SafetensorsFile(const std::string& path);

  /// In the order of their data, which is the fastest to load them in.
  std::vector<std::string> names() const;
  bool contains(const std::string& name) const;
  const SafetensorsMetadata& metadata() const;

  /// A new contiguous tensor. On `meta` it gives the dtype and shape, and reads nothing. A load to
  /// a GPU waits for the current stream.
  Tensor load(const std::string& name, Device device = Device::cpu()) const;

 private:
  struct State;

  std::shared_ptr<const State> state_;
};

NamedTensors load_safetensors(const std::string& path, Device device = Device::cpu());

/// Takes any strides and devices. When it throws, a file that was at `path` is as it was.
void save_safetensors(const std::string& path, const NamedTensors& tensors,
                      const SafetensorsMetadata& metadata = {});

}  // namespace ops
