// Runs edge_cases.jsonl: kinds of fault that other tensor libraries have shipped, each with what
// PyTorch 2.13 gives on the CPU.

#include <gtest/gtest.h>

#include <fstream>
#include <string>

#include "tests/harness/case.h"
#include "tests/harness/notation.h"
#include "tests/harness/registration.h"
#include "tests/support/source_root.h"

namespace ops::test {
namespace {

Tolerance tolerance_for(const std::string& kind, DType dtype) {
  if (kind == "half_accum" || kind == "signed_zero" || kind == "cast") return {};
  return kind == "variance" ? Tolerance{2e-3, 2e-3, true} : decimal_tolerance(dtype);
}

void run_edge_case(const YAML::Node& line, Device device) {
  Case test_case;
  test_case.op = find_operator(line["op"].Scalar());
  if (test_case.op == nullptr) GTEST_SKIP() << line["op"].Scalar() << " is not implemented";

  ArgumentReader reader(*test_case.op, DType::f32, 0);
  test_case.arguments = reader.read(line["args"]);
  for (const auto& keyword : reader.read(line["kwargs"])) test_case.arguments.push_back(keyword);
  const std::string kind = line["kind"].Scalar();
  const bool raises = line["error"].IsDefined();
  test_case.reference = Reference{raises, read_expected(line["expect"]),
                                  [&](DType dtype) { return tolerance_for(kind, dtype); }};
  EXPECT_EQ(check_case(test_case, device), !raises);
}

int add_edge_cases() {
  std::ifstream file(source_root() / "tests/harness/edge_cases.jsonl");
  int count = 0;
  for (std::string text; std::getline(file, text); ++count) {
    const YAML::Node line = YAML::Load(text);
    add_device_tests("edge_cases." + line["op"].Scalar(), line["id"].Scalar(),
                     [line](Device device) { run_edge_case(line, device); });
  }
  return count;
}

const int kEdgeCaseCount = add_edge_cases();

TEST(edge_cases, FileWasFound) { EXPECT_GT(kEdgeCaseCount, 0); }

}  // namespace
}  // namespace ops::test
