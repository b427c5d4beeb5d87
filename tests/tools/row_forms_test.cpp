#include <gtest/gtest.h>

#include <algorithm>

#include "tests/fuzz/mutator.h"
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

TEST(RowForms, ACellMayHoldTheSeparatorsOfOtherFiles) {
  EXPECT_EQ(outline("aten.a;m,n;@\naten.b,m|n,\"@\"\naten.c\tm;n\t@\naten.d  m  @"),
            (Lines{"1 aten.a m,n", "2 aten.b m|n", "3 aten.c m;n", "4 aten.d m"}));
}

TEST(RowForms, AHeaderNamesTheColumns) {
  EXPECT_EQ(outline("\tid\tUsed in model\tArgs\top_name\n0\tx1\tphi.mini\t@\taten.a\n"
                    "1\tx2\t2020\t@\taten.b\naten.c | m | @"),
            (Lines{"2 aten.a phi.mini", "3 aten.b 2020", "4 aten.c m"}));
}

TEST(RowForms, ACountAsSpreadsheetsWriteIt) {
  const auto row = [](const std::string& count) {
    return parse_rows("count;op;model;args\n" + count + ";a.b;m;((), {})", "f").at(0);
  };
  for (const char* count : {"12", "12.0", "1.2E+01"}) EXPECT_EQ(row(count).count, 12) << count;
  EXPECT_EQ(row("").count, 1);
  for (const std::string count : {"1,200", "1.000", "1e-1", "1e99", "-1", "nan"}) {
    EXPECT_EQ(row(count).problem, "the count `" + count + "` is not plain digits");
  }
  EXPECT_EQ(parse_rows("aten.a;m;12;", "f").at(0).problem, "the row has no arguments");
}

TEST(RowForms, JsonRecords) {
  EXPECT_EQ(outline(R"({"args": "@", "file": "aten.txt", "model": "a\/\u00e9", "op": "aten.a"}
["aten.b", null, "m", "@"]
{"title": "Rows"}
{"rows": [
  {"x": [1], "name": "aten.c", "call": "@"},
  {"operator": "mine.d", "args": "@"}]}
aten.e | m | @)"),
            (Lines{"1 aten.a a/\u00e9", "2 aten.b m", "5 aten.c ", "6 mine.d ", "7 aten.e m"}));
}

TEST(RowForms, BrokenJsonRecordsAreKept) {
  EXPECT_EQ(outline("{\"op\": \"aten.a\", \"mo\n{\"op\": \"aten.b\",\n{\"op\": \"aten.c\"}\n"
                    "[\"aten.d\", \"@\"]\n" +
                    std::string(100000, '[')),
            (Lines{"1  !", "2  !", "3 aten.c !", "4 aten.d ", "5  !"}));
}

TEST(RowForms, TwoRowsOnOneLineAreNotTakenForOne) {
  EXPECT_EQ(outline("aten.a | m | @ |aten.b | m | @"), Lines{"1 aten.a m!"});
}

TEST(RowForms, RowsPastTheLimitsAreRefused) {
  std::string keywords;
  for (int i = 0; i < 257; ++i) keywords += "'" + std::to_string(i) + "': 1, ";
  const auto problem = [](const std::string& text) { return parse_rows(text, "f").at(0).problem; };
  EXPECT_EQ(problem("aten.a | ((), {" + keywords + "})"), "the row has more than 256 keywords");
  EXPECT_EQ(problem(std::string(5 << 20, ',')), "the row is longer than 1048576 bytes");
}

TEST(RowForms, DamageSpoilsOnlyItsOwnRows) {
  const std::string call = "(([T([2, 3], f16, stride=(1, 2))], -1e-5, 'a'), {'device': 'cpu'})";
  const Lines samples{"aten.a | m | " + call, "n,op,cnt,args\n1,aten.a,2,\"" + call + '"',
                      "aten.a\nm\n" + call, "Operator: aten.a\ncnt: 2, " + call,
                      R"([{"op": "aten.a", "x": ["\ud83d\ude00"], "args": ")" + call + "\"}]"};
  const Lines words{"(", ")", "[", "{", "\"", "'", ",", "|", "\n", "\\", "\\u", "9e999", "T("};
  test::for_each_seed(5000, [&](std::uint32_t seed) {
    // A header holds until the next one.
    const std::string text =
        test::damaged(samples, words, seed) + "\nop | model | args\naten.z | last | " + call;
    const std::vector<Row> rows = parse_rows(text, "f");
    ASSERT_FALSE(rows.empty()) << "OPS_SEED=" << seed << ": " << text;
    EXPECT_EQ(rows.back().op + rows.back().problem, "aten.z") << "OPS_SEED=" << seed;
    EXPECT_EQ(rows.back().line, std::ranges::count(text, '\n') + 1) << "OPS_SEED=" << seed;
  });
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
