#pragma once

#include <cstdint>
#include <type_traits>

#include "kernels/common/floats.h"
#include "kernels/optimizer/update_job.h"

// Single values of an update, the same on CPU and GPU.
namespace ops::kernels {

/// Floating elements of any dtype, as `T`. Only a double reads f64.
template <class T>
struct StoredFloats {
  static constexpr bool kIsWide = std::is_same_v<T, double>;
  using Raw = std::conditional_t<kIsWide, std::uint64_t, std::uint32_t>;

  DType dtype;

  OPS_HD Raw load(const char* data, std::int64_t at) const {
    if constexpr (kIsWide) {
      if (dtype == DType::f64) return detail::bit_cast<Raw>(Floats<double>::load(data, at));
    }
    return AnyFloats<float>(dtype).load(data, at);
  }

  OPS_HD T decode(Raw raw) const {
    if (dtype == DType::f64 && kIsWide) return detail::bit_cast<T>(raw);
    return AnyFloats<float>(dtype).decode(static_cast<std::uint32_t>(raw));
  }

  OPS_HD void store(char* data, std::int64_t at, T value) const {
    if (dtype == DType::f64 && kIsWide) return Floats<T>::store(data, at, value);
    AnyFloats<float>(dtype).store(data, at, static_cast<float>(value));
  }
};

/// The scalars of one row. Loading and decoding are apart, so that other loads can start between.
template <class Op, class T>
class RowScalars {
 public:
  static constexpr int kCount = Op::kRoles.scalars;

  struct Values {
    T at[kCount + 1];
  };

  OPS_HD RowScalars(const UpdateFormat& format, const std::uint64_t* words)
      : format_(format), words_(words) {
    OPS_UNROLL
    for (int i = 0; i < kCount; ++i) raw_[i] = is_stored(i) ? load(i) : static_cast<Raw>(words[i]);
  }

  OPS_HD Values values() const {
    Values values{};
    OPS_UNROLL
    for (int i = 0; i < kCount; ++i) {
      values.at[i] = is_stored(i) ? decode(i) : detail::bit_cast<T>(raw_[i]);
    }
    return values;
  }

  /// Writes the next values of those that `chosen` names.
  template <class Fn>
  OPS_HD void advance(const Fn& fn, std::uint32_t chosen) const {
    const Values now = values();
    if (fn.skips(now.at)) return;
    Values next{};
    fn.next_scalars(now.at, next.at);
    OPS_UNROLL
    for (int i = 0; i < kCount; ++i) {
      if (has_bit(kWritten, i) && has_bit(chosen, i)) store(i, next.at[i]);
    }
  }

 private:
  using Raw = typename StoredFloats<T>::Raw;
  static constexpr std::uint32_t kWritten = Op::kRoles.written_scalars;
  static constexpr std::uint32_t kMasks = Op::kRoles.masks;
  static constexpr std::uint32_t kCounters = Op::kRoles.counters;

  OPS_HD bool is_stored(int i) const { return has_bit(format_.stored_scalars, i); }
  OPS_HD bool is_i32(int i) const { return format_.scalars[i] == DType::i32; }
  OPS_HD StoredFloats<T> floats(int i) const { return {format_.scalars[i]}; }

  template <class S>
  OPS_HD S* address(int i) const {
    return detail::bit_cast<S*>(words_[i]);
  }

  OPS_HD Raw load(int i) const {
    if (has_bit(kMasks, i)) return *address<std::uint8_t>(i);
    if (!has_bit(kCounters, i)) return floats(i).load(address<char>(i), 0);
    return static_cast<Raw>(is_i32(i) ? *address<std::int32_t>(i) : *address<std::int64_t>(i));
  }

  OPS_HD T decode(int i) const {
    if (has_bit(kMasks, i)) return raw_[i] != 0 ? 1 : 0;
    if (!has_bit(kCounters, i)) return floats(i).decode(raw_[i]);
    return static_cast<T>(static_cast<std::int64_t>(raw_[i]));
  }

  OPS_HD void store(int i, T value) const {
    if (has_bit(kMasks, i)) {
      *address<bool>(i) = value != 0;
    } else if (!has_bit(kCounters, i)) {
      floats(i).store(address<char>(i), 0, value);
    } else if (is_i32(i)) {
      *address<std::int32_t>(i) = convert<std::int32_t>(value);
    } else {
      *address<std::int64_t>(i) = convert<std::int64_t>(value);
    }
  }

  const UpdateFormat& format_;
  const std::uint64_t* words_;
  Raw raw_[kCount + 1]{};
};

}  // namespace ops::kernels
