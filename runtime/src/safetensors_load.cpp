#include <algorithm>
#include <cstring>
#include <set>

#include "file_elements.h"
#include "header_json.h"
#include "ops/runtime/safetensors.h"
#include "safetensors_format.h"

namespace ops {
namespace {

using detail::fail_in;
using detail::HeaderCursor;
using detail::quoted_text;
namespace format = detail::safetensors;

struct Entry {
  std::string type_name;
  /// Null for a type that is newer than this code.
  const format::ElementType* type = nullptr;
  Dims shape;
  /// From the end of the header.
  std::uint64_t begin = 0;
  std::uint64_t end = 0;
};

using Entries = std::map<std::string, Entry>;

Entry read_entry(HeaderCursor& cursor, const std::string& path, const std::string& name) {
  Entry entry;
  Dims offsets;
  std::set<std::string> missing{"data_offsets", "dtype", "shape"};
  detail::json_object(cursor, [&](const std::string& key) {
    if (key == "dtype") {
      entry.type_name = detail::json_string(cursor);
    } else if (key == "shape" || key == "data_offsets") {
      Dims& numbers = key == "shape" ? entry.shape : offsets;
      detail::json_array(cursor, [&] { cursor.append_number(numbers); });
    } else {
      detail::skip_json(cursor, 2);
      return;
    }
    if (missing.erase(key) == 0) fail_in(path, quoted_text(name), " has its ", key, " twice");
  });
  if (!missing.empty()) fail_in(path, quoted_text(name), " has no ", *missing.begin());
  if (offsets.size() != 2 || offsets[0] > offsets[1]) {
    fail_in(path, quoted_text(name), " has data_offsets ", offsets, ", not a start and an end");
  }
  entry.begin = static_cast<std::uint64_t>(offsets[0]);
  entry.end = static_cast<std::uint64_t>(offsets[1]);
  for (const format::ElementType& type : format::kElementTypes) {
    if (type.name == entry.type_name) entry.type = &type;
  }
  if (entry.type != nullptr &&
      detail::bytes_of(entry.shape, entry.type->bits) != entry.end - entry.begin) {
    fail_in(path, quoted_text(name), " is ", entry.type_name, " of shape ", entry.shape,
            ", which is not the ", entry.end - entry.begin, " bytes that its data_offsets give");
  }
  return entry;
}

std::string read_header(const detail::InputFile& file) {
  std::uint64_t bytes = 0;
  std::memcpy(&bytes, file.read_text(0, sizeof(bytes), "the header's length").data(),
              sizeof(bytes));
  if (bytes > format::kMaxHeaderBytes) {
    fail_in(file.path(), "this is not a safetensors file: its header would have ", bytes,
            " bytes, and the limit is ", format::kMaxHeaderBytes);
  }
  return file.read_text(sizeof(bytes), bytes, "the header");
}

}  // namespace

struct SafetensorsFile::State {
  explicit State(const std::string& path) : file(path) {
    const std::string header = read_header(file);
    data_start = sizeof(std::uint64_t) + header.size();
    parse(header);
    for (const auto& entry : entries) in_order.push_back(&entry);
    std::ranges::stable_sort(in_order, {}, [](const auto* entry) {
      return std::pair(entry->second.begin, entry->second.end);
    });
    expect_exact_cover();
  }

  void parse(const std::string& header) {
    HeaderCursor cursor(file.path(), header);
    detail::json_object(cursor, [&](const std::string& name) {
      if (name != format::kMetadataKey) {
        if (!entries.emplace(name, read_entry(cursor, file.path(), name)).second) {
          fail_in(file.path(), "two tensors are named ", quoted_text(name));
        }
      } else if (!cursor.take("null")) {
        detail::json_object(
            cursor, [&](const std::string& key) { metadata[key] = detail::json_string(cursor); });
      }
    });
    cursor.expect_end();
  }

  /// With no gap and no overlap, loading everything takes no more memory than the file has bytes.
  void expect_exact_cover() const {
    std::uint64_t reached = 0;
    for (const auto* entry : in_order) {
      if (entry->second.begin != reached) {
        fail_in(file.path(), quoted_text(entry->first), " starts at byte ", entry->second.begin,
                " of the data, but what comes before it ends at byte ", reached);
      }
      reached = entry->second.end;
    }
    const std::uint64_t present = file.size() - data_start;
    if (reached != present) {
      fail_in(file.path(), reached > present ? "the file is truncated" : "the file is too long",
              ": its header describes ", reached, " bytes of data, but it has ", present);
    }
  }

  detail::InputFile file;
  std::uint64_t data_start = 0;
  Entries entries;
  std::vector<const Entries::value_type*> in_order;
  SafetensorsMetadata metadata;
};

SafetensorsFile::SafetensorsFile(const std::string& path) {
  const detail::OperatorScope scope("SafetensorsFile");
  state_ = std::make_shared<State>(path);
}

std::vector<std::string> SafetensorsFile::names() const {
  std::vector<std::string> names;
  names.reserve(state_->in_order.size());
  for (const auto* entry : state_->in_order) names.push_back(entry->first);
  return names;
}

bool SafetensorsFile::contains(const std::string& name) const {
  return state_->entries.contains(name);
}

const SafetensorsMetadata& SafetensorsFile::metadata() const { return state_->metadata; }

Tensor SafetensorsFile::load(const std::string& name, Device device) const {
  const detail::OperatorScope scope("SafetensorsFile::load");
  const std::string& path = state_->file.path();
  if (!contains(name)) fail_in(path, "no tensor is named ", quoted_text(name));
  const Entry& entry = state_->entries.at(name);
  if (entry.type == nullptr || !entry.type->dtype) {
    fail_in(path, quoted_text(name), " has the dtype ", quoted_text(entry.type_name),
            ", which libops lacks");
  }
  Tensor tensor = Tensor::allocate(entry.shape, *entry.type->dtype, device);
  detail::read_elements(state_->file, state_->data_start + entry.begin, tensor);
  return tensor;
}

NamedTensors load_safetensors(const std::string& path, Device device) {
  const detail::OperatorScope scope("load_safetensors");
  const SafetensorsFile file(path);
  const std::vector<std::string> names = file.names();
  // A dtype that cannot be loaded is found before any memory is taken.
  for (const std::string& name : names) file.load(name, Device::meta());
  NamedTensors tensors;
  for (const std::string& name : names) tensors.emplace(name, file.load(name, device));
  return tensors;
}

}  // namespace ops
