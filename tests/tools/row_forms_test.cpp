#include <gtest/gtest.h>

#include "tests/support/source_root.h"
#include "tools/ops/text.h"
#include "tools/ops/workload.h"

namespace ops::command {
namespace {

using Lines = std::vector<std::string>;

/// "line operator model" for each row, and a "!" after an unreadable one. An `@` in the text stands
/// for good arguments.
Lines outline(std::string text) {
  for (std::size_t at = text.find('@'); at != std::string::npos; at = text.find('@')) {
    text.replace(at, 1, "((T([2, 3], f16), [1]), {})");
  }
  Lines lines;
  for (const Row& row : parse_rows(text, "dir/net.txt")) {
    lines.push_back(std::to_string(row.line) + ' ' + row.op + ' ' + row.model +
                    (row.problem.empty() ? "" : "!"));
  }
  return lines;
}

std::string fixture(const char* name) {
  return read_text(test::source_root() / "tests/tools/fixtures" / name);
}

TEST(RowForms, SavedPages) {
  EXPECT_EQ(outline(fixture("page_table.txt")),
            (Lines{"4 aten.mean.dim TIMM/tinynet_a", "5 aten.mean.dim TIMM/convnext_base",
                   "6 aten.convolution_backward.default TorchBench/mobilenet_v2"}));
  EXPECT_EQ(outline(fixture("page_three_lines.txt")),
            (Lines{"22 aten.cat.default TIMM/tf_mixnet_l",
                   "25 aten.cat.default TIMM/res2net101_26w_4s"}));
}

TEST(RowForms, PagesPastedOneAfterAnother) {
  const std::string table = fixture("page_table.txt");
  const Lines lines = outline(table + fixture("page_three_lines.txt") + table);
  EXPECT_EQ(lines.size(), 8U);
  for (const std::string& line : lines) EXPECT_FALSE(line.ends_with('!')) << line;
}

TEST(RowForms, TraceGivesCountsAndTheFileNamesTheModel) {
  const std::vector<Row> rows = parse_rows(fixture("trace.txt"), "traces/net.txt");
  ASSERT_EQ(rows.size(), 6U);
  EXPECT_EQ(rows[0].op, "aten.add.Tensor");
  EXPECT_EQ(rows[0].count, 12);
  EXPECT_EQ(rows[0].model, "net");
  EXPECT_EQ(rows[5].op, "aten.var_mean.correction");
  for (const Row& row : rows) EXPECT_EQ(row.problem, "");
}

TEST(RowForms, TablesWithAnySeparatorAndOrder) {
  for (const char* line :
       {"| aten.sum.x | m | @ |", "aten.sum.x\tm\t@", "aten.sum.x,m,\"@\"", "7;@;m;aten.sum.x;;",
        R"("torch.ops.aten.sum.x","m","@")", "aten::sum.x | m | @"}) {
    EXPECT_EQ(outline(line), Lines{"1 aten.sum.x m"}) << line;
  }
  EXPECT_EQ(outline("mine.twice | @"), Lines{"1 mine.twice "});
}

TEST(RowForms, TitlesCommentsAndBlankLinesAreNotRows) {
  EXPECT_EQ(outline("Rows of aten.sum.x\nsum.txt\n\n# aten.a | m | @\naten.b\n\nv1.5\n \n@\n"),
            Lines{"9 aten.b v1.5"});
}

TEST(RowForms, BrokenTableRowsAreKept) {
  EXPECT_EQ(outline("aten.a | m | ((T([2\naten.b | m | oops\naten.c | m\n | m | @\naten.d | m | @"),
            (Lines{"1 aten.a m!", "2 aten.b m!", "3 aten.c m!", "4  m!", "5 aten.d m"}));
}

TEST(RowForms, BrokenThreeLineRowsAreKept) {
  EXPECT_EQ(outline("aten.a\nm\naten.b\nm\noops\nm\n@\naten.c\n@\naten.d\n"),
            (Lines{"1 aten.a m!", "5 aten.b m!", "7  !", "9 aten.c ", "10 aten.d !"}));
}

TEST(RowForms, BrokenTraceRowsAreKept) {
  EXPECT_EQ(outline("cnt: 1, @\nOperator: aten.a\ncnt: x, @\noops\n@\ncnt: 2, @"),
            (Lines{"1  net!", "3 aten.a net!", "4 aten.a net!", "5 aten.a net!", "6 aten.a net"}));
}

TEST(RowForms, RowsUnderABrokenHeadingDoNotGoToThePreviousOperator) {
  EXPECT_EQ(outline("Operator: aten.a\nOperater: aten.b\ncnt: 1, @\nOperator: aten.c\ncnt: 1, @"),
            (Lines{"2  net!", "3  net!", "5 aten.c net"}));
}

}  // namespace
}  // namespace ops::command
