#pragma once

#include <cstdint>

#include "kernels/common/arithmetic.h"
#include "kernels/common/bits.h"
#include "kernels/common/casting.h"
#include "kernels/scan/scan_job.h"

namespace ops::kernels {

/// Consecutive elements of a line, of which those from `low` up to `high` exist.
template <class T>
struct Run {
  static constexpr int kLength = kScanRunBytes / sizeof(T);

  std::int64_t first;
  int low;
  int high;

  __device__ __forceinline__ bool has(int k) const { return k >= low && k < high; }
  __device__ __forceinline__ bool is_whole() const { return low == 0 && high == kLength; }
};

/// An operand of a scan, whose dtype is one of those that compute in `T`.
template <class T>
struct RunOperand {
  static constexpr int kLength = Run<T>::kLength;

  /// A run as it lies in memory, and the widest accesses that can move it.
  template <class S>
  struct Packed {
    static constexpr int kBytes = smaller<int>(kLength * sizeof(S), kVectorBytes);
    static constexpr int kUnits = kLength * sizeof(S) / kBytes;
    Unit<kBytes> units[kUnits];
  };

  template <class S>
  struct Unpacked {
    S elements[kLength];
  };

  char* data;
  std::int64_t step;
  DType dtype;

  template <class S>
  __device__ __forceinline__ bool moves_packed(const Run<T>& run, const S* address) const {
    return run.is_whole() && step == 1 &&
           reinterpret_cast<std::uintptr_t>(address) % Packed<S>::kBytes == 0;
  }

  __device__ __forceinline__ void load(std::int32_t start, const Run<T>& run,
                                       T (&values)[kLength]) const {
    visit_computed_in<T>(dtype, [&]<class Named>(Named) {
      using S = std::conditional_t<std::is_same_v<Named, bool>, std::uint8_t, Named>;
      const S* address = reinterpret_cast<const S*>(data) + start + run.first * step;
      Unpacked<S> loaded{};
      if (moves_packed(run, address)) {
        const Packed<S> packed = *reinterpret_cast<const Packed<S>*>(address);
        loaded = detail::bit_cast<Unpacked<S>>(packed);
      } else {
        OPS_UNROLL
        for (int k = 0; k < kLength; ++k) {
          if (run.has(k)) loaded.elements[k] = address[k * step];
        }
      }
      OPS_UNROLL
      for (int k = 0; k < kLength; ++k) values[k] = convert<T>(convert<Named>(loaded.elements[k]));
    });
  }

  __device__ __forceinline__ void store(std::int32_t start, const Run<T>& run,
                                        const T (&values)[kLength]) const {
    visit_computed_in<T>(dtype, [&]<class S>(S) {
      S* address = reinterpret_cast<S*>(data) + start + run.first * step;
      Unpacked<S> results;
      OPS_UNROLL
      for (int k = 0; k < kLength; ++k) results.elements[k] = convert<S>(values[k]);
      if (moves_packed(run, address)) {
        *reinterpret_cast<Packed<S>*>(address) = detail::bit_cast<Packed<S>>(results);
        return;
      }
      OPS_UNROLL
      for (int k = 0; k < kLength; ++k) {
        if (run.has(k)) address[k * step] = results.elements[k];
      }
    });
  }
};

}  // namespace ops::kernels
