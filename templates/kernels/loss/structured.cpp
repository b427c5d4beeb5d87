#include "kernels/loss/structured.h"

#include <bit>

#include "kernels/loss/ctc_stages.h"
#include "kernels/loss/task_runner.h"
#include "kernels/loss/transducer_stages.h"
#include "kernels/loss/tree_stage.h"

namespace ops::kernels {
namespace {

constexpr std::int64_t kRowsPerThread = 64;

void set_inputs(Sequences& job, const Operand& scores, const Operand& labels,
                const Operand& frame_counts, const Operand& label_counts, std::int64_t blank) {
  job.scores = task_input(scores, scores);
  job.labels = task_input(labels, scores);
  job.frame_counts = task_input(frame_counts, scores);
  job.label_counts = task_input(label_counts, scores);
  job.batch = labels.tensor()->size(0);
  job.most_labels = labels.tensor()->size(1);
  job.classes = scores.tensor()->size(-1);
  job.blank = blank;
}

/// The memory between the stages of a `Sequences`.
class Tables {
 public:
  Tables(Sequences& job, TaskRunner& runner)
      : lengths_(Tensor::allocate({job.batch, 2}, DType::i64, runner.device())),
        paths_(Tensor::allocate({job.batch, 2, job.most_frames, job.states}, DType::f64,
                                runner.device())) {
    job.lengths = static_cast<Sequences::Lengths*>(lengths_.data());
    job.paths = static_cast<double*>(paths_.data());
    job.fault = runner.fault();
  }

 private:
  Tensor lengths_;
  Tensor paths_;
};

template <class Stage>
void check_lengths(const TaskRunner& runner, const Stage& stage, int least_frames) {
  runner.run_checking(stage, stage.batch, "a sequence must have ", least_frames, " to ",
                      stage.most_frames, " frames and 0 to ", stage.most_labels,
                      " labels, each one of the ", stage.classes, " classes");
}

}  // namespace

void ctc_loss(Output& loss, Output& gradient, const Operand& logits, const Operand& labels,
              const Operand& frame_counts, const Operand& label_counts, std::int64_t blank) {
  CtcJob job{};
  set_inputs(job, logits, labels, frame_counts, label_counts, blank);
  job.most_frames = logits.tensor()->size(0);
  job.states = 2 * job.most_labels + 1;
  job.loss = task_result(loss, {job.batch, 1}, logits);
  job.gradient = task_result(gradient, logits.tensor()->shape(), logits);
  if (logits.tensor()->device().is_meta()) return;

  TaskRunner runner(logits);
  const Tables tables(job, runner);
  const std::int64_t rows = job.most_frames * job.batch;
  const Tensor links =
      Tensor::allocate({job.batch, job.most_labels, 2}, DType::i64, runner.device());
  const Tensor normalisers = Tensor::allocate({rows}, DType::f64, runner.device());
  job.links = static_cast<CtcJob::Link*>(links.data());
  job.normalisers = static_cast<double*>(normalisers.data());
  check_lengths(runner, CtcLengths{job}, 0);
  runner.run(CtcNormalisers{job}, rows, kRowsPerThread);
  runner.run(CtcPaths{job}, 2 * job.batch);
  runner.run(CtcGradient{job}, rows, kRowsPerThread);
}

void transducer_loss(Output& loss, Output& gradient, const Operand& scores, const Operand& labels,
                     const Operand& frame_counts, const Operand& label_counts, std::int64_t blank,
                     double fast_emit) {
  TransducerJob job{};
  set_inputs(job, scores, labels, frame_counts, label_counts, blank);
  job.most_frames = scores.tensor()->size(1);
  job.states = job.most_labels + 1;
  job.label_weight = 1 + fast_emit;
  job.loss = task_result(loss, {job.batch}, scores);
  job.gradient = task_result(gradient, scores.tensor()->shape(), scores);
  if (scores.tensor()->device().is_meta()) return;

  TaskRunner runner(scores);
  const Tables tables(job, runner);
  check_lengths(runner, TransducerLengths{job}, 1);
  runner.run(TransducerPaths{job}, 2 * job.batch);
  runner.run(TransducerGradient{job}, job.batch * job.most_frames * job.states, kRowsPerThread);
}

void tree_loss(Output& loss, Output& softplus, const Operand& features, const Operand& labels,
               const Operand& weights, const std::optional<Tensor>& bias,
               const std::optional<Tensor>& path, const std::optional<Tensor>& code,
               std::int64_t classes) {
  const auto if_given = [&](const char* name, const std::optional<Tensor>& tensor) {
    return tensor ? task_input(name, *tensor, features) : TaskInput{};
  };
  const std::int64_t batch = features.tensor()->size(0);
  TreeLoss job{};
  job.features = task_input(features, features);
  job.labels = task_input(labels, features);
  job.weights = task_input(weights, features);
  job.biases = if_given("bias", bias);
  job.path = if_given("path", path);
  job.code = if_given("code", code);
  job.width = features.tensor()->size(1);
  job.nodes = weights.tensor()->size(0);
  job.classes = classes;
  job.depth =
      path ? path->size(1)
           : static_cast<std::int64_t>(std::bit_width(static_cast<std::uint64_t>(classes - 1)));
  job.loss = task_result(loss, {batch, 1}, features);
  job.softplus = task_result(softplus, {batch, job.depth}, features);
  if (features.tensor()->device().is_meta()) return;

  TaskRunner runner(features);
  job.fault = runner.fault();
  runner.run_checking(job, batch, "each label must be one of the ", classes,
                      " classes, and each node on its path one of the ", job.nodes, " rows of w");
}

}  // namespace ops::kernels
