#include "c_api_values.h"

#include <algorithm>
#include <span>
#include <string>
#include <utility>
#include <variant>

#include "ops/runtime/detail/fail.h"
#include "ops/runtime/detail/geometry.h"

namespace ops::c_api {
namespace {

using detail::fail;

static_assert(OPS_C128 == static_cast<int>(DType::c128) && OPS_C128 + 1 == kDTypeCount);
static_assert(OPS_META == static_cast<int>(DeviceType::meta));
static_assert(OPS_CHANNELS_LAST_3D == static_cast<int>(MemoryFormat::channels_last_3d));

/// No signature nests lists this deep; the limit stops a list that holds itself.
constexpr int kMaxListDepth = 8;

template <class Enum>
Enum read_enum(std::int64_t number, int last, const char* what) {
  if (number < 0 || number > last) fail(number, " is not a ", what);
  return static_cast<Enum>(number);
}

Dims read_dims(const std::int64_t* values, std::int32_t rank) {
  return std::span(values, static_cast<std::size_t>(rank));
}

ops_value write_scalar(const Scalar& scalar) {
  if (scalar.is_complex()) {
    const auto number = scalar.to<Complex<double>>();
    return {OPS_KIND_COMPLEX, {.parts = {number.real, number.imag}}};
  }
  if (scalar.is_floating()) return {OPS_KIND_FLOAT, {.real = scalar.to<double>()}};
  return {scalar.is_bool() ? OPS_KIND_BOOL : OPS_KIND_INTEGER, {scalar.to<std::int64_t>()}};
}

bool has_geometry(const Tensor& tensor, const ops_tensor& original) {
  const Dims shape = read_dims(original.shape, original.rank);
  return tensor.shape() == shape && tensor.offset() == original.offset &&
         tensor.strides() == (original.strides != nullptr
                                  ? read_dims(original.strides, original.rank)
                                  : detail::dense_strides(shape));
}

ops_block describe_block(void* data, std::size_t bytes, Device device, const Stream& stream) {
  return {data, static_cast<std::int64_t>(bytes), write_device(device), stream.handle()};
}

}  // namespace

Device read_device(ops_device device) {
  switch (read_enum<DeviceType>(device.type, OPS_META, "device type")) {
    case DeviceType::cpu: return Device::cpu();
    case DeviceType::meta: return Device::meta();
    case DeviceType::cuda: break;
  }
  if (device.index < 0) fail(device.index, " is not the index of a GPU");
  return Device::cuda(device.index);
}

ops_device write_device(Device device) { return {static_cast<int>(device.type()), device.index()}; }

void* CallerAllocator::allocate(std::size_t bytes, Device device, const Stream& stream) {
  ops_block block = describe_block(nullptr, bytes, device, stream);
  context_.allocate(context_.allocator_state, &block);
  if (block.base != nullptr) blocks_.push_back(block.base);
  return block.base;
}

void CallerAllocator::deallocate(void* data, std::size_t bytes, Device device,
                                 const Stream& stream) noexcept {
  const auto* found = std::ranges::find(blocks_, data);
  if (found == blocks_.end()) return;
  blocks_.erase_at(static_cast<std::size_t>(found - blocks_.begin()));
  const ops_block block = describe_block(data, bytes, device, stream);
  context_.deallocate(context_.allocator_state, &block);
}

bool CallerAllocator::holds(const void* data) const {
  return std::ranges::find(blocks_, data) != blocks_.end();
}

Value ArgumentReader::read(const ops_value& value, int depth) {
  switch (value.kind) {
    case OPS_KIND_NONE: return {};
    case OPS_KIND_TENSOR: return read_tensor(value.as.tensor);
    case OPS_KIND_BOOL: return Scalar(value.as.integer != 0);
    case OPS_KIND_INTEGER: return Scalar(value.as.integer);
    case OPS_KIND_FLOAT: return Scalar(value.as.real);
    case OPS_KIND_COMPLEX: return Scalar(Complex<double>{value.as.parts[0], value.as.parts[1]});
    case OPS_KIND_STRING:
      if (value.as.string == nullptr) fail("a string argument is a null pointer");
      return std::string(value.as.string);
    case OPS_KIND_DTYPE: return read_enum<DType>(value.as.integer, OPS_C128, "dtype");
    case OPS_KIND_DEVICE: return read_device(value.as.device);
    case OPS_KIND_LAYOUT:
      if (value.as.integer != OPS_STRIDED) fail(value.as.integer, " is not a layout");
      return Strided{};
    case OPS_KIND_MEMORY_FORMAT:
      return read_enum<MemoryFormat>(value.as.integer, OPS_CHANNELS_LAST_3D, "memory format");
    case OPS_KIND_LIST: return read_list(value, depth);
    case OPS_KIND_GENERATOR:
      if (value.as.generator == nullptr) fail("a generator argument is a null pointer");
      return value.as.generator->generator;
    default: fail(value.kind, " is not a kind of value");
  }
}

std::vector<Value> ArgumentReader::read_list(const ops_value& list, int depth) {
  const auto [items, count] = list.as.list;
  if (count < 0) fail("a list cannot have ", count, " items");
  if (count > 0 && items == nullptr) fail("the items of a list are a null pointer");
  if (depth == kMaxListDepth) fail("lists are nested more than ", kMaxListDepth, " deep");
  std::vector<Value> values;
  values.reserve(static_cast<std::size_t>(count));
  for (std::int64_t i = 0; i < count; ++i) values.push_back(read(items[i], depth + 1));
  return values;
}

Tensor ArgumentReader::read_tensor(const ops_tensor* tensor) {
  if (tensor == nullptr) fail("a tensor argument is a null pointer");
  if (tensor->flags != 0) fail("a tensor has the unknown flags ", tensor->flags);
  if (tensor->rank < 0 || tensor->rank > kMaxRank) {
    fail("a tensor has ", tensor->rank, " dimensions, but may have 0 to ", kMaxRank);
  }
  if (tensor->rank > 0 && tensor->shape == nullptr) fail("a tensor's shape is a null pointer");
  if (tensor->extent < 0) fail("a tensor's storage cannot have ", tensor->extent, " bytes");

  const auto dtype = read_enum<DType>(tensor->dtype, OPS_C128, "dtype");
  const Device device = read_device(tensor->device);
  void* base = device.is_meta() ? nullptr : tensor->base;
  if (base == nullptr && tensor->extent > 0 && !device.is_meta()) {
    fail("a tensor on ", device, " has no memory: its storage is a null pointer");
  }
  if (tensor->extent > 0 && reinterpret_cast<std::uintptr_t>(base) % size_of(dtype) != 0) {
    fail("the memory of a ", dtype, " tensor is not aligned to ", size_of(dtype), " bytes");
  }

  auto storage =
      std::make_shared<Storage>(base, static_cast<std::size_t>(tensor->extent), device, Deleter{});
  sources_.push_back({tensor, storage.get()});
  Dims shape = read_dims(tensor->shape, tensor->rank);
  Dims strides = tensor->strides != nullptr ? read_dims(tensor->strides, tensor->rank)
                                            : detail::dense_strides(shape);
  return {std::move(storage), dtype, std::move(shape), std::move(strides), tensor->offset};
}

const ops_tensor* ArgumentReader::source_of(const Tensor& tensor) const {
  const auto* found = std::ranges::find(sources_, tensor.storage().get(), &Source::storage);
  return found != sources_.end() ? found->original : nullptr;
}

/// What decides the origin of one result's tensors.
struct Results::Call {
  const ArgumentReader& arguments;
  const CallerAllocator* allocator;
  bool returns_written_argument;
};

Results::Results(const Operator& op, std::vector<Value> results, const ArgumentReader& arguments,
                 const CallerAllocator* allocator)
    : ops_results{}, results_(std::move(results)) {
  values_.reserve(results_.size());
  for (std::size_t i = 0; i < results_.size(); ++i) {
    const int aliased = op.results[i].aliases;
    const bool written = aliased >= 0 && op.parameters[aliased].is_written;
    values_.push_back(write(results_[i], {arguments, allocator, written}));
  }
  values = values_.data();
  count = std::ssize(values_);
}

ops_value Results::write(const Value& value, const Call& call) {
  if (const auto* tensor = std::get_if<Tensor>(&value); tensor != nullptr && tensor->defined()) {
    return {OPS_KIND_TENSOR, {.tensor = write_tensor(*tensor, call)}};
  }
  if (const auto* scalar = std::get_if<Scalar>(&value)) return write_scalar(*scalar);
  if (const auto* text = std::get_if<std::string>(&value)) {
    return {OPS_KIND_STRING, {.string = text->c_str()}};
  }
  if (const auto* dtype = std::get_if<DType>(&value)) {
    return {OPS_KIND_DTYPE, {static_cast<int>(*dtype)}};
  }
  if (const auto* device = std::get_if<Device>(&value)) {
    return {OPS_KIND_DEVICE, {.device = write_device(*device)}};
  }
  if (const auto* format = std::get_if<MemoryFormat>(&value)) {
    return {OPS_KIND_MEMORY_FORMAT, {static_cast<int>(*format)}};
  }
  if (std::holds_alternative<Strided>(value)) return {OPS_KIND_LAYOUT, {OPS_STRIDED}};
  if (const auto* list = std::get_if<std::vector<Value>>(&value)) {
    std::vector<ops_value>& items = lists_.emplace_front();
    items.reserve(list->size());
    for (const Value& item : *list) items.push_back(write(item, call));
    return {OPS_KIND_LIST, {.list = {items.data(), std::ssize(items)}}};
  }
  return {};
}

const ops_tensor* Results::write_tensor(const Tensor& tensor, const Call& call) {
  const Storage& storage = *tensor.storage();
  ops_tensor& result = tensors_.emplace_front(ops_tensor{
      .base = storage.data(),
      .extent = static_cast<std::int64_t>(storage.bytes()),
      .offset = tensor.offset(),
      .shape = tensor.shape().data(),
      .strides = tensor.strides().data(),
      .rank = static_cast<std::int32_t>(tensor.rank()),
      .dtype = static_cast<ops_dtype>(tensor.dtype()),
      .device = write_device(tensor.device()),
      .tag = 0,
      .origin = OPS_ORIGIN_LIBRARY,
      .flags = 0,
  });
  if (const ops_tensor* source = call.arguments.source_of(tensor)) {
    result.tag = source->tag;
    if (!call.returns_written_argument) {
      result.origin = OPS_ORIGIN_VIEW;
    } else {
      result.origin = has_geometry(tensor, *source) ? OPS_ORIGIN_ARGUMENT : OPS_ORIGIN_RESTRIDED;
    }
  } else if (call.allocator != nullptr && call.allocator->holds(storage.data())) {
    result.origin = OPS_ORIGIN_ALLOCATOR;
  }
  return &result;
}

}  // namespace ops::c_api
