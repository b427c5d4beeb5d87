set(driver none)
if(OPS_WITH_CUDA)
  set(driver cuda)
endif()
ops_glob_sources(sources src/*.cpp src/driver/${driver}*.cpp)
list(APPEND sources ${PLACEHOLDER})  # TEMPORARY
add_library(ops_runtime OBJECT ${sources})
target_include_directories(ops_runtime PRIVATE src)
target_link_libraries(ops_runtime PRIVATE ops_build)
