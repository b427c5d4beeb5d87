#include "kernels/common/cpu_runs.h"

#include "kernels/common/casting.h"

namespace ops::kernels {

template <class T>
void load_run(Elements source, std::int64_t offset, std::int64_t stride, int count, DType through,
              T* values) {
  detail::visit_real(source.dtype, [&](auto element) {
    using S = decltype(element);
    const S* first = reinterpret_cast<const S*>(source.data) + offset;
    if (through == DType::b8) {
      for (int k = 0; k < count; ++k) values[k] = convert<bool>(first[k * stride]) ? 1 : 0;
    } else {
      for (int k = 0; k < count; ++k) values[k] = convert<T>(first[k * stride]);
    }
  });
  if (through != source.dtype) round_to(through, values, count);
}

template <class T>
void store_run(Elements destination, std::int64_t offset, std::int64_t stride, int count,
               DType through, T* values) {
  if (through != destination.dtype) round_to(through, values, count);
  detail::visit_real(destination.dtype, [&](auto element) {
    using S = decltype(element);
    S* first = reinterpret_cast<S*>(destination.data) + offset;
    for (int k = 0; k < count; ++k) first[k * stride] = convert<S>(values[k]);
  });
}

template void load_run(Elements, std::int64_t, std::int64_t, int, DType, float*);
template void load_run(Elements, std::int64_t, std::int64_t, int, DType, double*);
template void load_run(Elements, std::int64_t, std::int64_t, int, DType, std::int64_t*);
template void store_run(Elements, std::int64_t, std::int64_t, int, DType, float*);
template void store_run(Elements, std::int64_t, std::int64_t, int, DType, double*);
template void store_run(Elements, std::int64_t, std::int64_t, int, DType, std::int64_t*);

}  // namespace ops::kernels
