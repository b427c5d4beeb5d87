/* Version 2 of ops/c_api.h, as programs that were built against it know it. */
#include <ops/c_api.h>
#include <stddef.h>
#include <string.h>

#define HOLDS(...) _Static_assert(__VA_ARGS__, #__VA_ARGS__);
#define IS(value, ...) HOLDS(__builtin_types_compatible_p(__typeof__(value), __VA_ARGS__))
#define AT(owner, member, offset, type) \
  HOLDS(offsetof(owner, member) == offset) IS(((owner*)0)->member, type)
#define FUNCTION(result, name, ...) \
  IS(name, result(__VA_ARGS__)) result (*volatile linked_##name)(__VA_ARGS__) = name;

HOLDS(OPS_API_VERSION >= 2)
HOLDS(OPS_OK == 0 && OPS_ERROR == 1)
HOLDS(OPS_BOOL == 0 && OPS_U8 == 1 && OPS_I8 == 2 && OPS_I16 == 3 && OPS_I32 == 4 && OPS_I64 == 5 &&
      OPS_F16 == 6 && OPS_BF16 == 7 && OPS_F32 == 8 && OPS_F64 == 9 && OPS_C32 == 10 &&
      OPS_C64 == 11 && OPS_C128 == 12)
HOLDS(OPS_CPU == 0 && OPS_CUDA == 1 && OPS_META == 2)
HOLDS(OPS_CONTIGUOUS == 0 && OPS_PRESERVE == 1 && OPS_CHANNELS_LAST == 2 &&
      OPS_CHANNELS_LAST_3D == 3)
HOLDS(OPS_STRIDED == 0)
HOLDS(OPS_ORIGIN_LIBRARY == 0 && OPS_ORIGIN_ALLOCATOR == 1 && OPS_ORIGIN_VIEW == 2 &&
      OPS_ORIGIN_ARGUMENT == 3 && OPS_ORIGIN_RESTRIDED == 4)
HOLDS(OPS_KIND_NONE == 0 && OPS_KIND_TENSOR == 1 && OPS_KIND_BOOL == 2 && OPS_KIND_INTEGER == 3 &&
      OPS_KIND_FLOAT == 4 && OPS_KIND_COMPLEX == 5 && OPS_KIND_STRING == 6 && OPS_KIND_DTYPE == 7 &&
      OPS_KIND_DEVICE == 8 && OPS_KIND_LAYOUT == 9 && OPS_KIND_MEMORY_FORMAT == 10 &&
      OPS_KIND_LIST == 11 && OPS_KIND_NUMBER == 12 && OPS_KIND_GENERATOR == 13)
HOLDS(OPS_PARAMETER_LIST == 1 && OPS_PARAMETER_OPTIONAL == 2 && OPS_PARAMETER_HAS_DEFAULT == 4 &&
      OPS_PARAMETER_KEYWORD_ONLY == 8 && OPS_PARAMETER_WRITTEN == 16 &&
      OPS_PARAMETER_OPTIONAL_ITEMS == 32)

FUNCTION(int32_t, ops_api_version, void)
FUNCTION(const char*, ops_last_error, void)
FUNCTION(ops_generator*, ops_create_generator, uint64_t)
FUNCTION(void, ops_free_generator, ops_generator*)
FUNCTION(void, ops_get_generator_state, const ops_generator*, uint64_t*, uint64_t*)
FUNCTION(void, ops_set_generator_state, ops_generator*, uint64_t, uint64_t)
FUNCTION(const ops_operator*, ops_find_operator, const char*)
FUNCTION(const ops_operator*, ops_operator_at, int64_t)
FUNCTION(const ops_parameter*, ops_parameter_at, const ops_operator*, int64_t)
FUNCTION(ops_status, ops_call, const ops_operator*, const ops_value*, const char* const*, int64_t,
         const ops_context*, const ops_results**)
FUNCTION(void, ops_free_results, const ops_results*)
FUNCTION(ops_status, ops_synchronize, int32_t, void*)
FUNCTION(void, ops_set_workspace_limit, uint64_t)
FUNCTION(uint64_t, ops_workspace_limit, void)
FUNCTION(void, ops_set_allow_tf32, int32_t)
FUNCTION(int32_t, ops_allow_tf32, void)

IS(ops_status, int32_t) IS(ops_dtype, int32_t) IS(ops_kind, int32_t)
HOLDS(sizeof(ops_device) == 8 && sizeof(ops_tensor) == 72 && sizeof(ops_value) == 24)
AT(ops_device, type, 0, int32_t) AT(ops_device, index, 4, int32_t)
AT(ops_tensor, base, 0, void*) AT(ops_tensor, extent, 8, int64_t) AT(ops_tensor, offset, 16, int64_t)
AT(ops_tensor, shape, 24, const int64_t*) AT(ops_tensor, strides, 32, const int64_t*)
AT(ops_tensor, rank, 40, int32_t) AT(ops_tensor, dtype, 44, int32_t)
AT(ops_tensor, device, 48, ops_device) AT(ops_tensor, tag, 56, uint64_t)
AT(ops_tensor, origin, 64, int32_t) AT(ops_tensor, flags, 68, int32_t)
AT(ops_value, kind, 0, int32_t) AT(ops_value, as.integer, 8, int64_t)
AT(ops_value, as.real, 8, double) AT(ops_value, as.parts, 8, double[2])
AT(ops_value, as.string, 8, const char*) AT(ops_value, as.device, 8, ops_device)
AT(ops_value, as.tensor, 8, const ops_tensor*) AT(ops_value, as.generator, 8, ops_generator*)
AT(ops_value, as.list.items, 8, const ops_value*) AT(ops_value, as.list.count, 16, int64_t)
AT(ops_operator, name, 0, const char*) AT(ops_operator, signature, 8, const char*)
AT(ops_operator, parameter_count, 16, int64_t)
AT(ops_parameter, name, 0, const char*) AT(ops_parameter, kind, 8, int32_t)
AT(ops_parameter, flags, 12, int32_t)
AT(ops_block, base, 0, void*) AT(ops_block, bytes, 8, int64_t) AT(ops_block, device, 16, ops_device)
AT(ops_block, stream, 24, void*)
AT(ops_context, size, 0, int64_t) AT(ops_context, stream, 8, void*)
AT(ops_context, allocate, 16, void (*)(void*, ops_block*))
AT(ops_context, deallocate, 24, void (*)(void*, const ops_block*))
AT(ops_context, allocator_state, 32, void*) AT(ops_context, generator, 40, ops_generator*)
AT(ops_results, values, 0, const ops_value*) AT(ops_results, count, 8, int64_t)

int main(void) {
  float values[] = {1, 2, 4};
  const int64_t shape[] = {3};
  const ops_tensor x = {values, sizeof values, 0, shape, NULL, 1, OPS_F32};
  const ops_value argument = {OPS_KIND_TENSOR, {.tensor = &x}};
  const char* keyword = "self";

  /* Whatever lies past the 48 bytes of this version's context is not the library's to read. */
  int64_t context[32];
  memset(context, 0xff, sizeof context);
  memset(context, 0, 48);
  context[0] = 48;

  const ops_results* results = NULL;
  const ops_operator* sum = ops_find_operator("aten.sum.default");
  if (ops_call(sum, &argument, &keyword, 1, (ops_context*)context, &results) != OPS_OK) return 1;
  const int is_right = *(float*)results->values[0].as.tensor->base == 7;
  ops_free_results(results);
  return is_right ? 0 : 2;
}
