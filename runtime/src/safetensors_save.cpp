#include <algorithm>
#include <functional>

#include "file_elements.h"
#include "header_json.h"
#include "ops/runtime/safetensors.h"
#include "safetensors_format.h"

namespace ops {
namespace {

using detail::describe;
using detail::fail;
using detail::quoted_text;
namespace format = detail::safetensors;

using Order = std::vector<const NamedTensors::value_type*>;

std::string json_text(std::string_view text) {
  if (!detail::is_utf8(text)) fail(quoted_text(text), " is not UTF-8");
  return detail::json_quoted(text);
}

const format::ElementType& checked_type(const std::string& name, const Tensor& tensor) {
  if (name == format::kMetadataKey) fail("no tensor can be named ", quoted_text(name));
  if (!tensor.defined()) fail(quoted_text(name), " is an undefined tensor");
  if (tensor.device().is_meta()) fail(quoted_text(name), " is a meta tensor, which has no values");
  for (const format::ElementType& type : format::kElementTypes) {
    if (type.dtype == tensor.dtype()) return type;
  }
  fail(quoted_text(name), " is ", tensor.dtype(), ", which safetensors lacks");
}

/// Adds a member to an object that is not closed yet.
void add_member(std::string& object, std::string_view key, const std::string& value) {
  if (object != "{") object += ',';
  object += json_text(key) + ':' + value;
}

std::string header_of(const Order& order, const SafetensorsMetadata& metadata) {
  std::string header = "{";
  if (!metadata.empty()) {
    std::string object = "{";
    for (const auto& [key, value] : metadata) add_member(object, key, json_text(value));
    add_member(header, format::kMetadataKey, object + '}');
  }
  std::uint64_t offset = 0;
  for (const auto* named : order) {
    const auto& [name, tensor] = *named;
    const format::ElementType& type = checked_type(name, tensor);
    const auto bytes = detail::bytes_of(tensor.shape(), type.bits);
    if (!bytes) fail(quoted_text(name), " of shape ", tensor.shape(), " is too large for a file");
    std::string entry = "{";
    add_member(entry, "dtype", json_text(type.name));
    add_member(entry, "shape", to_string(tensor.shape()));
    add_member(entry, "data_offsets",
               '[' + describe(offset) + ", " + describe(offset + *bytes) + ']');
    add_member(header, name, entry + '}');
    offset += *bytes;
  }
  header += '}';
  header.resize((header.size() + 7) / 8 * 8, ' ');
  if (header.size() > format::kMaxHeaderBytes) {
    fail("the header would have ", header.size(), " bytes, and the limit is ",
         format::kMaxHeaderBytes);
  }
  return header;
}

}  // namespace

void save_safetensors(const std::string& path, const NamedTensors& tensors,
                      const SafetensorsMetadata& metadata) {
  const detail::OperatorScope scope("save_safetensors");
  // The widest first, so that every tensor is aligned for a reader that maps the file.
  Order order;
  for (const auto& named : tensors) order.push_back(&named);
  std::ranges::stable_sort(order, std::greater{},
                           [](const auto* named) { return size_of(named->second.dtype()); });
  const std::string header = header_of(order, metadata);
  const std::uint64_t header_bytes = header.size();

  detail::OutputFile file(path);
  file.write(&header_bytes, sizeof(header_bytes));
  file.write(header.data(), header.size());
  for (const auto* named : order) detail::write_elements(file, named->second);
  file.commit();
}

}  // namespace ops
