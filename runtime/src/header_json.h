#pragma once

#include <string>
#include <string_view>

#include "header_cursor.h"

// The JSON of a safetensors header. Its layout is known, so it is read in place, into no tree.
namespace ops::detail {

bool is_utf8(std::string_view text);

/// `text`, which is UTF-8, as a JSON string.
std::string json_quoted(std::string_view text);

std::string json_string(HeaderCursor& cursor);

/// Calls `read_item()` at each item of an array.
template <class Reader>
void json_array(HeaderCursor& cursor, const Reader& read_item) {
  cursor.expect("[");
  if (cursor.take("]")) return;
  do {
    read_item();
  } while (cursor.take(","));
  cursor.expect("]");
}

/// Calls `read_value(key)` at each value of an object.
template <class Reader>
void json_object(HeaderCursor& cursor, const Reader& read_value) {
  cursor.expect("{");
  if (cursor.take("}")) return;
  do {
    const std::string key = json_string(cursor);
    cursor.expect(":");
    read_value(key);
  } while (cursor.take(","));
  cursor.expect("}");
}

/// Moves past a value of any kind, which is inside `depth` arrays and objects.
void skip_json(HeaderCursor& cursor, int depth);

}  // namespace ops::detail
