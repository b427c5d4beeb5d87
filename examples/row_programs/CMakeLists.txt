ops_add_library(fused SPECS specs/fused/rows.yaml LINK ops::shared)

add_executable(row_programs main.cpp)
target_link_libraries(row_programs PRIVATE fused)

add_test(NAME examples.row_programs COMMAND row_programs)
set_tests_properties(examples.row_programs PROPERTIES PASS_REGULAR_EXPRESSION
  "^normed: 0.20 2.80 1.00 -2.00\nstream: 1.00 7.00 3.00 -3.00\nattention: 1.00 0.00 0.95 0.05\n")
