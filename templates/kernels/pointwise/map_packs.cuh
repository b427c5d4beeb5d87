#pragma once

#include <cstdint>
#include <type_traits>

#include "kernels/common/launch.cuh"
#include "kernels/common/offsets.h"
#include "kernels/common/span.cuh"
#include "kernels/pointwise/map_plan.h"

// The tuned pointwise kernels. A thread takes a pack of neighbouring elements: 16 bytes of the
// widest operand.
namespace ops::kernels {

inline constexpr int kMapThreads = 128;

/// An `Op` bound to its parameters and to tensors of `In` and `Out` elements.
template <class Op, class In, class Out>
struct PackMap {
  using T = std::conditional_t<std::is_integral_v<In>, std::int64_t, float>;
  static constexpr int kInputs = Op::Inputs::kCount;
  static constexpr int kOutputs = Op::Outputs::kCount;
  static constexpr int kOperands = kOutputs + kInputs;
  static constexpr int kPack = kVectorBytes / (sizeof(In) > sizeof(Out) ? sizeof(In) : sizeof(Out));

  template <int I>
  using Input = std::conditional_t<Op::Inputs::at(I) == Role::boolean, bool, In>;
  template <int I>
  using Output = std::conditional_t<Op::Outputs::at(I) == Role::boolean, bool, Out>;

  std::uint32_t numel;
  char* outputs[kOutputs];
  /// Null for a constant.
  const char* inputs[kInputs];
  T constants[kInputs];
  typename Op::template Fn<T> fn;
  Fault* fault_flag;

  static PackMap of(const MapJob& job, const Iteration& piece) {
    PackMap map{static_cast<std::uint32_t>(piece.numel()), {},           {}, {},
                Op::template bind<T>(job.parameters),      job.gpu.fault};
    for (int i = 0; i < kOutputs; ++i) map.outputs[i] = job.operands[i].at(piece.start[i]);
    for (int i = 0, operand = kOutputs; i < kInputs; ++i, ++operand) {
      if (job.is_constant(operand)) {
        map.constants[i] = job.constants[operand].to<T>();
      } else {
        map.inputs[i] = job.operands[operand].at(piece.start[operand]);
      }
    }
    return map;
  }

  /// Computes `Count` elements, of which only the first `valid` can fault.
  template <int Count>
  __device__ __forceinline__ void apply(const Vector (&loaded)[kInputs],
                                        Vector (&results)[kOutputs], int valid = Count) const {
    T values[kOutputs][Count];
    OPS_UNROLL
    for (int k = 0; k < Count; ++k) {
      T in[kInputs];
      T out[kOutputs];
      static_for<kInputs>([&](auto i) {
        in[i] = inputs[i] != nullptr ? element<T, Input<i>>(loaded[i], k) : constants[i];
      });
      Fault fault = Fault::none;
      fn(in, out, fault);
      if (k < valid) report<Op::kMayFault>(fault, fault_flag);
      OPS_UNROLL
      for (int i = 0; i < kOutputs; ++i) values[i][k] = out[i];
    }
    static_for<kOutputs>([&](auto i) { results[i] = pack<Output<i>>(values[i]); });
  }

  template <int Count>
  __device__ __forceinline__ void apply_dense(std::uint32_t first) const {
    Vector loaded[kInputs] = {};
    static_for<kInputs>([&](auto i) {
      constexpr int kWidth = sizeof(Input<i>);
      if (inputs[i] == nullptr) return;
      loaded[i] = load_front<kWidth * Count>(inputs[i] + std::size_t{first} * kWidth);
    });
    Vector results[kOutputs];
    apply<Count>(loaded, results);
    static_for<kOutputs>([&](auto i) {
      constexpr int kWidth = sizeof(Output<i>);
      store_front<kWidth * Count>(outputs[i] + std::size_t{first} * kWidth, results[i]);
    });
  }
};

/// The threads after the last pack's take one of the remaining elements each.
template <class Map>
__global__ void __launch_bounds__(kMapThreads) map_flat(const __grid_constant__ Map map) {
  constexpr int kPack = Map::kPack;
  const std::uint32_t packs = map.numel / kPack;
  const std::uint32_t index = blockIdx.x * kMapThreads + threadIdx.x;
  if (index < packs) [[likely]] {
    map.template apply_dense<kPack>(index * kPack);
  } else if (index - packs < map.numel % kPack) {
    map.template apply_dense<1>(packs * kPack + index - packs);
  }
}

/// Where one operand's pack lies: `split` elements in one row, and the rest in the next.
struct PackPlace {
  std::int32_t position;
  std::int32_t offset;
  /// The next row's offset, less `split` strides.
  std::int32_t next;
  std::int32_t stride;
  int split;
  /// Fewer than a pack at the very end.
  int valid;

  __device__ __forceinline__ std::int64_t at(int k) const {
    return (k < split ? offset : next) + k * stride;
  }
};

template <int Width, int Count>
__device__ __forceinline__ Vector load_pack(Access access, const Span<Width>& span,
                                            const PackPlace& place) {
  if (access <= Access::aligned && place.valid == Count) {
    const std::int64_t offset = access == Access::dense ? place.position : place.offset;
    return load_front<Width * Count>(span.data + offset * Width);
  }
  if constexpr (Width * Count == kVectorBytes) {
    if (access == Access::shifted && place.split >= Count) {
      auto window = Window<Width>::request(span, place.offset);
      window.mend(span);
      return window.get();
    }
  }
  Vector vector{};
  if (access == Access::broadcast) {
    const auto first = load<Width>(span.data + std::int64_t{place.offset} * Width).words[0];
    const auto second = load<Width>(span.data + std::int64_t{place.next} * Width).words[0];
    OPS_UNROLL
    for (int k = 0; k < Count; ++k) vector.put<Width>(k, k < place.split ? first : second);
    return vector;
  }
  OPS_UNROLL
  for (int k = 0; k < Count; ++k) {
    if (k < place.valid)
      vector.put<Width>(k, load<Width>(span.data + place.at(k) * Width).words[0]);
  }
  return vector;
}

template <int Width, int Count>
__device__ __forceinline__ void store_pack(Access access, char* data, const PackPlace& place,
                                           const Vector& vector) {
  if (access <= Access::aligned && place.valid == Count) {
    const std::int64_t offset = access == Access::dense ? place.position : place.offset;
    return store_front<Width * Count>(data + offset * Width, vector);
  }
  OPS_UNROLL
  for (int k = 0; k < Count; ++k) {
    if (k < place.valid) store(data + place.at(k) * Width, vector.part<Width>(k));
  }
}

template <class Map>
struct StridedMap {
  static constexpr int kOperands = Map::kOperands;

  Map map;
  Divisor row_length;
  bool packs_span_rows;
  Access access[kOperands];
  std::int32_t strides[kOperands];
  std::int32_t extents[kOperands];
  Offsets<kOperands> rows;

  static StridedMap of(const MapJob& job, const Iteration& piece, const MapPlan& plan) {
    const Axis& row = piece.axes[0];
    StridedMap strided{Map::of(job, piece),
                       Divisor::of(row.size),
                       row.size % Map::kPack != 0,
                       {},
                       {},
                       {},
                       Offsets<kOperands>::of(piece, 1)};
    for (int i = 0; i < kOperands; ++i) {
      strided.access[i] = plan.access[i];
      strided.strides[i] = static_cast<std::int32_t>(row.strides[i]);
      strided.extents[i] = static_cast<std::int32_t>(piece.extent(i));
    }
    return strided;
  }

  __device__ __forceinline__ void locate(std::uint32_t position,
                                         PackPlace (&places)[kOperands]) const {
    std::uint32_t row = position;
    const std::int32_t column = row_length.take(row);
    const int split = static_cast<int>(row_length.value) - column;
    const int valid =
        map.numel - position < Map::kPack ? static_cast<int>(map.numel - position) : Map::kPack;
    std::int32_t here[kOperands];
    rows.locate(row, here);
    OPS_UNROLL
    for (int i = 0; i < kOperands; ++i) {
      const std::int32_t offset = here[i] + column * strides[i];
      places[i] = {static_cast<std::int32_t>(position), offset, offset, strides[i], split, valid};
    }
    if (packs_span_rows && split < valid) {
      rows.locate(row + 1, here);
      OPS_UNROLL
      for (int i = 0; i < kOperands; ++i) places[i].next = here[i] - split * strides[i];
    }
  }
};

template <class Map>
__global__ void __launch_bounds__(kMapThreads)
    map_strided(const __grid_constant__ StridedMap<Map> strided) {
  constexpr int kPack = Map::kPack;
  const Map& map = strided.map;
  const std::uint32_t position = (blockIdx.x * kMapThreads + threadIdx.x) * kPack;
  if (position >= map.numel) return;
  PackPlace places[Map::kOperands];
  strided.locate(position, places);
  Vector loaded[Map::kInputs] = {};
  static_for<Map::kInputs>([&](auto i) {
    constexpr int kWidth = sizeof(typename Map::template Input<i>);
    constexpr int kOperand = Map::kOutputs + i;
    if (map.inputs[i] == nullptr) return;
    loaded[i] = load_pack<kWidth, kPack>(
        strided.access[kOperand], {map.inputs[i], strided.extents[kOperand]}, places[kOperand]);
  });
  Vector results[Map::kOutputs];
  map.template apply<kPack>(loaded, results, places[0].valid);
  static_for<Map::kOutputs>([&](auto i) {
    constexpr int kWidth = sizeof(typename Map::template Output<i>);
    store_pack<kWidth, kPack>(strided.access[i], map.outputs[i], places[i], results[i]);
  });
}

/// Runs a piece on the tuned kernels for these element types. False if it does not suit them.
template <class Op, class In, class Out = In>
bool try_map_packs(const MapJob& job, const Iteration& piece) {
  using Map = PackMap<Op, In, Out>;
  if (!has_dtypes(job, dtype_of<In>(), dtype_of<Out>())) return false;
  const MapPlan plan = plan_map(job, piece, Map::kPack);
  const std::int64_t numel = piece.numel();
  const auto grid = [](std::int64_t threads) {
    return Grid{ceil_div<std::int64_t>(threads, kMapThreads), kMapThreads};
  };
  if (plan.variant == MapVariant::flat) {
    launch(&map_flat<Map>, grid(numel / Map::kPack + numel % Map::kPack), job.gpu,
           Map::of(job, piece));
  } else if (plan.variant == MapVariant::strided) {
    launch(&map_strided<Map>, grid(ceil_div<std::int64_t>(numel, Map::kPack)), job.gpu,
           StridedMap<Map>::of(job, piece, plan));
  }
  return plan.variant != MapVariant::casting;
}

}  // namespace ops::kernels
