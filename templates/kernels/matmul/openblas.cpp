#include "kernels/matmul/blas_call.h"
#include "ops/runtime/detail/plan_log.h"
#include "ops/runtime/detail/vendor_library.h"

namespace ops::kernels {
namespace {

// The CBLAS standard's constants and signature, so that building needs no header.
constexpr int kRowMajor = 101;
constexpr int kAsItIs = 111;
constexpr int kTransposed = 112;

template <class T>
using Gemm = void(int order, int a_form, int b_form, int m, int n, int k, T alpha, const T* a,
                  int a_leading, const T* b, int b_leading, T beta, T* out, int out_leading);

template <class T>
void run(const BlasCall& call, const char* name) {
  static auto* const gemm = reinterpret_cast<Gemm<T>*>(openblas().symbol(name));
  const auto form = [](const BlasMatrices& of) { return of.is_transposed ? kTransposed : kAsItIs; };
  for (std::int64_t matrix = 0; matrix < call.batch; ++matrix) {
    const auto first = [matrix](const BlasMatrices& of) {
      return static_cast<T*>(of.data) + matrix * of.batch_stride;
    };
    gemm(kRowMajor, form(call.a), form(call.b), call.m, call.n, call.k, call.alpha, first(call.a),
         call.a.leading, first(call.b), call.b.leading, call.beta, first(call.out),
         call.out.leading);
  }
}

}  // namespace

detail::VendorLibrary& openblas() {
  static auto& instance = *new detail::VendorLibrary("OpenBLAS", {"libopenblas.so.0"},
                                                     "run apt-get install libopenblas0");
  return instance;
}

bool has_openblas() { return openblas().is_available(); }

void run_openblas(const BlasCall& call) {
  detail::log_step("OpenBLAS, ", call.batch, " of ", call.m, " x ", call.n, " x ", call.k, " in ",
                   call.input_dtype);
  if (call.input_dtype == DType::f64) return run<double>(call, "cblas_dgemm");
  run<float>(call, "cblas_sgemm");
}

}  // namespace ops::kernels
