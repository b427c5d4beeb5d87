/* A C program's use of ops/c_api.h. test_c_interface.py compiles and runs it. */
#include <ops/c_api.h>
#include <stddef.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static int failures = 0;

static void check(int holds, int line, const char* text) {
  if (holds) return;
  fprintf(stderr, "line %d: %s (last error: %s)\n", line, text, ops_last_error());
  ++failures;
}

#define CHECK(condition) check(condition, __LINE__, #condition)

static const int64_t kShape[] = {2, 3};

static ops_tensor matrix(float* data, uint64_t tag) {
  ops_tensor tensor = {.base = data, .extent = 8 * sizeof(float), .offset = 2, .tag = tag};
  tensor.shape = kShape;
  tensor.rank = 2;
  tensor.dtype = OPS_F32;
  for (int i = 0; i < 8; ++i) data[i] = (float)i;
  return tensor;
}

static ops_value tensor_value(const ops_tensor* tensor) {
  return (ops_value){OPS_KIND_TENSOR, {.tensor = tensor}};
}

static ops_value integer(int64_t value) { return (ops_value){OPS_KIND_INTEGER, {value}}; }

static const ops_results* call(const char* name, const ops_value* arguments, int64_t count,
                               const ops_context* context) {
  const ops_results* results = NULL;
  CHECK(ops_call(ops_find_operator(name), arguments, NULL, count, context, &results) == OPS_OK);
  if (results == NULL) exit(1);
  return results;
}

static int refuses(ops_value argument, const ops_context* context, const char* reason) {
  static const ops_results stale;
  const ops_results* results = &stale;
  const ops_operator* relu = ops_find_operator("aten.relu.default");
  return ops_call(relu, &argument, NULL, 1, context, &results) == OPS_ERROR && results == NULL &&
         strstr(ops_last_error(), "relu") != NULL && strstr(ops_last_error(), reason) != NULL;
}

/* Programs that are already compiled rely on these. */
static void layouts_are_as_released(void) {
  CHECK(ops_api_version() == OPS_API_VERSION);
  CHECK(sizeof(ops_value) == 24 && offsetof(ops_value, as) == 8);
  CHECK(sizeof(ops_tensor) == 72 && offsetof(ops_tensor, tag) == 56);
  CHECK(offsetof(ops_context, allocator_state) == 32 && offsetof(ops_block, stream) == 24);
}

static void operators_and_parameters_are_listed(void) {
  int64_t count = 0;
  for (const ops_operator* op; (op = ops_operator_at(count)) != NULL; ++count) {
    CHECK(ops_find_operator(op->name) == op);
  }
  CHECK(count > 30 && ops_operator_at(-1) == NULL);
  CHECK(ops_find_operator("aten.nothing") == NULL && strstr(ops_last_error(), "aten.nothing"));
  CHECK(ops_find_operator(NULL) == NULL);

  const ops_operator* mean = ops_find_operator("aten.mean.out");
  CHECK(mean->parameter_count == 5 && ops_parameter_at(mean, 5) == NULL);
  const ops_parameter* dim = ops_parameter_at(mean, 1);
  CHECK(strcmp(dim->name, "dim") == 0 && dim->kind == OPS_KIND_INTEGER);
  CHECK(dim->flags == (OPS_PARAMETER_LIST | OPS_PARAMETER_OPTIONAL));
  CHECK(ops_parameter_at(mean, 4)->flags == (OPS_PARAMETER_KEYWORD_ONLY | OPS_PARAMETER_WRITTEN));
}

static void a_call_takes_lists_and_keywords(void) {
  float data[8];
  const ops_tensor x = matrix(data, 0);
  const ops_value axis = integer(1);
  const ops_value arguments[] = {
      tensor_value(&x), {OPS_KIND_LIST, {.list = {&axis, 1}}}, {OPS_KIND_DTYPE, {OPS_F64}}};
  const char* keywords[] = {NULL, NULL, "dtype"};
  const ops_operator* mean = ops_find_operator("aten.mean.dim");
  const ops_results* results = NULL;
  CHECK(ops_call(mean, arguments, keywords, 3, NULL, &results) == OPS_OK && results->count == 1);
  const ops_tensor* y = results->values[0].as.tensor;
  CHECK(y->origin == OPS_ORIGIN_LIBRARY && y->dtype == OPS_F64 && y->rank == 1 && y->shape[0] == 2);
  CHECK(((double*)y->base)[0] == 3 && ((double*)y->base)[1] == 6);
  ops_free_results(results);

  const char* misplaced[] = {NULL, "dim", NULL};
  CHECK(ops_call(mean, arguments, misplaced, 3, NULL, &results) == OPS_ERROR);
  ops_free_results(results);
}

static void results_name_the_argument_that_they_alias(void) {
  float first[8];
  float second[8];
  const ops_tensor x = matrix(first, 41);
  const ops_tensor y = matrix(second, 42);

  const ops_value slice[] = {tensor_value(&y), integer(1), integer(1)};
  const ops_results* results = call("aten.slice.Tensor", slice, 3, NULL);
  const ops_tensor* view = results->values[0].as.tensor;
  CHECK(view->origin == OPS_ORIGIN_VIEW && view->tag == 42 && view->base == second);
  CHECK(view->offset == 3 && view->extent == y.extent && view->strides[0] == 3);
  ops_free_results(results);

  const ops_value add[] = {tensor_value(&x), tensor_value(&y)};
  results = call("aten.add_.Tensor", add, 2, NULL);
  const ops_tensor* written = results->values[0].as.tensor;
  CHECK(written->origin == OPS_ORIGIN_ARGUMENT && written->tag == 41);
  CHECK(first[1] == 1 && first[2] == 4 && first[7] == 14);
  ops_free_results(results);
}

typedef struct {
  int in_use;
  int left;
} pool;

static void allocate(void* state, ops_block* block) {
  pool* blocks = state;
  if (blocks->left == 0) return;
  --blocks->left;
  ++blocks->in_use;
  block->base = malloc((size_t)block->bytes);
}

static void deallocate(void* state, const ops_block* block) {
  --((pool*)state)->in_use;
  free(block->base);
}

static void new_results_come_from_the_allocator_and_failures_give_all_back(void) {
  float data[8];
  const ops_tensor x = matrix(data, 0);
  const ops_value argument = tensor_value(&x);
  pool blocks = {0, 100};
  const ops_context context = {sizeof(context), NULL, allocate, deallocate, &blocks, NULL};

  const ops_results* results = call("aten.var_mean.correction", &argument, 1, &context);
  CHECK(results->count == 2 && results->values[1].as.tensor->origin == OPS_ORIGIN_ALLOCATOR);
  float* variance = results->values[0].as.tensor->base;
  float* mean = results->values[1].as.tensor->base;
  ops_free_results(results);
  CHECK(blocks.in_use == 2 && *variance == 3.5F && *mean == 4.5F);
  free(variance);
  free(mean);

  blocks = (pool){0, 1};
  const ops_operator* var_mean = ops_find_operator("aten.var_mean.correction");
  CHECK(ops_call(var_mean, &argument, NULL, 1, &context, &results) == OPS_ERROR);
  CHECK(strstr(ops_last_error(), "out of memory") != NULL && blocks.in_use == 0);
}

static void a_larger_context_works_until_it_uses_its_new_fields(void) {
  float data[8];
  const ops_tensor x = matrix(data, 0);
  const ops_value argument = tensor_value(&x);
  struct {
    ops_context known;
    void* added;
  } context = {{.size = sizeof(context)}, NULL};
  ops_free_results(call("aten.relu.default", &argument, 1, &context.known));
  context.added = data;
  CHECK(refuses(argument, &context.known, "lacks"));
  CHECK(refuses(argument, &(ops_context){0}, "sizeof"));
  CHECK(
      refuses(argument, &(ops_context){.size = sizeof(ops_context), .allocate = allocate}, "both"));
}

static float draw(const ops_value* generator, const ops_context* context) {
  const ops_value arguments[] = {{OPS_KIND_LIST, {.list = {NULL, 0}}}, *generator};
  const char* const keywords[] = {NULL, "generator"};
  const ops_operator* uniform = ops_find_operator("aten.rand.generator");
  const ops_results* results = NULL;
  CHECK(ops_call(uniform, arguments, keywords, 2, context, &results) == OPS_OK);
  if (results == NULL) exit(1);
  const float value = *(const float*)results->values[0].as.tensor->base;
  ops_free_results(results);
  return value;
}

static void a_generator_comes_from_the_argument_the_context_or_the_process(void) {
  ops_generator* given = ops_create_generator(7);
  ops_context context = {.size = sizeof(context), .generator = ops_create_generator(7)};
  const ops_value argument = {OPS_KIND_GENERATOR, {.generator = given}};
  const ops_value none = {OPS_KIND_NONE, {0}};
  ops_set_generator_state(NULL, 7, 0);

  const float first = draw(&argument, &context);
  CHECK(draw(&none, &context) == first && draw(&none, NULL) == first);
  CHECK(draw(&argument, NULL) != first);
  uint64_t seed = 0;
  uint64_t offset = 0;
  ops_get_generator_state(given, &seed, &offset);
  CHECK(seed == 7 && offset == 2);

  /* A program built before the context had a generator. */
  context.size = offsetof(ops_context, generator);
  ops_set_generator_state(NULL, 7, 0);
  CHECK(draw(&none, &context) == first);
  ops_free_generator(given);
  ops_free_generator(context.generator);
}

static void malformed_arguments_are_refused(void) {
  float data[8];
  const ops_tensor good = matrix(data, 0);
  ops_tensor bad;
#define CHECK_REFUSED(change, reason) \
  bad = good;                         \
  bad.change;                         \
  CHECK(refuses(tensor_value(&bad), NULL, reason))
  CHECK_REFUSED(offset = 3, "storage");
  CHECK_REFUSED(extent = -1, "bytes");
  CHECK_REFUSED(base = NULL, "null");
  CHECK_REFUSED(base = (char*)data + 1, "aligned");
  CHECK_REFUSED(shape = NULL, "null");
  CHECK_REFUSED(rank = -1, "dimensions");
  CHECK_REFUSED(rank = 65, "dimensions");
  CHECK_REFUSED(dtype = 99, "dtype");
  CHECK_REFUSED(device.type = 7, "device");
  CHECK_REFUSED(flags = 1, "flags");

  ops_value loop = {OPS_KIND_LIST, {.list = {&loop, 1}}};
  CHECK(refuses(loop, NULL, "nested"));
  CHECK(refuses(tensor_value(NULL), NULL, "null"));
  CHECK(refuses((ops_value){OPS_KIND_STRING, {.string = NULL}}, NULL, "null"));
  CHECK(refuses((ops_value){OPS_KIND_GENERATOR, {.generator = NULL}}, NULL, "null"));
  CHECK(refuses((ops_value){99, {0}}, NULL, "kind"));
  const ops_results* results = NULL;
  CHECK(ops_call(NULL, NULL, NULL, 0, NULL, &results) == OPS_ERROR);
  CHECK(ops_call(ops_operator_at(0), NULL, NULL, 0, NULL, NULL) == OPS_ERROR);
}

int main(void) {
  layouts_are_as_released();
  operators_and_parameters_are_listed();
  a_call_takes_lists_and_keywords();
  results_name_the_argument_that_they_alias();
  new_results_come_from_the_allocator_and_failures_give_all_back();
  a_larger_context_works_until_it_uses_its_new_fields();
  a_generator_comes_from_the_argument_the_context_or_the_process();
  malformed_arguments_are_refused();
  CHECK(ops_synchronize(0, NULL) == OPS_OK);
  return failures != 0;
}
