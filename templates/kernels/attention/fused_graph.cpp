#include "kernels/attention/fused_graph.h"

#if OPS_WITH_CUDNN

#include <optional>
#include <utility>

#include "kernels/matmul/views.h"
#include "ops/runtime/detail/geometry.h"

namespace ops::kernels {
namespace {

using detail::CudnnDescriptor;
using detail::describe_for_cudnn;
using Kind = detail::CudnnTensor::Kind;
using Node = CudnnDescriptor;
using Id = FusedAttention::Id;

Node stored(std::int64_t id, const Tensor& tensor) {
  return describe_for_cudnn({id, tensor.dtype(), tensor.shape(), tensor.strides()});
}

Node number(std::int64_t id) {
  const Dims ones{1, 1, 1, 1};
  return describe_for_cudnn({id, DType::f32, ones, ones, Kind::by_value});
}

Node counter(std::int64_t id) {
  const Dims ones{1, 1, 1, 1};
  return describe_for_cudnn({id, DType::i64, ones, ones});
}

/// Collects operations whose results have the scores' shape, unless they say otherwise.
class GraphBuilder {
 public:
  explicit GraphBuilder(Dims scores_shape) : scores_shape_(std::move(scores_shape)) {}

  detail::CudnnGraph graph() const { return {operations_}; }

  Node intermediate(const Dims& shape, DType dtype) {
    return describe_for_cudnn(
        {next_id_++, dtype, shape, detail::dense_strides(shape), Kind::intermediate});
  }

  Node scores(DType dtype = DType::f32) { return intermediate(scores_shape_, dtype); }

  Node product(const Node& a, const Node& b, const Node& result) {
    CudnnDescriptor how(CUDNN_BACKEND_MATMUL_DESCRIPTOR);
    how.set(CUDNN_ATTR_MATMUL_COMP_TYPE, DType::f32).finalize();
    add(CudnnDescriptor(CUDNN_BACKEND_OPERATION_MATMUL_DESCRIPTOR)
            .set(CUDNN_ATTR_OPERATION_MATMUL_ADESC, a)
            .set(CUDNN_ATTR_OPERATION_MATMUL_BDESC, b)
            .set(CUDNN_ATTR_OPERATION_MATMUL_CDESC, result)
            .set(CUDNN_ATTR_OPERATION_MATMUL_DESC, how));
    return result;
  }

  Node pointwise(cudnnPointwiseMode_t mode, std::initializer_list<Node> inputs,
                 DType dtype = DType::f32) {
    const DType arithmetic = dtype == DType::b8 ? dtype : DType::f32;
    return apply(describe_pointwise(mode, arithmetic).finalize(), inputs, scores(dtype));
  }

  Node per_row(cudnnPointwiseMode_t mode, std::initializer_list<Node> inputs) {
    return apply(describe_pointwise(mode, DType::f32).finalize(), inputs, row_values());
  }

  /// Each element's coordinate along an axis.
  Node positions(const Node& of, std::int64_t axis) {
    CudnnDescriptor how = describe_pointwise(CUDNN_POINTWISE_GEN_INDEX, DType::f32);
    how.set(CUDNN_ATTR_POINTWISE_AXIS, CUDNN_TYPE_INT64, axis).finalize();
    return apply(how, {of}, scores(DType::i32));
  }

  Node pointwise_into(cudnnPointwiseMode_t mode, std::initializer_list<Node> inputs, Node result) {
    return apply(describe_pointwise(mode, DType::f32).finalize(), inputs, std::move(result));
  }

  /// 1 with this probability, and otherwise 0.
  Node kept(double probability) {
    Node result = scores();
    CudnnDescriptor how(CUDNN_BACKEND_RNG_DESCRIPTOR);
    how.set(CUDNN_ATTR_RNG_DISTRIBUTION, CUDNN_TYPE_RNG_DISTRIBUTION,
            CUDNN_RNG_DISTRIBUTION_BERNOULLI)
        .set(CUDNN_ATTR_RNG_BERNOULLI_DIST_PROBABILITY, CUDNN_TYPE_DOUBLE, probability)
        .finalize();
    add(CudnnDescriptor(CUDNN_BACKEND_OPERATION_RNG_DESCRIPTOR)
            .set(CUDNN_ATTR_OPERATION_RNG_YDESC, result)
            .set(CUDNN_ATTR_OPERATION_RNG_DESC, how)
            .set(CUDNN_ATTR_OPERATION_RNG_SEED, counter(Id::kSeed))
            .set(CUDNN_ATTR_OPERATION_RNG_OFFSET_DESC, counter(Id::kOffset)));
    return result;
  }

  /// The same elements, with these strides.
  Node viewed(const Node& of, DType dtype, const Dims& shape, const Dims& strides) {
    Node result = describe_for_cudnn({next_id_++, dtype, shape, strides, Kind::intermediate});
    add(CudnnDescriptor(CUDNN_BACKEND_OPERATION_RESHAPE_DESCRIPTOR)
            .set(CUDNN_ATTR_OPERATION_RESHAPE_XDESC, of)
            .set(CUDNN_ATTR_OPERATION_RESHAPE_YDESC, result));
    return result;
  }

  /// Stores the product of the transposed `scores` and `rows`, summed over the heads that share
  /// one of `result`.
  void transposed_product(const Node& scores, const Node& rows, std::int64_t id,
                          const Tensor& result) {
    Dims shape = scores_shape_;
    Dims strides = detail::dense_strides(shape);
    std::swap(shape[2], shape[3]);
    std::swap(strides[2], strides[3]);
    const Node turned = viewed(scores, result.dtype(), shape, strides);
    if (result.size(1) == shape[1]) {
      product(turned, rows, stored(id, result));
    } else {
      shape[3] = result.size(3);
      reduced(CUDNN_REDUCE_TENSOR_ADD, product(turned, rows, intermediate(shape, result.dtype())),
              stored(id, result));
    }
  }

  /// One value for each row.
  Node reduced(cudnnReduceTensorOp_t combine, const Node& rows) {
    return reduced(combine, rows, row_values());
  }

  Node reduced(cudnnReduceTensorOp_t combine, const Node& rows, Node result) {
    CudnnDescriptor how(CUDNN_BACKEND_REDUCTION_DESCRIPTOR);
    how.set(CUDNN_ATTR_REDUCTION_COMP_TYPE, DType::f32)
        .set(CUDNN_ATTR_REDUCTION_OPERATOR, CUDNN_TYPE_REDUCTION_OPERATOR_TYPE, combine)
        .finalize();
    add(CudnnDescriptor(CUDNN_BACKEND_OPERATION_REDUCTION_DESCRIPTOR)
            .set(CUDNN_ATTR_OPERATION_REDUCTION_DESC, how)
            .set(CUDNN_ATTR_OPERATION_REDUCTION_XDESC, rows)
            .set(CUDNN_ATTR_OPERATION_REDUCTION_YDESC, result));
    return result;
  }

 private:
  static CudnnDescriptor describe_pointwise(cudnnPointwiseMode_t mode, DType arithmetic) {
    return CudnnDescriptor(CUDNN_BACKEND_POINTWISE_DESCRIPTOR)
        .set(CUDNN_ATTR_POINTWISE_MODE, CUDNN_TYPE_POINTWISE_MODE, mode)
        .set(CUDNN_ATTR_POINTWISE_MATH_PREC, arithmetic);
  }

  Node apply(const CudnnDescriptor& how, std::initializer_list<Node> inputs, Node result) {
    constexpr CudnnDescriptor::Name kInputs[] = {CUDNN_ATTR_OPERATION_POINTWISE_XDESC,
                                                 CUDNN_ATTR_OPERATION_POINTWISE_BDESC,
                                                 CUDNN_ATTR_OPERATION_POINTWISE_TDESC};
    CudnnDescriptor operation(CUDNN_BACKEND_OPERATION_POINTWISE_DESCRIPTOR);
    operation.set(CUDNN_ATTR_OPERATION_POINTWISE_PW_DESCRIPTOR, how)
        .set(CUDNN_ATTR_OPERATION_POINTWISE_YDESC, result);
    for (int i = 0; const Node& input : inputs) operation.set(kInputs[i++], input);
    add(operation);
    return result;
  }

  Node row_values() {
    Dims shape = scores_shape_;
    shape.back() = 1;
    return intermediate(shape, DType::f32);
  }

  void add(CudnnDescriptor& operation) { operations_.push_back(operation.finalize()); }

  Dims scores_shape_;
  std::int64_t next_id_ = FusedAttention::kIds;
  std::vector<CudnnDescriptor> operations_;
};

GraphBuilder builder_for(const FusedAttention& attention) {
  const Tensor& query = attention.query;
  return GraphBuilder(
      with_matrix_axes(batch_shape_of(query), query.size(2), attention.key.size(2)));
}

Node biased_scores(GraphBuilder& build, const FusedAttention& attention, const Node& query,
                   const Node& key, const Node& scale) {
  Node scores =
      build.pointwise(CUDNN_POINTWISE_MUL, {build.product(query, key, build.scores()), scale});
  if (!attention.bias.defined()) return scores;
  return build.pointwise(CUDNN_POINTWISE_ADD, {scores, stored(Id::kBias, attention.bias)});
}

Node without_future(GraphBuilder& build, const Node& scores) {
  const Node is_seen = build.pointwise(
      CUDNN_POINTWISE_CMP_GE, {build.positions(scores, 2), build.positions(scores, 3)}, DType::b8);
  return build.pointwise(CUDNN_POINTWISE_BINARY_SELECT, {scores, number(Id::kHidden), is_seen});
}

}  // namespace

detail::CudnnGraph attention_graph(const FusedAttention& attention) {
  const DType dtype = attention.query.dtype();
  GraphBuilder build = builder_for(attention);
  Node scores = biased_scores(build, attention, stored(Id::kQuery, attention.query),
                              stored(Id::kKey, transposed(attention.key)), number(Id::kScale));
  if (attention.is_causal) scores = without_future(build, scores);
  const Node peak = build.reduced(CUDNN_REDUCE_TENSOR_MAX, scores);
  const Node powers =
      build.pointwise(CUDNN_POINTWISE_EXP, {build.pointwise(CUDNN_POINTWISE_SUB, {scores, peak})});
  const Node total = build.reduced(CUDNN_REDUCE_TENSOR_ADD, powers);
  const Node logarithm = build.per_row(CUDNN_POINTWISE_LOG, {total});
  if (attention.logsumexp.defined()) {
    build.pointwise_into(CUDNN_POINTWISE_ADD, {peak, logarithm},
                         stored(Id::kLogsumexp, attention.logsumexp));
  } else {
    // cuDNN knows a softmax only with its log-sum-exp, even where nothing reads that.
    build.per_row(CUDNN_POINTWISE_ADD, {peak, logarithm});
  }
  const bool drops = attention.dropout > 0;
  Node weights = build.pointwise(CUDNN_POINTWISE_DIV, {powers, total}, drops ? DType::f32 : dtype);
  if (drops) {
    weights = build.pointwise(CUDNN_POINTWISE_MUL, {weights, build.kept(1 - attention.dropout)});
    weights = build.pointwise(CUDNN_POINTWISE_MUL, {weights, number(Id::kDropoutScale)}, dtype);
  }
  build.product(weights, stored(Id::kValue, attention.value), stored(Id::kOut, attention.out));
  return build.graph();
}

// The query's gradient is a product of its own, over the stored gradient of the scores. The other
// form that cuDNN knows needs less memory, but adds with floating-point atomics.
detail::CudnnGraph attention_backward_graph(const FusedAttention& attention) {
  GraphBuilder build = builder_for(attention);
  const auto times = [&](const Node& a, const Node& b) {
    return build.pointwise(CUDNN_POINTWISE_MUL, {a, b});
  };
  const Node query = stored(Id::kQuery, attention.query);
  const Node key = stored(Id::kKey, transposed(attention.key));
  const Node of_out = stored(Id::kOfOut, attention.of_out);
  const Node scale = number(Id::kScale);
  const Node dropout_scale = number(Id::kDropoutScale);
  std::optional<Node> kept;
  if (attention.dropout > 0) kept = build.kept(1 - attention.dropout);

  const Node terms =
      build.pointwise_into(CUDNN_POINTWISE_MUL, {of_out, stored(Id::kOut, attention.out)},
                           build.intermediate(attention.out.shape(), DType::f32));
  const Node row_sums = build.pointwise_into(
      CUDNN_POINTWISE_MUL, {build.reduced(CUDNN_REDUCE_TENSOR_ADD, terms), number(Id::kKeptShare)},
      stored(Id::kRowSums, attention.logsumexp));

  Node scores =
      build.pointwise(CUDNN_POINTWISE_SUB, {biased_scores(build, attention, query, key, scale),
                                            stored(Id::kLogsumexp, attention.logsumexp)});
  if (attention.is_causal) scores = without_future(build, scores);
  const Node softmax = build.pointwise(CUDNN_POINTWISE_EXP, {scores});
  const Node weights = kept ? times(times(softmax, *kept), dropout_scale) : softmax;
  build.transposed_product(weights, of_out, Id::kOfValue, attention.of_value);

  Node of_scores =
      build.product(of_out, stored(Id::kValue, transposed(attention.value)), build.scores());
  if (kept) of_scores = times(of_scores, *kept);
  of_scores = times(build.pointwise(CUDNN_POINTWISE_SUB, {of_scores, row_sums}), softmax);
  if (kept) of_scores = times(of_scores, dropout_scale);
  of_scores = times(of_scores, scale);
  build.transposed_product(of_scores, query, Id::kOfKey, attention.of_key);
  const Tensor& keys = attention.key;
  build.product(of_scores, build.viewed(key, keys.dtype(), keys.shape(), keys.strides()),
                stored(Id::kOfQuery, attention.of_query));
  return build.graph();
}

}  // namespace ops::kernels

#endif
