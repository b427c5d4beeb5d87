// The hand-written headers of release 0.1, as a program uses them. It is compiled, and never run.
#include <ops/ops.h>
#include <ops/runtime.h>
#include <ops/runtime/allocator.h>
#include <ops/runtime/by_name.h>
#include <ops/runtime/device.h>
#include <ops/runtime/dims.h>
#include <ops/runtime/dtype.h>
#include <ops/runtime/error.h>
#include <ops/runtime/generator.h>
#include <ops/runtime/graph.h>
#include <ops/runtime/half.h>
#include <ops/runtime/kernel_fault.h>
#include <ops/runtime/memory_stats.h>
#include <ops/runtime/npy.h>
#include <ops/runtime/options.h>
#include <ops/runtime/safetensors.h>
#include <ops/runtime/scalar.h>
#include <ops/runtime/small_vector.h>
#include <ops/runtime/sparse.h>
#include <ops/runtime/storage.h>
#include <ops/runtime/stream.h>
#include <ops/runtime/tensor.h>
#include <ops/runtime/tracing.h>
#include <ops/runtime/vendor.h>
#include <ops/strict.h>
#include <ops/symbols.h>

#include <array>
#include <ostream>

namespace released {

using ops::Device, ops::DeviceType, ops::Dims, ops::DType, ops::Scalar, ops::Stream, ops::Tensor;

template <class T, class... Values>
void are(Values&&...) {
  static_assert((std::is_convertible_v<Values, T> && ...));
}

struct OwnAllocator : ops::Allocator {
  void* allocate(std::size_t, Device, const Stream&) override;
  void deallocate(void*, std::size_t, Device, const Stream&) noexcept override;
};

void types(Device device, DType dtype, Dims dims, Scalar number, void* data) {
  using enum DType;
  are<DType>(b8, u8, i8, i16, i32, i64, f16, bf16, f32, f64, c32, c64, c128, number.dtype(),
             ops::dtype_of<ops::Half>(), ops::promote_types(dtype, dtype), *ops::parse_dtype(""));
  are<DeviceType>(DeviceType::cpu, DeviceType::cuda, DeviceType::meta, device.type());
  are<Device>(Device(), Device::cpu(), Device::cuda(), Device::cuda(1), Device::meta(),
              *ops::parse_device(""));
  using enum ops::MemoryFormat;
  are<ops::MemoryFormat>(contiguous, preserve, channels_last, channels_last_3d);
  const ops::DTypeSet set{f16, f32};
  are<bool>(device.is_cpu(), device.is_cuda(), device.is_meta(), device == device,
            ops::is_integer(dtype), ops::is_floating(dtype), ops::is_complex(dtype),
            ops::can_cast(dtype, dtype), set.contains(dtype), set.intersects(set), dims == dims,
            dims.empty(), number.is_bool(), number.is_integer(), number.is_floating(),
            number.is_complex(), number.fits(dtype));
  const ops::GpuProperties& gpu = ops::gpu_properties(device);
  are<std::int64_t>(device.index(), ops::cuda_device_count(), ops::size_of(dtype), ops::kDTypeCount,
                    ops::kMaxRank, gpu.multiprocessors, gpu.threads_per_multiprocessor,
                    gpu.compute_capability, gpu.l2_bytes, dims[0], dims.front(), dims.back(),
                    dims.size(), *dims.data(), dims.end() - dims.begin(), ops::Half().bits);
  are<std::string>(to_string(device), to_string(dtype), to_string(set), to_string(dims),
                   to_string(number), to_string(contiguous), gpu.name);
  are<double>(float(ops::Half(1)), float(ops::BFloat16(1)), ops::Complex<float>{1, 2}.imag,
              ops::Complex<double>{}.real, number.to<double>());
  are<Scalar>(true, 1, 1.5F, ops::Complex<double>{}, Scalar::load(dtype, data));
  number.store(dtype, data);
  const std::vector<std::int64_t> list;
  are<Dims>(list, std::array<std::int64_t, 2>{}, std::span(list), Dims::filled(2, 1), Dims{1, 2});
  are<ops::Ints>(1, dims, list);
  are<ops::OptionalInts>(1, dims, list, std::nullopt, std::optional(dims));
  dims.push_back(1), dims.pop_back(), dims.resize(1), dims.resize(1, 2), dims.insert_at(0, 1);
  dims.erase_at(0), dims.clear();
  const ops::TensorOptions options{dtype, device, true};
  are<ops::TensorOptions>(dtype, device, ops::TensorOptions{options.dtype, options.device});
  are<std::optional<bool>>(options.pin_memory);
  are<const std::runtime_error&>(ops::Error(""), ops::KernelFault(ops::Error("")));
}

void tensors(Tensor x, Device device, DType dtype, Dims dims, void* data, std::ostream& out) {
  const ops::Deleter deleter = [](void*) {};
  const ops::SafetensorsFile file("");
  const ops::SparseCoo coo(dims, x, x, true);
  are<Tensor>(Tensor(), Tensor(x.storage(), dtype, dims, dims), Tensor({}, dtype, dims, dims, 1),
              Tensor::allocate(dims, dtype, device), Tensor::allocate(dims, dims, dtype, device),
              Tensor::allocate(dims, dims, dtype, device, true), Tensor::wrap_number(1),
              x.as_strided(dims, dims, 0), ops::from_blob(data, dims, dtype, device),
              ops::from_blob(data, dims, dims, dtype, device, deleter),
              ops::from_blob(data, dims, dtype, device, deleter), ops::from_host(data, dims, dtype),
              ops::from_host(data, dims, dtype, device), ops::from_vector<float>({1}, {1}, device),
              ops::load_npy("", device), ops::load_safetensors("", device).at(""), file.load(""),
              file.load("", device), coo.indices(), coo.values(), coo.to_dense(),
              ops::SparseCoo(dims, x, x).values());
  are<Tensor>(-x, ~x, x + x, x - 1, 2 * x, x / x, x % 2, x & x, x | x, x ^ x, x == x, x != 1, x < x,
              x <= 1, 1 > x, x >= x, x += x, x -= 1, x *= x, x /= 2);
  are<bool>(x.defined(), x.is_contiguous(), x.is_contiguous(ops::MemoryFormat::channels_last),
            x.is_wrapped_number(), file.contains(""), coo.defined(), coo.is_coalesced());
  are<std::int64_t>(x.offset(), x.rank(), x.numel(), x.size(0), x.stride(0), x.storage()->bytes(),
                    coo.sparse_dim(), coo.dense_dim(), coo.nnz());
  are<Dims>(x.shape(), x.strides(), coo.shape());
  are<DType>(x.dtype(), coo.dtype());
  are<Device>(x.device(), coo.device(), ops::Storage(1, device).device());
  are<void*>(x.data(), ops::Storage(data, 1, device, deleter).data());
  are<float*>(x.data<float>());
  are<Scalar>(x.item());
  are<std::string>(to_string(x), file.names()[0], file.metadata().at(""));
  are<ops::TensorList>(std::vector{x}, std::span<const Tensor>(), ops::TensorList{x, x});
  x.copy_to_host(data, dtype), ops::hold_until_done(x), ops::hold_until_done(x, Stream()), out << x;
  ops::save_npy("", x), ops::save_safetensors("", ops::NamedTensors{{"x", x}});
  ops::save_safetensors("", {}, ops::SafetensorsMetadata{{"a", "b"}});
}

void settings(Device device, CUstream_st* handle, ops::Generator generator) {
  const auto allocator = std::make_shared<OwnAllocator>();
  const ops::AllocatorGuard allocating(DeviceType::cuda, allocator);
  ops::set_allocator(DeviceType::cpu, ops::current_allocator(DeviceType::cpu));
  ops::release_cached_memory(), ops::release_cached_memory(device);
  ops::reset_peak_memory(), ops::reset_peak_memory(device);
  const ops::MemoryStats stats = ops::memory_stats(device);
  are<std::size_t>(stats.in_use, stats.peak_in_use, stats.reserved, stats.peak_reserved,
                   ops::memory_stats().allocations, ops::workspace_limit());
  const ops::StreamGuard on(handle);
  are<Stream>(Stream().handle(), Stream::create(), Stream::create(device), ops::current_stream());
  ops::synchronize(), ops::synchronize(device), ops::synchronize(Stream());
  ops::Event start, end(device);
  start.record(), end.record(handle), end.block(), end.block(handle), end.synchronize();
  are<double>(end.milliseconds_since(start));
  ops::Graph([] {}).replay(), ops::Graph([] {}, device).replay();
  are<bool>(Stream().is_owned(), end.done(), ops::Graph().defined(), ops::allow_tf32());
  const ops::GeneratorGuard drawing(generator);
  are<ops::Generator>(ops::Generator(), ops::Generator(1), ops::default_generator(),
                      ops::current_generator());
  generator.manual_seed(1), generator.set_state({.seed = 1, .offset = 2}), ops::manual_seed(1);
  are<ops::Generator::State>(generator.state(), generator.take_sequence());
  ops::set_plan_log(ops::PlanLog([](const std::string&) {})), ops::set_nvtx_ranges(true);
  ops::set_workspace_limit(1), ops::set_allow_tf32(true);
}

void by_name(const ops::Operator& op, const ops::Parameter& p, std::vector<ops::Value> values) {
  are<const ops::Operator*>(ops::find_operator(""), ops::operators()[0]);
  are<const char*>(op.name, op.signature, op.entry, op.family, op.skeleton, op.description, p.name,
                   op.results[0].name, op.parameters[0].name);
  are<int>(op.hand_written, p.is_list, p.list_size, p.is_optional, p.has_default, p.keyword_only,
           p.is_written, p.accepts_tensor, p.has_optional_elements, op.results[0].aliases);
  using enum ops::ValueType;
  are<ops::ValueType>(p.type, tensor, scalar, integer, floating, boolean, string, dtype, device,
                      layout, memory_format, generator);
  are<ops::Value>(Tensor(), Scalar(), std::string(), DType::f32, Device(), ops::Strided{}, values,
                  ops::MemoryFormat::preserve, ops::Generator(), ops::list_value(values),
                  op.call(values), op.call(values, ops::Keywords{{"dim", Scalar(1)}}));
}

}  // namespace released
