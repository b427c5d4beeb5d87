#include "tests/harness/registration.h"

#include <gtest/gtest.h>

#include <utility>

#include "tests/runtime/devices.h"

namespace ops::test {
namespace {

class TestOnDevice : public testing::Test {
 public:
  TestOnDevice(std::function<void(Device)> body, Device device)
      : body_(std::move(body)), device_(device) {}

  void TestBody() override {
    if (has_device(device_)) body_(device_);
  }

 private:
  std::function<void(Device)> body_;
  Device device_;
};

}  // namespace

void add_device_tests(const std::string& suite, const std::string& name,
                      const std::function<void(Device)>& body) {
  for (const char* device_name : {"cpu", "cuda", "meta"}) {
    const Device device = *parse_device(device_name);
    testing::RegisterTest(suite.c_str(), (name + "/" + device_name).c_str(), nullptr, nullptr,
                          __FILE__, __LINE__,
                          [=]() -> testing::Test* { return new TestOnDevice(body, device); });
  }
}

}  // namespace ops::test
