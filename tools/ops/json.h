#pragma once

#include <string>
#include <string_view>
#include <utility>
#include <vector>

// Each function gives JSON text, and containers take their members as JSON text. yaml-cpp's emitter
// is not used because its escapes and its floats are YAML's.
namespace ops::command::json {

using Members = std::vector<std::pair<std::string, std::string>>;

inline constexpr const char* kNull = "null";

std::string string(std::string_view text);
std::string boolean(bool value);
/// A finite number that reads back exactly, and as a float: `2.0`, never `2`.
std::string real(double value);
std::string array(const std::vector<std::string>& items, std::string_view separator = ", ");
std::string object(const Members& members, std::string_view separator = ", ");

}  // namespace ops::command::json
