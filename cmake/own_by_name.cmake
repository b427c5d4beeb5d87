# What calls a user's own operators by name: their generated tests, and their Python module. Each
# has a table of just those operators, in place of the one in libops.

function(ops_add_own_table target folder topics)
  list(TRANSFORM topics REPLACE ".+" "${folder}/src/\\0_by_name.cpp")
  ops_compile_operators(${target}_table OBJECT "${folder}"
                        ${topics} "${folder}/src/operator_table.cpp")
  target_link_libraries(${target}_table PUBLIC ${target})
  add_dependencies(${target}_table ${target}_generate)
endfunction()

function(ops_add_own_python_module target)
  add_library(${target}_python MODULE $<TARGET_OBJECTS:${target}_table>)
  set_target_properties(${target}_python PROPERTIES
    OUTPUT_NAME ${target} LINKER_LANGUAGE CXX CUDA_RUNTIME_LIBRARY None)
  target_link_libraries(${target}_python PRIVATE
    "$<LINK_LIBRARY:WHOLE_ARCHIVE,ops::c_interface>" ${target})
  target_link_options(${target}_python PRIVATE LINKER:-Bsymbolic-functions LINKER:--gc-sections
                      LINKER:--exclude-libs,libops.a LINKER:--no-undefined)
endfunction()

function(ops_add_own_tests target folder topics)
  set(skipped_status 77)
  if(NOT TARGET ops_test_harness)
    ops_add_test_harness(${skipped_status})
  endif()
  list(TRANSFORM topics REPLACE ".+" "${folder}/tests/\\0_test.cpp")
  add_executable(${target}_tests ${topics})
  set_target_properties(${target}_tests PROPERTIES CUDA_RUNTIME_LIBRARY None)
  add_dependencies(${target}_tests ${target}_generate)
  target_link_libraries(${target}_tests PRIVATE ops_test_harness ${target}_table)
  add_test(NAME ${target} COMMAND ${target}_tests --gtest_filter=-*/cuda)
  add_test(NAME ${target}.cuda COMMAND ${target}_tests --gtest_filter=*/cuda)
  set_tests_properties(${target} ${target}.cuda PROPERTIES SKIP_RETURN_CODE ${skipped_status})
endfunction()

# From source, so that it fits the project's own GoogleTest.
function(ops_add_test_harness skipped_status)
  if(NOT TARGET GTest::gtest)
    find_package(GTest QUIET)
  endif()
  find_library(OPS_YAML_CPP_LIBRARY NAMES libyaml-cpp.a yaml-cpp)
  find_path(OPS_YAML_CPP_INCLUDE yaml-cpp/yaml.h)
  if(NOT TARGET GTest::gtest OR NOT OPS_YAML_CPP_LIBRARY OR NOT OPS_YAML_CPP_INCLUDE)
    message(FATAL_ERROR "ops_add_library's TESTS need GoogleTest and yaml-cpp "
                        "(on Debian: apt-get install libgtest-dev libyaml-cpp-dev).")
  endif()
  cmake_path(GET CMAKE_CURRENT_FUNCTION_LIST_DIR PARENT_PATH root)
  file(GLOB sources CONFIGURE_DEPENDS "${root}/tests/harness/*.cpp" "${root}/tests/support/*.cpp")
  list(FILTER sources EXCLUDE REGEX "_test\\.cpp$")
  add_library(ops_test_harness STATIC ${sources})
  target_compile_features(ops_test_harness PUBLIC cxx_std_20)
  target_compile_definitions(ops_test_harness PRIVATE
    OPS_SKIPPED_STATUS=${skipped_status} OPS_ROOT_FROM_PROGRAMS=".")
  target_include_directories(ops_test_harness PUBLIC "${root}")
  target_include_directories(ops_test_harness SYSTEM PRIVATE "${OPS_YAML_CPP_INCLUDE}")
  target_link_libraries(ops_test_harness PRIVATE ops_build GTest::gtest "${OPS_YAML_CPP_LIBRARY}")
  # Optimising it costs more time than it saves.
  set_source_files_properties(${sources} PROPERTIES COMPILE_OPTIONS -O0)
endfunction()
