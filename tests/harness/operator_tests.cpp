#include "tests/harness/operator_tests.h"

#include <gtest/gtest.h>

#include <sstream>
#include <string>
#include <vector>

#include "ops/runtime/communicator.h"
#include "tests/harness/call.h"
#include "tests/harness/case.h"
#include "tests/harness/draw.h"
#include "tests/harness/failure.h"
#include "tests/harness/memory.h"
#include "tests/harness/notation.h"
#include "tests/harness/recording.h"
#include "tests/harness/registration.h"
#include "tests/support/source_root.h"

namespace ops::test {
namespace {

const Operator* require_operator(const char* name) {
  if (const Operator* op = find_operator(name)) return op;
  throw Failure(std::string(name) + " is not in the library");
}

/// Registers ring 0 for an operator that takes a ring_id.
class RingOfOne {
 public:
  RingOfOne(const Operator& op, Device device) {
    if (find_parameter(op, "ring_id") == nullptr) return;
    register_ring(0, Communicator::alone());
    if (device.is_cuda()) register_ring(0, Communicator::alone(device));
  }
  RingOfOne(const RingOfOne&) = delete;
  RingOfOne& operator=(const RingOfOne&) = delete;
  ~RingOfOne() { unregister_ring(0); }
};

/// Owns what an Overload only points to.
class OverloadTest {
 public:
  explicit OverloadTest(const Overload& overload)
      : entry_(overload.entry),
        name_(overload.name),
        forms_(overload.forms),
        values_(overload.values),
        needs_recording_(overload.needs_recording),
        cases_(overload.cases) {}

  void operator()(Device device) const {
    const auto file = source_root() / "tests/recorded" / (std::string(name_) + ".yaml");
    const Recording recording(file);
    const RingOfOne ring(*require_operator(name_), device);
    int accepted = 0;
    int unrecorded = 0;
    for (const CaseText& text : cases_) {
      std::istringstream dtypes(text.dtypes);
      for (std::string dtype; dtypes >> dtype;) {
        const std::string label = dtype + ": " + text.arguments;
        const std::uint32_t key = crc32(label);
        try {
          Case test_case = read_case(text, read_dtype(dtype), key);
          if (text.expect == nullptr && recording.has(key)) test_case.reference = recording.at(key);
          if (text.expect == nullptr && !recording.has(key)) ++unrecorded;
          if (check_case(test_case, device)) ++accepted;
        } catch (const std::exception& failure) {
          ADD_FAILURE() << name_ << " with T = " << label << "\n  " << failure.what();
        }
      }
    }
    if (unrecorded > 0 && (needs_recording_ || std::filesystem::exists(file))) {
      ADD_FAILURE() << name_ << " has new or changed cases (" << unrecorded << "): run "
                    << "`scripts/record --op " << entry_ << "`";
    }
    if (accepted == 0 && !testing::Test::HasFailure()) {
      ADD_FAILURE() << name_ << " refuses every case: give its entry `samples`";
    }
  }

 private:
  Case read_case(const CaseText& text, DType dtype, std::uint32_t seed) const {
    Case test_case;
    test_case.op = require_operator(name_);
    for (const char* form : forms_) test_case.forms.push_back(require_operator(form));
    test_case.values = values_;
    test_case.arguments = ArgumentReader(*test_case.op, dtype, seed)
                              .read(YAML::Load("{" + std::string(text.arguments) + "}"));
    if (values_ == Values::viewed) {
      // Whether a view fits depends on the storage, which must end where the reference's does.
      test_case.arguments = replace_tensors(test_case.arguments, without_margin);
    }
    if (text.expect != nullptr) {
      test_case.reference = Reference{.results = read_expected(YAML::Load(text.expect)),
                                      .tolerance = decimal_tolerance};
    }
    return test_case;
  }

  const char* entry_;
  const char* name_;
  std::vector<const char*> forms_;
  Values values_;
  bool needs_recording_;
  std::vector<CaseText> cases_;
};

}  // namespace

OperatorTests::OperatorTests(std::initializer_list<Overload> overloads) {
  for (const Overload& overload : overloads) {
    add_device_tests(overload.entry, overload.name, OverloadTest(overload));
  }
}

}  // namespace ops::test
