#include "tools/ops/literal.h"

#include <algorithm>
#include <array>
#include <cctype>
#include <charconv>

#include "tools/ops/text.h"

namespace ops::command {
namespace {

constexpr std::array<std::string_view, 7> kLayouts{
    "strided", "sparse_coo", "sparse_csr", "sparse_csc", "sparse_bsr", "sparse_bsc", "jagged"};

constexpr std::array<std::pair<std::string_view, MemoryFormat>, 4> kMemoryFormats{{
    {"contiguous_format", MemoryFormat::contiguous},
    {"preserve_format", MemoryFormat::preserve},
    {"channels_last", MemoryFormat::channels_last},
    {"channels_last_3d", MemoryFormat::channels_last_3d},
}};

bool is_word_character(char c) {
  return std::isalnum(static_cast<unsigned char>(c)) != 0 || c == '_' || c == '.' || c == '-' ||
         c == '+';
}

/// Empty unless all of `word` is a number.
template <class Number>
std::optional<Number> to_number(std::string_view word) {
  Number value{};
  const auto [end, error] = std::from_chars(word.begin(), word.end(), value);
  if (end != word.end() || error == std::errc::invalid_argument) return std::nullopt;
  if (error != std::errc()) throw Error("the number " + excerpt(word) + " is out of range");
  return value;
}

/// What a number or a bare name stands for.
Literal constant(std::string_view word) {
  if (word == "None") return {};
  if (word == "True" || word == "False") return Scalar(word == "True");
  const std::string_view number = without_prefix(word, "+");
  if (const auto integer = to_number<std::int64_t>(number)) return Scalar(*integer);
  if (const auto real = to_number<double>(number)) return Scalar(*real);
  if (const auto dtype = parse_dtype(word)) return *dtype;

  const std::string_view name = without_prefix(word, "torch.");
  if (std::ranges::find(kLayouts, name) != kLayouts.end()) return LayoutLiteral{std::string(name)};
  for (const auto& [spelling, format] : kMemoryFormats) {
    if (name == spelling) return format;
  }
  throw Error(excerpt(word) + " is not a number, a dtype or another known name");
}

/// Traces write a device as `'cuda'` or as `"torch.device('cpu')"`.
Device device_named(std::string_view text) {
  std::string_view name = without_prefix(text, "torch.device('");
  if (name.ends_with("')")) name.remove_suffix(2);
  if (const auto device = parse_device(name)) return *device;
  throw Error("unknown device " + excerpt(text) + "; the devices are cuda, cpu and meta");
}

class Parser {
 public:
  explicit Parser(std::string_view text) : rest_(text) {}

  Call call() {
    Call result;
    expect('(');
    const char close = open_sequence();
    items(close, [&] { result.positional.push_back(value()); });
    expect(',');
    expect('{');
    items('}', [&] { keyword(result); });
    accept(',');
    expect(')');
    if (!trim(rest_).empty()) unexpected("the end of the row");
    return result;
  }

 private:
  [[noreturn]] void unexpected(const std::string& wanted) const {
    const std::string_view found = trim(rest_);
    throw Error("expected " + wanted +
                (found.empty() ? ", but the row ends" : " at " + excerpt(found)));
  }

  bool next_is(char c) {
    rest_ = trim(rest_);
    return rest_.starts_with(c);
  }

  bool accept(char c) {
    if (!next_is(c)) return false;
    rest_.remove_prefix(1);
    return true;
  }

  void expect(char c) {
    if (!accept(c)) unexpected({'\'', c, '\''});
  }

  /// Gives the bracket that closes the list or tuple.
  char open_sequence() {
    if (accept('(')) return ')';
    if (accept('[')) return ']';
    unexpected("'(' or '['");
  }

  /// Reads items with commas between them, up to and including `close`.
  template <class ReadItem>
  void items(char close, const ReadItem& read_item) {
    if (++depth_ > kMaxNesting) {
      throw Error("brackets are nested more than " + std::to_string(kMaxNesting) + " deep");
    }
    while (!accept(close)) {
      read_item();
      if (!accept(',') && !next_is(close)) unexpected(std::string("',' or '") + close + "'");
    }
    --depth_;
  }

  std::string_view word(const char* wanted) {
    rest_ = trim(rest_);
    const std::string_view result(rest_.begin(),
                                  std::ranges::find_if_not(rest_, is_word_character));
    if (result.empty()) unexpected(wanted);
    rest_.remove_prefix(result.size());
    return result;
  }

  bool next_is_string() { return next_is('\'') || next_is('"'); }

  std::string string() {
    if (!next_is_string()) unexpected("a quoted name");
    const std::size_t end = rest_.find(rest_.front(), 1);
    if (end == std::string_view::npos)
      throw Error("the quote at " + excerpt(rest_) + " never ends");
    const std::string_view result = rest_.substr(1, end - 1);
    if (result.find('\\') != std::string_view::npos) {
      throw Error("backslash escapes are not supported, in " + excerpt(result));
    }
    rest_.remove_prefix(end + 1);
    return std::string(result);
  }

  void keyword(Call& call) {
    if (call.keywords.size() == kMaxKeywords) {
      throw Error("the row has more than " + std::to_string(kMaxKeywords) + " keywords");
    }
    std::string name = string();
    for (const auto& earlier : call.keywords) {
      if (earlier.first == name) throw Error("the keyword " + excerpt(name) + " is given twice");
    }
    expect(':');
    Literal literal = value();
    if (const auto* text = std::get_if<std::string>(&literal);
        text != nullptr && name == "device") {
      literal = device_named(*text);
    }
    call.keywords.emplace_back(std::move(name), std::move(literal));
  }

  Literal value() {
    if (next_is_string()) return string();
    if (next_is('(') || next_is('[')) {
      std::vector<Literal> list;
      items(open_sequence(), [&] { list.push_back(value()); });
      return list;
    }
    const std::string_view name = word("a value");
    if (!accept('(')) return constant(name);
    if (name != "T" && name != "torch.device") {
      throw Error("a row cannot call " + excerpt(name) + "; it holds only T(...) and literals");
    }
    Literal result = name == "T" ? Literal(tensor()) : Literal(device_named(string()));
    expect(')');
    return result;
  }

  Dims dims(const char* what) {
    Dims result;
    items(open_sequence(), [&] {
      const std::string_view text = word(what);
      const auto number = to_number<std::int64_t>(text);
      if (!number || *number < 0) {
        throw Error(std::string(what) + " must be an integer of at least 0, not " + excerpt(text));
      }
      result.push_back(*number);
    });
    if (result.size() > kMaxRank) {
      throw Error("a tensor has more than " + std::to_string(kMaxRank) + " dimensions");
    }
    return result;
  }

  /// Skips `name=`, which may be left out.
  void skip_label(std::string_view name) {
    rest_ = trim(rest_);
    if (!rest_.starts_with(name)) return;
    rest_.remove_prefix(name.size());
    expect('=');
  }

  TensorLiteral tensor() {
    const Dims shape = dims("a size");
    if (!accept(',')) unexpected("',' and the tensor's dtype");
    skip_label("dtype");
    const std::string name = next_is_string() ? string() : std::string(word("a dtype"));
    const auto dtype = parse_dtype(name);
    if (!dtype) throw Error("unknown dtype " + excerpt(name));
    if (!accept(',') || next_is(')')) return {shape, *dtype, std::nullopt};

    skip_label("stride");
    if (rest_ = trim(rest_); rest_.starts_with("None")) {
      rest_ = without_prefix(rest_, "None");
      return {shape, *dtype, std::nullopt};
    }
    const Dims strides = dims("a stride");
    if (strides.size() != shape.size()) {
      throw Error("the strides " + to_string(strides) + " do not match the shape " +
                  to_string(shape));
    }
    return {shape, *dtype, strides};
  }

  std::string_view rest_;
  int depth_ = 0;
};

}  // namespace

Call parse_call(std::string_view text) {
  if (text.size() > kMaxCallBytes) {
    throw Error("the row is longer than " + std::to_string(kMaxCallBytes) + " bytes");
  }
  return Parser(text).call();
}

}  // namespace ops::command
