find_package(GTest QUIET)
# Static where it can be, so that the test programs run on a machine without it.
find_library(OPS_YAML_CPP_LIBRARY NAMES libyaml-cpp.a yaml-cpp)
find_path(OPS_YAML_CPP_INCLUDE yaml-cpp/yaml.h)
if(NOT GTest_FOUND OR NOT OPS_YAML_CPP_LIBRARY OR NOT OPS_YAML_CPP_INCLUDE)
  message(STATUS "libops: not building the tests, which need GoogleTest and yaml-cpp; "
                 "scripts/test installs them")
  add_test(NAME tests_need_googletest_and_yaml_cpp COMMAND false)
  return()
endif()

set(skipped_status 77)
file(RELATIVE_PATH root_from_programs "${CMAKE_RUNTIME_OUTPUT_DIRECTORY}" "${PROJECT_SOURCE_DIR}")

add_library(test_support STATIC support/main.cpp support/source_root.cpp)
set_target_properties(test_support PROPERTIES ARCHIVE_OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}")
target_compile_definitions(test_support PRIVATE
  OPS_SKIPPED_STATUS=${skipped_status} OPS_ROOT_FROM_PROGRAMS="${root_from_programs}")
target_include_directories(test_support PUBLIC "${PROJECT_SOURCE_DIR}")
target_include_directories(test_support SYSTEM PUBLIC "${OPS_YAML_CPP_INCLUDE}")
# Optimising tests costs more time than it saves.
target_compile_options(test_support INTERFACE $<$<COMPILE_LANGUAGE:CXX>:-O1>)
target_link_libraries(test_support PUBLIC ops_options GTest::gtest "${OPS_YAML_CPP_LIBRARY}")

# ops_add_tests(<program> [PREFIX <for ctest's names>] SOURCES <file>... LIBRARIES <target>...)
function(ops_add_tests program)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "PREFIX" "SOURCES;LIBRARIES")
  add_executable(${program} ${arg_SOURCES})
  target_link_libraries(${program} PRIVATE test_support ${arg_LIBRARIES})
  ops_precompile(${program} gtest/gtest.h random)
  set(script "${CMAKE_CURRENT_BINARY_DIR}/${program}.cmake")
  file(GENERATE OUTPUT "${script}" CONTENT "include(\"${PROJECT_SOURCE_DIR}/cmake/discover_tests.cmake\")
ops_discover_tests(\"$<TARGET_FILE:${program}>\" \"${arg_PREFIX}\" ${skipped_status})\n")
  set_property(DIRECTORY APPEND PROPERTY TEST_INCLUDE_FILES "${script}")
endfunction()

set(library ops_build ops::shared $<TARGET_NAME_IF_EXISTS:CUDA::cudart_static>)

ops_glob_sources(sources runtime/*.cpp runtime/*.cu)
ops_add_tests(runtime_tests PREFIX runtime. SOURCES ${sources} LIBRARIES ${library})

ops_glob_sources(sources skeletons/*.cpp skeletons/*.cu)
ops_add_tests(skeleton_tests PREFIX skeletons. SOURCES ${sources} LIBRARIES ${library})

ops_glob_sources(sources harness/*.cpp)
get_target_property(generated_tests ops_operators OPS_TEST_SOURCES)
ops_add_tests(operator_tests SOURCES ${sources} ${generated_tests} LIBRARIES ${library})

ops_glob_sources(sources tools/*.cpp)
ops_add_tests(command_tests PREFIX command. SOURCES ${sources} LIBRARIES ops_command_parts)

add_subdirectory(emulator)
