#pragma once

#include <cstddef>
#include <cstdint>
#include <forward_list>
#include <memory>
#include <vector>

#include "ops/c_api.h"
#include "ops/runtime/allocator.h"
#include "ops/runtime/by_name.h"
#include "ops/runtime/generator.h"

struct ops_generator {
  ops::Generator generator;
};

// Translation between the C interface's structs and the runtime's types, for one call.
namespace ops::c_api {

Device read_device(ops_device device);
ops_device write_device(Device device);

/// A context's callbacks as an Allocator.
class CallerAllocator final : public Allocator {
 public:
  explicit CallerAllocator(const ops_context& context) : context_(context) {}

  void* allocate(std::size_t bytes, Device device, const Stream& stream) override;
  void deallocate(void* data, std::size_t bytes, Device device,
                  const Stream& stream) noexcept override;

  bool holds(const void* data) const;
  /// Ends the call: the blocks that are still in use now belong to the caller.
  void hand_over() { blocks_.clear(); }

 private:
  ops_context context_;
  SmallVector<void*, 4> blocks_;
};

/// Checks and converts arguments, and remembers the tensors among them.
class ArgumentReader {
 public:
  struct Source {
    const ops_tensor* original;
    /// Each argument gets a Storage of its own, which therefore tells whose view a result is.
    const Storage* storage;
  };

  Value read(const ops_value& value, int depth = 0);
  /// The argument whose storage this is, or null.
  const ops_tensor* source_of(const Tensor& tensor) const;

 private:
  Tensor read_tensor(const ops_tensor* tensor);
  std::vector<Value> read_list(const ops_value& list, int depth);

  SmallVector<Source, 8> sources_;
};

/// An `ops_results` together with everything that it points to.
class Results : public ops_results {
 public:
  Results(const Operator& op, std::vector<Value> results, const ArgumentReader& arguments,
          const CallerAllocator* allocator);
  Results(const Results&) = delete;
  Results& operator=(const Results&) = delete;
  ~Results() = default;

 private:
  struct Call;

  ops_value write(const Value& value, const Call& call);
  const ops_tensor* write_tensor(const Tensor& tensor, const Call& call);

  std::vector<Value> results_;
  std::vector<ops_value> values_;
  std::forward_list<ops_tensor> tensors_;
  std::forward_list<std::vector<ops_value>> lists_;
};

}  // namespace ops::c_api
