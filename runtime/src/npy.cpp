// A file is the magic, a version in 2 bytes, the header's length in 2 (version 1) or 4, the header
// as a Python dictionary, and the elements.
#include "ops/runtime/npy.h"

#include <algorithm>
#include <cstring>

#include "file_elements.h"
#include "header_cursor.h"
#include "ops/runtime/detail/geometry.h"

namespace ops {
namespace {

using detail::describe;
using detail::fail;
using detail::fail_in;
using detail::HeaderCursor;

constexpr std::string_view kMagic = "\x93NUMPY";
constexpr std::size_t kLengthStart = kMagic.size() + 2;
/// The most that version 1 can have. Only records, which are refused, need more.
constexpr std::uint32_t kMaxHeaderBytes = 65535;
constexpr std::size_t kDataAlignment = 64;

/// NumPy's kind and size, such as "f4". Empty for a dtype that it lacks.
std::string code_of(DType dtype) {
  if (dtype == DType::bf16 || dtype == DType::c32) return "";
  const char* kind = "i";
  if (dtype == DType::b8) kind = "b";
  if (dtype == DType::u8) kind = "u";
  if (is_floating(dtype)) kind = "f";
  if (is_complex(dtype)) kind = "c";
  return kind + describe(size_of(dtype));
}

Dims reversed(Dims values) {
  std::ranges::reverse(values);
  return values;
}

struct Header {
  std::optional<std::string> descr;
  std::optional<bool> fortran_order;
  std::optional<Dims> shape;
};

std::string python_string(HeaderCursor& cursor) {
  if (!cursor.is_next("'") && !cursor.is_next("\"")) cursor.fail_expecting("a string");
  const char quote = cursor.character();
  std::string text;
  for (char next = cursor.character(); next != quote; next = cursor.character()) text += next;
  return text;
}

/// Calls `read_item()` at each item. The last one may have a comma too.
template <class Reader>
void python_items(HeaderCursor& cursor, const char* open, const char* close,
                  const Reader& read_item) {
  cursor.expect(open);
  while (!cursor.is_next(close)) {
    read_item();
    if (!cursor.take(",")) break;
  }
  cursor.expect(close);
}

Header parse_header(const std::string& path, const std::string& text) {
  HeaderCursor cursor(path, text);
  Header header;
  python_items(cursor, "{", "}", [&] {
    const std::string key = python_string(cursor);
    cursor.expect(":");
    if (key == "descr" && !header.descr) {
      if (cursor.is_next("["))
        fail_in(path, "the array has a structured dtype, which libops lacks");
      header.descr = python_string(cursor);
    } else if (key == "fortran_order" && !header.fortran_order) {
      header.fortran_order = cursor.take("True");
      if (!*header.fortran_order && !cursor.take("False")) cursor.fail_expecting("True or False");
    } else if (key == "shape" && !header.shape) {
      header.shape = Dims();
      python_items(cursor, "(", ")", [&] {
        cursor.append_number(*header.shape);
        cursor.take("L");  // As Python 2 wrote them.
      });
    } else {
      fail_in(path, "the header has an unknown or repeated key, ", detail::quoted_text(key));
    }
  });
  cursor.expect_end();
  if (!header.descr || !header.fortran_order || !header.shape) {
    fail_in(path, "the header lacks one of 'descr', 'fortran_order' and 'shape'");
  }
  return header;
}

DType dtype_of_descr(const std::string& path, std::string_view descr) {
  const std::string_view code = descr.substr(descr.find_first_of("<>|=") == 0 ? 1 : 0);
  for (int number = 0; number < kDTypeCount && !code.empty(); ++number) {
    if (code == code_of(static_cast<DType>(number))) return static_cast<DType>(number);
  }
  fail_in(path, "the array has the dtype ", detail::quoted_text(descr), ", which libops lacks");
}

/// Gives the header's text, and moves `data_start` past it.
std::string read_header(const detail::InputFile& file, std::uint64_t& data_start) {
  const std::string start = file.read_text(0, kLengthStart, "the format's name");
  if (!start.starts_with(kMagic)) {
    fail_in(file.path(), "this is not a .npy file",
            start.starts_with("PK") ? ": it is an archive, such as .npz" : "");
  }
  const int major = static_cast<unsigned char>(start[kMagic.size()]);
  const int minor = static_cast<unsigned char>(start[kMagic.size() + 1]);
  if (major < 1 || major > 3 || minor != 0) {
    fail_in(file.path(), "the format's version is ", major, ".", minor, ", not 1.0, 2.0 or 3.0");
  }
  const std::string length =
      file.read_text(kLengthStart, major == 1 ? 2 : 4, "the header's length");
  std::uint32_t bytes = 0;
  std::memcpy(&bytes, length.data(), length.size());
  if (bytes > kMaxHeaderBytes) {
    fail_in(file.path(), "the header has ", bytes, " bytes, and the limit is ", kMaxHeaderBytes);
  }
  data_start = kLengthStart + length.size() + bytes;
  return file.read_text(data_start - bytes, bytes, "the header");
}

/// Everything before the elements, in version 1.
std::string preamble_of(const Tensor& tensor, bool fortran_order) {
  std::string sizes;
  for (const std::int64_t size : tensor.shape()) sizes += describe(size) + ", ";
  std::string header = std::string("{'descr': '") + (size_of(tensor.dtype()) == 1 ? '|' : '<') +
                       code_of(tensor.dtype()) +
                       "', 'fortran_order': " + (fortran_order ? "True" : "False") +
                       ", 'shape': (" + sizes + ")}";
  while ((kLengthStart + 2 + header.size() + 1) % kDataAlignment != 0) header += ' ';
  header += '\n';
  return std::string(kMagic) + '\1' + '\0' + static_cast<char>(header.size() % 256) +
         static_cast<char>(header.size() / 256) + header;
}

}  // namespace

Tensor load_npy(const std::string& path, Device device) {
  const detail::OperatorScope scope("load_npy");
  const detail::InputFile file(path);
  std::uint64_t data_start = 0;
  const Header header = parse_header(path, read_header(file, data_start));
  const DType dtype = dtype_of_descr(path, *header.descr);
  const Dims& shape = *header.shape;

  const auto bytes = detail::bytes_of(shape, 8 * size_of(dtype));
  if (!bytes) fail_in(path, "shape ", shape, " has too many elements");
  if (const std::uint64_t present = file.size() - data_start; *bytes != present) {
    fail_in(path, *bytes > present ? "the file is truncated: " : "the file is too long: ", dtype,
            " of shape ", shape, " takes ", *bytes, " bytes of data, but it has ", present);
  }
  const Dims strides = *header.fortran_order ? reversed(detail::dense_strides(reversed(shape)))
                                             : detail::dense_strides(shape);
  Tensor tensor = Tensor::allocate(shape, strides, dtype, device);
  detail::read_elements(file, data_start, tensor,
                        header.descr->starts_with('>') ? std::endian::big : std::endian::little);
  return tensor;
}

void save_npy(const std::string& path, const Tensor& tensor) {
  const detail::OperatorScope scope("save_npy");
  if (!tensor.defined()) fail("the tensor is undefined");
  if (tensor.device().is_meta()) fail("a meta tensor has no values");
  if (code_of(tensor.dtype()).empty()) {
    fail("NumPy lacks ", tensor.dtype(), ": convert the tensor first");
  }
  const Tensor transposed =
      tensor.as_strided(reversed(tensor.shape()), reversed(tensor.strides()), tensor.offset());
  const bool fortran_order = !tensor.is_contiguous() && transposed.is_contiguous();
  const std::string preamble = preamble_of(tensor, fortran_order);

  detail::OutputFile file(path);
  file.write(preamble.data(), preamble.size());
  detail::write_elements(file, fortran_order ? transposed : tensor);
  file.commit();
}

}  // namespace ops
