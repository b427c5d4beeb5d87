#include "ops/runtime/by_name.h"

#include <gtest/gtest.h>

#include <array>

#include "ops/runtime/detail/fail.h"
#include "tests/runtime/errors.h"
#include "tests/runtime/tensors.h"

namespace ops {
namespace {

using List = std::vector<Value>;

template <class T>
std::string show(const T& value) {
  return detail::describe(value);
}

template <class T>
std::string show(const std::vector<T>& values) {
  std::string text;
  for (const T& value : values) text += show(value) + ";";
  return text;
}

template <class T>
std::string show(const std::optional<T>& value) {
  return value ? show(*value) : "None";
}

std::string call(std::span<const Parameter> parameters, List (*invoke)(const Arguments&),
                 const List& positional, const Keywords& keywords = {}) {
  const Operator op{"test.op", "", "", "", "", "", false, parameters, {}, invoke};
  return std::get<std::string>(op.call(positional, keywords).at(0));
}

/// What an operator with this one parameter reads from `value`.
template <class T>
std::string pass(const Parameter& parameter, const Value& value) {
  const auto invoke = [](const Arguments& arguments) { return List{show(arguments.get<T>(0))}; };
  return call({&parameter, 1}, invoke, List(1, value));
}

/// f(int a, int b=2, *, int? c=None)
std::string call_f(const List& positional, const Keywords& keywords = {}) {
  static constexpr std::array<Parameter, 3> kParameters{{
      {.name = "a", .type = ValueType::integer},
      {.name = "b", .type = ValueType::integer, .has_default = true},
      {.name = "c",
       .type = ValueType::integer,
       .is_optional = true,
       .has_default = true,
       .keyword_only = true},
  }};
  const auto invoke = [](const Arguments& arguments) {
    return List{show(arguments.get<std::int64_t>(0)) + " " +
                show(arguments.get<std::int64_t>(1, 2)) + " " +
                show(arguments.get<std::optional<std::int64_t>>(2))};
  };
  return call(kParameters, invoke, positional, keywords);
}

Value number(const Scalar& value) { return value; }

TEST(ByName, MatchesArgumentsAsPythonDoes) {
  EXPECT_EQ(call_f({number(1)}), "1 2 None");
  EXPECT_EQ(call_f({number(1), number(5)}, {{"c", number(6)}}), "1 5 6");
  EXPECT_EQ(call_f({}, {{"c", Value()}, {"b", number(4)}, {"a", number(3)}}), "3 4 None");
}

TEST(ByName, NamesWhatDoesNotMatch) {
  const Value one = number(1);
  EXPECT_ERROR(call_f({}), "test.op: missing argument 'a'");
  EXPECT_ERROR(call_f({one, one, one}), "test.op: takes at most 2 positional arguments, but got 3");
  EXPECT_ERROR(call_f({one}, {{"d", one}}), "argument 'd'; the arguments are a, b, c");
  EXPECT_ERROR(call_f({one}, {{"a", one}}), "argument 'a' is given more than once");
  EXPECT_ERROR(call_f({one}, {{"c", one}, {"c", one}}), "argument 'c' is given more than once");
  EXPECT_ERROR(call_f({one, Value()}), "test.op: argument 'b' must be an integer, but got None");
}

TEST(ByName, WidensNumbersButNeverNarrowsThem) {
  EXPECT_EQ(pass<double>({"x", ValueType::floating}, number(2)), "2.0");
  EXPECT_EQ(pass<bool>({"x", ValueType::boolean}, number(1)), "true");
  EXPECT_EQ(pass<bool>({"x", ValueType::boolean}, number(0)), "false");
  EXPECT_EQ(pass<Scalar>({"x", ValueType::scalar}, number(2)), "2");
  EXPECT_ERROR(pass<bool>({"x", ValueType::boolean}, number(2)), "must be a bool, but got 2");
  EXPECT_ERROR(pass<std::int64_t>({"x", ValueType::integer}, number(2.0)), "but got 2.0");
  EXPECT_ERROR(pass<double>({"x", ValueType::floating}, number(Complex<double>{0, 1})), "real");
}

TEST(ByName, WrapsANumberThatIsNotWritten) {
  const Parameter input{"x", ValueType::tensor};
  const auto is_wrapped = [](const Arguments& arguments) {
    return List{show(arguments.get<Tensor>(0).is_wrapped_number())};
  };
  EXPECT_EQ(call({&input, 1}, is_wrapped, {number(2)}), "true");
  EXPECT_EQ(pass<Tensor>(input, number(2)), "2 i64[] on cpu");
  EXPECT_ERROR(pass<Tensor>(input, Tensor()), "must be a tensor, but got None");
  EXPECT_ERROR(
      pass<Tensor>({.name = "x", .type = ValueType::tensor, .is_written = true}, number(2)),
      "must be a tensor, but got 2");
  EXPECT_EQ(pass<std::optional<Tensor>>(
                {.name = "x", .type = ValueType::tensor, .is_optional = true}, Tensor()),
            "None");
}

TEST(ByName, ReadsATensorForANumber) {
  const Tensor seven = from_vector<int>({7}, {1});
  EXPECT_EQ(pass<Scalar>({"x", ValueType::scalar}, seven), "7");
  EXPECT_ERROR(pass<Scalar>({"x", ValueType::scalar}, test::iota({2})), "a tensor of i32[2]");
  Parameter axis{"x", ValueType::integer};
  EXPECT_ERROR(pass<std::int64_t>(axis, seven), "must be an integer");
  axis.accepts_tensor = true;
  EXPECT_EQ(pass<std::int64_t>(axis, seven), "7");
  axis.is_list = true;
  EXPECT_EQ(pass<Dims>(axis, test::iota({3})), "[0, 1, 2]");
  EXPECT_EQ(pass<Dims>(axis, List{seven, number(1)}), "[7, 1]");
  EXPECT_ERROR(pass<Dims>(axis, test::iota({2, 2})), "must be a list");
  EXPECT_ERROR(pass<Dims>(axis, from_vector<float>({0.5F}, {1})), "but got 0.5");
}

TEST(ByName, RepeatsOneIntegerForAListOfFixedSize) {
  const Parameter pair{"x", ValueType::integer, true, 2};
  EXPECT_EQ(pass<Dims>(pair, number(3)), "[3, 3]");
  EXPECT_EQ(pass<Dims>(pair, List{number(3)}), "[3, 3]");
  EXPECT_EQ(pass<Dims>(pair, List{number(3), number(4)}), "[3, 4]");
  EXPECT_EQ(pass<Dims>(pair, List{}), "[]");
  EXPECT_EQ(pass<Dims>({"x", ValueType::integer, true, 1}, number(3)), "[3]");
  EXPECT_ERROR(pass<Dims>({"x", ValueType::integer, true}, number(3)), "'x' must be a list");
  EXPECT_ERROR(pass<Dims>(pair, List{number(3), number(0.5)}), "element 1 of argument 'x'");
}

TEST(ByName, ReadsListsOfEveryType) {
  const List numbers{number(1), number(0)};
  EXPECT_EQ(pass<std::vector<double>>({"x", ValueType::floating, true}, numbers), "1.0;0.0;");
  EXPECT_EQ(pass<std::vector<bool>>({"x", ValueType::boolean, true}, numbers), "true;false;");
  EXPECT_EQ(pass<std::vector<Scalar>>({"x", ValueType::scalar, true}, numbers), "1;0;");
  const Parameter tensors{"x", ValueType::tensor, true};
  EXPECT_EQ(pass<std::vector<Tensor>>(tensors, List{test::iota({})}), "0 i32[] on cpu;");
  EXPECT_ERROR(pass<std::vector<Tensor>>(tensors, numbers), "element 0 of argument 'x'");
}

TEST(ByName, ParsesDevicesAndDTypes) {
  EXPECT_EQ(pass<Device>({"x", ValueType::device}, std::string("cuda:1")), "cuda:1");
  EXPECT_EQ(pass<DType>({"x", ValueType::dtype}, std::string("float16")), "f16");
  EXPECT_EQ(pass<MemoryFormat>({"x", ValueType::memory_format}, MemoryFormat::preserve),
            "preserve");
  EXPECT_ERROR(pass<Device>({"x", ValueType::device}, std::string("tpu")),
               "must be a device, but got the string \"tpu\"");
  EXPECT_ERROR(pass<std::string>({"x", ValueType::string}, DType::f32), "got the dtype f32");
}

TEST(ByName, FindsAndCallsTheGeneratedOperators) {
  for (const Operator* op : operators()) EXPECT_EQ(find_operator(op->name), op) << op->name;
  for (const char* name : {"", "aten.add", "zzz"}) EXPECT_EQ(find_operator(name), nullptr) << name;
  const Operator* add = find_operator("aten.add.Tensor");
  ASSERT_NE(add, nullptr);
  const List arguments{test::iota({3}), number(2)};
  EXPECT_EQ(to_string(std::get<Tensor>(add->call(arguments, {{"alpha", number(3)}}).at(0))),
            "[6, 7, 8] i32[3] on cpu");
}

}  // namespace
}  // namespace ops
