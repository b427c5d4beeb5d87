#include "header_cursor.h"

#include <algorithm>
#include <charconv>

#include "file.h"

namespace ops::detail {

std::string quoted_text(std::string_view text) {
  constexpr std::size_t kLongest = 120;
  std::string shown(text.substr(0, kLongest));
  std::ranges::replace_if(
      shown, [](unsigned char code) { return code < 0x20 || code >= 0x7f; }, '?');
  return "'" + shown + (text.size() > kLongest ? "...'" : "'");
}

bool HeaderCursor::is_next(std::string_view token) {
  skip_space();
  return text_.substr(position_).starts_with(token);
}

bool HeaderCursor::take(std::string_view token) {
  if (!is_next(token)) return false;
  position_ += token.size();
  return true;
}

void HeaderCursor::expect(std::string_view token) {
  if (!take(token)) fail_expecting(quoted_text(token));
}

void HeaderCursor::expect_end() {
  skip_space();
  if (position_ != text_.size()) fail_expecting("its end");
}

std::int64_t HeaderCursor::whole_number() {
  skip_space();
  const std::string_view rest = text_.substr(position_);
  std::int64_t number = 0;
  const auto [end, error] = std::from_chars(rest.begin(), rest.end(), number);
  if (error != std::errc{} || rest.starts_with('-')) fail_expecting("a whole number below 2^63");
  position_ += static_cast<std::size_t>(end - rest.begin());
  return number;
}

void HeaderCursor::append_number(Dims& numbers) {
  if (numbers.size() == kMaxRank) fail_expecting("at most " + describe(kMaxRank) + " dimensions");
  numbers.push_back(whole_number());
}

char HeaderCursor::character() {
  if (position_ == text_.size()) fail_expecting("more text");
  return text_[position_++];
}

bool HeaderCursor::skip_any(std::string_view characters) {
  const std::size_t start = position_;
  position_ = std::min(text_.find_first_not_of(characters, start), text_.size());
  return position_ != start;
}

void HeaderCursor::fail_expecting(const std::string& what) const {
  constexpr std::size_t kShown = 24;
  const std::string_view rest = text_.substr(position_, kShown);
  fail_in(path_, "the header is malformed: at its byte ", position_, ", expected ", what,
          ", but found ", rest.empty() ? "its end" : quoted_text(rest));
}

}  // namespace ops::detail
