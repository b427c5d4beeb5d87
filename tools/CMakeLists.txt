ops_glob_sources(sources ops/*.cpp)
list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
add_library(ops_command_parts OBJECT ${sources})
target_include_directories(ops_command_parts PUBLIC "${PROJECT_SOURCE_DIR}")
target_link_libraries(ops_command_parts PUBLIC ops_build ops::shared ${CMAKE_DL_LIBS})
ops_precompile(ops_command_parts filesystem)

add_executable(ops_command ops/main.cpp)
set_target_properties(ops_command PROPERTIES OUTPUT_NAME ops)
target_link_libraries(ops_command PRIVATE ops_command_parts)

ops_stage(ops_python TO "${PROJECT_BINARY_DIR}/python/libops"
          FROM "${CMAKE_CURRENT_SOURCE_DIR}/python/libops" MATCHING "*.py")
add_dependencies(ops_python ops_shared)

if(OPS_BUILD_TESTS)
  add_subdirectory(host_cost)
endif()
add_subdirectory(torch)
