#include "ops/runtime/device.h"

#include <charconv>
#include <vector>

#include "device_scope.h"
#include "driver/driver.h"
#include "never_throw.h"
#include "ops/runtime/detail/fail.h"

namespace ops {

std::string to_string(Device device) {
  if (device.is_cuda()) return "cuda:" + std::to_string(device.index());
  return device.is_cpu() ? "cpu" : "meta";
}

std::optional<Device> parse_device(std::string_view text) {
  if (text == "cpu") return Device::cpu();
  if (text == "meta") return Device::meta();
  if (text == "cuda") return Device::cuda();
  constexpr std::string_view kPrefix = "cuda:";
  if (!text.starts_with(kPrefix)) return std::nullopt;
  text.remove_prefix(kPrefix.size());
  int index = 0;
  const auto [end, error] = std::from_chars(text.begin(), text.end(), index);
  if (error != std::errc{} || end != text.end() || text.starts_with('-')) return std::nullopt;
  return Device::cuda(index);
}

int cuda_device_count() { return driver::device_count(); }

const GpuProperties& gpu_properties(Device device) {
  detail::expect_gpu(device);
  // Like all the runtime's state, never destroyed: static destructors may still make calls.
  static const auto& all = *new std::vector<GpuProperties>([] {
    std::vector<GpuProperties> properties(static_cast<std::size_t>(driver::device_count()));
    int index = 0;
    for (GpuProperties& one : properties) one = driver::query_properties(index++);
    return properties;
  }());
  return all[static_cast<std::size_t>(device.index())];
}

namespace detail {

void expect_gpu(Device device) {
  if (!device.is_cuda()) fail("expected a cuda device, but got ", device);
  const int count = driver::device_count();
  if (count == 0) fail(device, " is not available: ", driver::why_no_device());
  if (device.index() < 0 || device.index() >= count) {
    fail(device, " is not available: the last GPU is ", Device::cuda(count - 1));
  }
}

int enter_device(Device device) {
  expect_gpu(device);
  const int previous = driver::device_count() == 1 ? 0 : driver::current_device();
  if (previous != device.index()) driver::set_device(device.index());
  return previous;
}

void leave_device(Device device, int previous) noexcept {
  if (previous != device.index()) never_throw([previous] { driver::set_device(previous); });
}

}  // namespace detail
}  // namespace ops
