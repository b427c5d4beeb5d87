#include "tests/harness/recording.h"

#include <yaml-cpp/yaml.h>

#include <sstream>

#include "ops/runtime/detail/geometry.h"
#include "tests/harness/failure.h"
#include "tests/harness/notation.h"

namespace ops::test {
namespace {

std::uint32_t read_checksum(const std::string& digits) { return std::stoul(digits, nullptr, 16); }

Dims read_sizes(const std::string& text) {
  Dims sizes;
  std::istringstream stream(text == "-" ? "" : text);
  for (std::string size; std::getline(stream, size, 'x');) sizes.push_back(std::stoll(size));
  return sizes;
}

Expected read_result(const std::string& text) {
  if (text == "any") return {};
  std::istringstream fields(text);
  std::string dtype, shape, strides, values;
  if (!(fields >> dtype >> shape >> strides >> values)) {
    throw Failure("'" + text + "' is not a recorded result");
  }
  Expected expected;
  expected.dtype = read_dtype(dtype);
  expected.shape = read_sizes(shape);
  if (strides != "any") {
    expected.strides =
        strides == "c" ? detail::dense_strides(read_sizes(shape)) : read_sizes(strides);
    if (std::string place; fields >> place) expected.offset = std::stoll(place.substr(1));
    expected.is_view = expected.offset.has_value();
  }
  if (values.starts_with("crc=")) {
    expected.digest = read_checksum(values.substr(4));
  } else if (values != "any") {
    const std::vector<unsigned char> bytes = YAML::DecodeBase64(values);
    const std::size_t width = size_of(*expected.dtype);
    if (bytes.empty() || bytes.size() % width != 0) throw Failure("'" + values + "' is damaged");
    for (std::size_t start = 0; start < bytes.size(); start += width) {
      expected.values.push_back(Scalar::load(*expected.dtype, &bytes[start]));
    }
  }
  return expected;
}

std::optional<Reference> read_reference(const YAML::Node& node) {
  if (node.Scalar() == "no kernel") return std::nullopt;
  Reference reference;
  reference.raises = node.Scalar() == "raises";
  for (const YAML::Node& result : node) reference.results.push_back(read_result(result.Scalar()));
  return reference;
}

}  // namespace

Recording::Recording(const std::filesystem::path& file) {
  if (!std::filesystem::exists(file)) return;
  try {
    for (const auto& line : YAML::LoadFile(file.string())) {
      references_[read_checksum(line.first.Scalar())] = read_reference(line.second);
    }
  } catch (const std::exception& damage) {
    throw Failure(file.string() + ": " + damage.what() + "; run scripts/record again");
  }
}

}  // namespace ops::test
