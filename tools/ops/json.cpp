#include "tools/ops/json.h"

#include <array>
#include <charconv>

#include "tools/ops/text.h"

namespace ops::command::json {
namespace {

std::string join(const std::vector<std::string>& items, std::string_view separator) {
  std::string text;
  for (const std::string& item : items) {
    if (!text.empty()) text += separator;
    text += item;
  }
  return text;
}

}  // namespace

std::string string(std::string_view text) {
  constexpr std::string_view kHex = "0123456789abcdef";
  std::string result = "\"";
  for (const char c : to_utf8(text)) {
    if (static_cast<unsigned char>(c) < ' ') {
      result += {'\\', 'u', '0', '0', kHex[c / 16], kHex[c % 16]};
    } else {
      if (c == '"' || c == '\\') result += '\\';
      result += c;
    }
  }
  return result + '"';
}

std::string boolean(bool value) { return value ? "true" : "false"; }

std::string real(double value) {
  std::array<char, 32> digits{};
  const std::string text(digits.begin(), std::to_chars(digits.begin(), digits.end(), value).ptr);
  return text.find_first_of(".e") == std::string::npos ? text + ".0" : text;
}

std::string array(const std::vector<std::string>& items, std::string_view separator) {
  return '[' + join(items, separator) + ']';
}

std::string object(const Members& members, std::string_view separator) {
  std::vector<std::string> items;
  items.reserve(members.size());
  for (const auto& [key, value] : members) items.push_back(string(key) + ": " + value);
  return '{' + join(items, separator) + '}';
}

}  // namespace ops::command::json
