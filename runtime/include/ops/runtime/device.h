#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace ops {

/// The numbers cross the C interface.
enum class DeviceType : std::uint8_t { cpu, cuda, meta };

/// Where a tensor lives. `meta` tensors have shapes and dtypes but no data.
class Device {
 public:
  constexpr Device() = default;
  static constexpr Device cpu() { return {DeviceType::cpu, 0}; }
  static constexpr Device cuda(int index = 0) { return {DeviceType::cuda, index}; }
  static constexpr Device meta() { return {DeviceType::meta, 0}; }

  constexpr DeviceType type() const { return type_; }
  constexpr int index() const { return index_; }
  constexpr bool is_cpu() const { return type_ == DeviceType::cpu; }
  constexpr bool is_cuda() const { return type_ == DeviceType::cuda; }
  constexpr bool is_meta() const { return type_ == DeviceType::meta; }
  friend constexpr bool operator==(Device, Device) = default;

 private:
  constexpr Device(DeviceType type, int index) : type_(type), index_(index) {}

  DeviceType type_ = DeviceType::cpu;
  int index_ = 0;
};

/// "cpu", "cuda:0", "meta".
std::string to_string(Device device);
/// The inverse of `to_string`; a bare "cuda" is GPU 0.
std::optional<Device> parse_device(std::string_view text);

/// 0 where there is no driver, no GPU, or the library was built without CUDA.
int cuda_device_count();

/// What launch planners know about a GPU. The defaults are an H100's.
struct GpuProperties {
  int multiprocessors = 132;
  int threads_per_multiprocessor = 2048;
  int compute_capability = 90;
  std::int64_t l2_bytes = std::int64_t{50} << 20;
  std::string name;
};

/// Queried once per GPU.
const GpuProperties& gpu_properties(Device device);

}  // namespace ops
