#include "kernels/indexing/scatter_stages.h"

#include "kernels/layout/copy.h"
#include "ops/runtime/detail/geometry.h"
#include "ops/runtime/detail/gpu.h"

namespace ops::kernels {
namespace {

/// Totals pass through memory between launches, and must not be rounded there.
DType total_dtype(DType dtype) {
  if (is_complex(dtype)) return dtype == DType::c128 ? dtype : DType::c64;
  if (kFloatComputed.contains(dtype)) return DType::f32;
  return dtype == DType::f64 ? dtype : DType::i64;
}

Tensor filled(const Dims& shape, DType dtype, Device device, const Scalar& value) {
  Tensor tensor = Tensor::allocate(shape, dtype, device);
  fill({"scratch", tensor}, {"value", value});
  return tensor;
}

Scalar identity_of(Combine combine, DType dtype) {
  Scalar identity = 0;
  visit_accumulator(part_of(dtype),
                    [&]<class T>(T) { identity = Accumulation<T>{combine, false, 1}.identity(); });
  return identity;
}

/// Converts all the memory that it spans, so that its strides still hold.
Tensor span_as(const Tensor& tensor, DType dtype) {
  const std::int64_t extent = detail::extent(tensor.shape(), tensor.strides());
  return packed(tensor.as_strided({extent}, {1}, tensor.offset()), dtype);
}

void divide(const MeansJob& job, Device device) {
  if (device.is_cpu()) {
    return visit_accumulator(job.dtype, [&]<class T>(T) {
      for (std::int64_t at = 0; at < job.size; ++at) job.divide<T>(at);
    });
  }
  const detail::GpuScope scope(device);
#if OPS_WITH_CUDA
  launch_means(job, GpuLaunch::in(scope));
#endif
}

}  // namespace

void scatter_in_stages(const Tensor& table, const IndexSelection& selection, const Tensor& values,
                       const Dims& value_strides, Combine combine, const ScatterRules& rules) {
  const Device device = table.device();
  const DType dtype = total_dtype(table.dtype());
  const auto scatter_number = [&](const Tensor& into, const Scalar& number, Combine by) {
    run_scatter(into, selection, filled({}, into.dtype(), device, number),
                Dims::filled(value_strides.size(), 0), by, {.skip = rules.skip});
  };

  const Tensor totals = packed(table, dtype);
  if (!rules.include_self) scatter_number(totals, identity_of(combine, dtype), Combine::replace);
  run_scatter(totals, selection, span_as(values, dtype), value_strides,
              combine == Combine::mean ? Combine::sum : combine,
              {.scale = rules.scale, .skip = rules.skip});
  if (combine == Combine::mean) {
    const Tensor counts = filled(table.shape(), DType::i64, device, 0);
    scatter_number(counts, 1, Combine::sum);
    const int parts = is_complex(dtype) ? 2 : 1;
    divide({totals.data(), counts.data<std::int64_t>(), totals.numel() * parts, parts,
            rules.include_self, part_of(table.dtype())},
           device);
  }
  if (totals.data() != table.data()) copy({"the result", table}, {"the totals", totals});
}

}  // namespace ops::kernels
