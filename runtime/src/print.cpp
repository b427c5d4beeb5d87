#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <ostream>

#include "host_read.h"
#include "ops/runtime/detail/fail.h"
#include "ops/runtime/tensor.h"

namespace ops {
namespace {

/// A tensor with more elements shows only the ends of its long axes.
constexpr std::int64_t kMostInFull = 1000;
constexpr std::int64_t kEdge = 3;
/// Where even those would be more than this, outer axes show only their first index.
constexpr std::int64_t kMostInSummary = 1296;

/// The indices of one axis that are printed: its first `head` and its last `tail`.
struct Shown {
  std::int64_t head;
  std::int64_t tail;
  bool has_gap;
};

std::vector<Shown> choose_shown(const Tensor& tensor) {
  std::vector<Shown> shown(tensor.shape().size());
  std::int64_t count = 1;
  for (std::size_t axis = shown.size(); axis-- > 0;) {
    const std::int64_t size = tensor.shape()[axis];
    const bool whole = tensor.numel() <= kMostInFull || size <= 2 * kEdge;
    shown[axis] = whole ? Shown{size, 0, false} : Shown{kEdge, kEdge, true};
    if (count * (shown[axis].head + shown[axis].tail) > kMostInSummary) shown[axis] = {1, 0, true};
    count *= shown[axis].head + shown[axis].tail;
  }
  return shown;
}

/// The shortest text that reads back as the same float; a half type's fraction gets four digits.
std::string format_real(double value, DType dtype) {
  if (dtype == DType::f64 || dtype == DType::c128 || !std::isfinite(value)) {
    return detail::format_double(value);
  }
  std::array<char, 32> text{};
  const auto single = static_cast<float>(value);
  const auto written =
      dtype == DType::f32 || dtype == DType::c64 || value == std::trunc(value)
          ? std::to_chars(text.begin(), text.end(), single)
          : std::to_chars(text.begin(), text.end(), single, std::chars_format::general, 4);
  std::from_chars(text.begin(), written.ptr, value);
  return detail::format_double(value);
}

std::string format_element(const Scalar& value, DType dtype) {
  if (!value.is_floating() && !value.is_complex()) return to_string(value);
  const auto [real, imag] = value.to<Complex<double>>();
  if (value.is_floating()) return format_real(real, dtype);
  return format_real(real, dtype) + (std::signbit(imag) ? "-" : "+") +
         format_real(std::abs(imag), dtype) + "j";
}

/// The shown elements in row-major order, padded to one width.
std::vector<std::string> read_cells(const Tensor& tensor, const std::vector<Shown>& shown) {
  Dims shape;
  Dims strides;
  std::size_t count = 1;
  for (std::size_t axis = 0; axis < shown.size(); ++axis) {
    const auto [head, tail, has_gap] = shown[axis];
    if (tail != 0) {
      // An axis of its own steps from the head to the tail.
      shape.push_back(2);
      strides.push_back((tensor.shape()[axis] - tail) * tensor.strides()[axis]);
    }
    shape.push_back(head);
    strides.push_back(tensor.strides()[axis]);
    count *= static_cast<std::size_t>(head + tail);
  }
  const DType dtype = tensor.dtype();
  const auto size = static_cast<std::size_t>(size_of(dtype));
  std::vector<char> elements(count * size);
  detail::read_elements(tensor, shape, strides, elements.data(), dtype);

  std::vector<std::string> cells(count);
  std::size_t width = 0;
  for (std::size_t i = 0; i < count; ++i) {
    cells[i] = format_element(Scalar::load(dtype, &elements[i * size]), dtype);
    width = std::max(width, cells[i].size());
  }
  for (std::string& cell : cells) cell.insert(0, width - cell.size(), ' ');
  return cells;
}

void append_nested(std::string& text, const std::vector<Shown>& shown, std::size_t axis,
                   const std::string*& cell) {
  if (axis == shown.size()) {
    text += *cell++;
    return;
  }
  const std::size_t inner_axes = shown.size() - axis - 1;
  const std::string separator =
      inner_axes == 0 ? ", " : (inner_axes == 1 ? ",\n" : ",\n\n") + std::string(axis + 1, ' ');
  const auto [head, tail, has_gap] = shown[axis];
  text += '[';
  for (std::int64_t i = 0; i < head + tail; ++i) {
    if (i != 0) text += separator;
    append_nested(text, shown, axis + 1, cell);
    if (has_gap && i + 1 == head) text += separator + "...";
  }
  text += ']';
}

std::string format_values(const Tensor& tensor) {
  if (tensor.numel() == 0) return "[]";
  if (tensor.device().is_meta()) return "...";
  const std::vector<Shown> shown = choose_shown(tensor);
  const std::vector<std::string> cells = read_cells(tensor, shown);
  const std::string* cell = cells.data();
  std::string text;
  append_nested(text, shown, 0, cell);
  return text;
}

}  // namespace

std::string to_string(const Tensor& tensor) {
  if (!tensor.defined()) return "undefined";
  return format_values(tensor) + " " + to_string(tensor.dtype()) + to_string(tensor.shape()) +
         " on " + to_string(tensor.device());
}

std::ostream& operator<<(std::ostream& stream, const Tensor& tensor) {
  return stream << to_string(tensor);
}

}  // namespace ops
