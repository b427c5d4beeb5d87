# Built as a user would: one command, the staged headers and the static library.
set(source "${CMAKE_CURRENT_SOURCE_DIR}/first_program/main.cpp")
set(program "${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/first_program")
add_custom_command(
  OUTPUT "${program}"
  COMMAND "${CMAKE_CXX_COMPILER}" -std=c++20 "-I${PROJECT_BINARY_DIR}/include" "${source}"
          $<TARGET_FILE:ops_static> -o "${program}"
  DEPENDS "${source}" ops_static ops_headers
  COMMENT "Building examples/first_program"
  VERBATIM)
add_custom_target(first_program ALL DEPENDS "${program}")

add_test(NAME examples.first_program COMMAND "${program}")
set_tests_properties(examples.first_program PROPERTIES
  PASS_REGULAR_EXPRESSION "^row means: 1 3\n")

add_subdirectory(resnet)
add_subdirectory(train)
if(OPS_PYTHON)
  add_subdirectory(gpt2)
  add_subdirectory(row_programs)
endif()
