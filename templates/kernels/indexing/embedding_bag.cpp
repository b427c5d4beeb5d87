#include "kernels/indexing/embedding_bag.h"

#include <algorithm>
#include <array>
#include <vector>

#include "kernels/common/checks.h"
#include "kernels/common/cpu_runs.h"
#include "kernels/common/host.h"
#include "kernels/common/tuning.h"
#include "kernels/indexing/embedding_bag_job.h"
#include "kernels/indexing/selection.h"
#include "kernels/layout/copy.h"
#include "ops/runtime/detail/fail.h"
#include "ops/runtime/detail/gpu.h"
#include "ops/runtime/detail/parallel.h"

namespace ops::kernels {
namespace {

using detail::fail;

/// Unlike -1, no mistaken index is likely to equal it.
constexpr std::int64_t kNoPadding = INT64_MIN;

/// Checks a list of indices into a matrix. A stride that a kernel cannot index makes a copy.
class RowPicker {
 public:
  RowPicker(const Operand& matrix, const Tensor& list, const char* name,
            std::optional<std::int64_t> padding = std::nullopt)
      : matrix_(*matrix.tensor()), list_(list) {
    const std::int64_t limit = tuning().launch_limit;
    if (matrix_.size(1) > limit) {
      fail("the rows of ", matrix.name(), " may have at most ", limit, " elements");
    }
    expect_in_range(select(Picks::slices({name, list}, 0), matrix_.shape(), matrix_.device()),
                    padding);
    if (matrix_.size(1) * matrix_.stride(1) > limit) matrix_ = packed(matrix_, matrix_.dtype());
  }

  PickedRows rows() const {
    const std::int64_t pitch = matrix_.stride(0) * size_of(matrix_.dtype());
    return {static_cast<const char*>(matrix_.data()),
            lookup_of(list_, matrix_.size(0), pitch, false), list_.stride(0), nullptr};
  }

  std::int64_t column_stride() const { return matrix_.stride(1); }

 private:
  Tensor matrix_;
  Tensor list_;
};

template <class T>
void load_row(const char* row, DType dtype, std::int64_t stride, std::vector<T>& values) {
  load_run({const_cast<char*>(row), dtype}, 0, stride, static_cast<int>(values.size()), dtype,
           values.data());
}

template <class T>
void reduce_bag(const BagJob& job, std::int64_t bag, std::int64_t column_stride) {
  std::vector<T> totals(job.features);
  std::vector<T> values(job.features);
  std::int64_t terms = 0;
  for (std::int64_t n = job.start_of(bag); n < job.start_of(bag + 1); ++n) {
    job.bags.set(n, bag);
    const std::int64_t index = job.rows.index(n);
    if (index == job.padding) continue;
    load_row(job.rows.row(index), job.dtype, column_stride, values);
    T factor = 1;
    if (job.factors != nullptr) {
      const Elements factors{const_cast<char*>(job.factors), job.dtype};
      load_run(factors, n * job.factor_stride, 0, 1, job.dtype, &factor);
    }
    for (std::int64_t k = 0; k < job.features; ++k) {
      if (job.combine != Combine::max) {
        totals[k] += values[k] * factor;
      } else if (terms == 0 || values[k] > totals[k]) {
        totals[k] = values[k];
        job.sources.set(bag * job.features + k, index);
      }
    }
    ++terms;
  }
  if (job.combine == Combine::max && terms == 0) {
    for (std::int64_t k = 0; k < job.features; ++k) job.sources.set(bag * job.features + k, -1);
  }
  const int count = static_cast<int>(job.features);
  if (terms != 0)
    Accumulation<T>{job.combine, false, 1}.finish(totals.data(), count, terms, job.dtype);
  store_run({job.out, job.dtype}, bag * job.features, 1, count, job.dtype, totals.data());
  job.sizes.set(bag, terms);
}

void bags_cpu(const BagJob& job, std::int64_t column_stride) {
  for (std::int64_t bag = 0; bag < job.bag_count; ++bag) {
    if (job.is_valid(bag, job.start_of(bag), job.start_of(bag + 1))) continue;
    fail("offsets must rise from 0 to at most ", job.samples, ", but bag ", bag, " runs from ",
         job.start_of(bag), " to ", job.start_of(bag + 1));
  }
  const std::int64_t work = (job.samples / job.bag_count + 1) * (job.features + 1);
  detail::parallel_for(job.bag_count, ceil_div(kCpuGrain, work), [&](auto begin, auto end) {
    const auto reduce = job.dtype == DType::f64 ? reduce_bag<double> : reduce_bag<float>;
    for (std::int64_t bag = begin; bag < end; ++bag) reduce(job, bag, column_stride);
  });
}

template <class T>
void dot_rows(const RowDotsJob& job, const Axis& columns, std::int64_t begin, std::int64_t end) {
  std::vector<T> a(columns.size);
  std::vector<T> b(columns.size);
  for (std::int64_t sample = begin; sample < end; ++sample) {
    T total = 0;
    if (const std::int64_t index = job.from.index(sample); index != job.padding) {
      load_row(job.to.row(job.to.index(sample)), job.dtype, columns.strides[kTo], a);
      load_row(job.from.row(index), job.dtype, columns.strides[kFrom], b);
      for (std::int64_t k = 0; k < columns.size; ++k) total += a[k] * b[k];
    }
    store_run({job.out, job.dtype}, sample, 1, 1, job.dtype, &total);
  }
}

[[maybe_unused]] Columns columns_of(const Axis& axis, DType dtype, std::int64_t alignment) {
  Iteration row;
  row.operands = 2;
  row.axes.push_back(axis);
  return Columns::of(row, dtype, alignment);
}

[[maybe_unused]] std::int64_t alignment_of(const PickedRows& rows) {
  return address_bits(rows.matrix) | rows.lookup.stride;
}

Tensor flattened(const Tensor& tensor) {
  if (tensor.rank() == 1) return tensor;
  const Tensor dense = packed(tensor, tensor.dtype());
  return dense.as_strided({dense.numel()}, {1}, dense.offset());
}

Tensor zeros(const Dims& shape, DType dtype, Device device) {
  Tensor tensor = Tensor::allocate(shape, dtype, device);
  fill({"out", tensor}, {"zero", Scalar(0)});
  return tensor;
}

void run_bags(BagJob job, Device device, std::int64_t column_stride) {
  if (device.is_cpu()) return bags_cpu(job, column_stride);
  const detail::GpuScope scope(device);
#if OPS_WITH_CUDA
  const GpuLaunch gpu = GpuLaunch::in(scope, true);
  job.rows.fault = gpu.fault;
  const std::int64_t alignment = alignment_of(job.rows) | address_bits(job.out);
  launch_bags(job, columns_of({job.features, {1, column_stride}}, job.dtype, alignment), gpu);
#endif
}

/// Each index's bag, from a pass over none of the columns.
Tensor bags_of(const Operand& weight, const Operand& indices, const Operand& offsets,
               std::int64_t padding) {
  const Tensor& matrix = *weight.tensor();
  const Tensor no_columns = matrix.as_strided({matrix.size(0), 0}, {0, 0}, matrix.offset());
  Output out;
  Output bags;
  Output sizes;
  Output sources;
  embedding_bag(out, bags, sizes, sources, {weight.name(), no_columns}, indices, offsets, 0,
                std::nullopt, false, padding);
  return bags.tensor;
}

}  // namespace

void embedding_bag(Output& out, Output& bags, Output& sizes, Output& sources, const Operand& weight,
                   const Operand& indices, const Operand& offsets, std::int64_t mode,
                   const std::optional<Tensor>& per_sample_weights, bool include_last_offset,
                   std::int64_t padding) {
  if (padding < 0) padding = kNoPadding;
  const Tensor& starts = *offsets.tensor();
  const Dims shape{starts.numel() - (include_last_offset ? 1 : 0), weight.tensor()->size(1)};
  const Device device = weight.tensor()->device();
  const DType dtype = weight.dtype();
  expect_index_dtype(offsets.name(), starts);
  expect_same_device(offsets.name(), starts, weight.name(), device);
  if (per_sample_weights) {
    expect_same_device("per_sample_weights", *per_sample_weights, weight.name(), device);
  }
  // Rows with no columns are still counted, as rows of one zero.
  const bool has_columns = shape[1] != 0;
  const Tensor matrix =
      has_columns ? *weight.tensor() : zeros({weight.tensor()->size(0), 1}, dtype, device);
  const Tensor list = flattened(*indices.tensor());
  const RowPicker picker({weight.name(), matrix}, list, indices.name(), padding);

  const Combine combine = std::array{Combine::sum, Combine::mean, Combine::max}.at(mode);
  const DType index_dtype = promote_types(indices.dtype(), offsets.dtype());
  const auto index_result = [&](const Dims& of, bool is_all_written) {
    return is_all_written ? Tensor::allocate(of, index_dtype, device)
                          : zeros(of, index_dtype, device);
  };
  const Dims computed{shape[0], matrix.size(1)};
  const Tensor reduced = Tensor::allocate(computed, dtype, device);
  const Tensor bag_list = index_result({list.numel()}, shape[0] != 0);
  const Tensor size_list = index_result(starts.shape(), !include_last_offset);
  const Tensor source_list = index_result(combine == Combine::max ? computed : Dims{0}, true);
  if (!device.is_meta() && shape[0] != 0) {
    const Tensor factors = per_sample_weights ? flattened(*per_sample_weights) : Tensor();
    const bool is_wide = index_dtype == DType::i64;
    run_bags({.dtype = dtype,
              .combine = combine,
              .samples = list.numel(),
              .bag_count = shape[0],
              .features = computed[1],
              .padding = padding,
              .rows = picker.rows(),
              .offsets = lookup_of(starts, 0, 0, false),
              .offset_stride = starts.stride(0),
              .factors = static_cast<const char*>(factors.data()),
              .factor_stride = factors.defined() ? factors.stride(0) : 0,
              .out = static_cast<char*>(reduced.data()),
              .bags = {bag_list.data(), is_wide},
              .sizes = {size_list.data(), is_wide},
              .sources = {source_list.data(), is_wide}},
             device, picker.column_stride());
  }
  const auto trimmed = [&](const Tensor& result) {
    return has_columns || result.rank() != 2 ? result : result.as_strided(shape, {1, 1}, 0);
  };
  const std::pair<Output*, Tensor> results[] = {{&out, trimmed(reduced)},
                                                {&bags, bag_list},
                                                {&sizes, size_list},
                                                {&sources, trimmed(source_list)}};
  for (const auto& [output, result] : results) {
    if (!output->tensor.defined()) continue;
    expect_same_device(output->name, output->tensor, weight.name(), device);
    expect_writable(*output, result.shape(), result.dtype(), Casting::none);
  }
  expect_disjoint({&out, &bags, &sizes, &sources});
  for (const auto& [output, result] : results) host::deliver(*output, result);
}

void sample_weight_gradients(Output& out, const Operand& grad, const Operand& weight,
                             const Operand& indices, const Operand& offsets, const Operand& bags,
                             std::int64_t padding) {
  if (padding < 0) padding = kNoPadding;
  const Device device = weight.tensor()->device();
  expect_same_device(grad.name(), *grad.tensor(), weight.name(), device);
  const Tensor bag_list =
      bags.tensor()->numel() != 0 ? *bags.tensor() : bags_of(weight, indices, offsets, padding);
  if (bag_list.shape() != indices.tensor()->shape()) {
    fail(bags.name(), " of shape ", bag_list.shape(), " must have the shape of ", indices.name());
  }
  const RowPicker to(grad, bag_list, bags.name());
  const RowPicker from(weight, *indices.tensor(), indices.name(), padding);
  const Axis columns{weight.tensor()->size(1), {to.column_stride(), from.column_stride()}};
  const Tensor dots = Tensor::allocate(indices.tensor()->shape(), weight.dtype(), device);
  RowDotsJob job{weight.dtype(), dots.numel(), padding,
                 to.rows(),      from.rows(),  static_cast<char*>(dots.data())};
  if (device.is_cpu()) {
    detail::parallel_for(
        job.samples, ceil_div(kCpuGrain, columns.size + 1), [&](auto begin, auto end) {
          (job.dtype == DType::f64 ? dot_rows<double> : dot_rows<float>)(job, columns, begin, end);
        });
  } else if (device.is_cuda() && job.samples != 0) {
    const detail::GpuScope scope(device);
#if OPS_WITH_CUDA
    const GpuLaunch gpu = GpuLaunch::in(scope, true);
    job.to.fault = job.from.fault = gpu.fault;
    const std::int64_t alignment = alignment_of(job.to) | alignment_of(job.from);
    launch_row_dots(job, columns_of(columns, job.dtype, alignment), gpu);
#endif
  }
  host::deliver(out, dots);
}

}  // namespace ops::kernels
