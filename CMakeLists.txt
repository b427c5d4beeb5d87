cmake_minimum_required(VERSION 3.25)
project(ops VERSION 0.1.0 LANGUAGES CXX)

set(OPS_CUDA AUTO CACHE STRING "Build the CUDA kernels: ON, OFF, or AUTO (when nvcc is found)")
set_property(CACHE OPS_CUDA PROPERTY STRINGS AUTO ON OFF)
option(OPS_REGENERATE "Bring generated/ up to date before each build" ${PROJECT_IS_TOP_LEVEL})
option(OPS_BUILD_TOOLS "Build the ops command and the Python package" ${PROJECT_IS_TOP_LEVEL})
option(OPS_BUILD_TESTS "Build the tests and the examples" ${PROJECT_IS_TOP_LEVEL})
option(OPS_WERROR "Treat compiler warnings as errors" OFF)

include(cmake/toolchain.cmake)
include(cmake/ops_add_library.cmake)
include(cmake/stage.cmake)

add_subdirectory(runtime)
add_subdirectory(templates/kernels)

if(OPS_REGENERATE)
  include(cmake/regenerate.cmake)
endif()
ops_add_library(ops_operators GENERATED "${PROJECT_SOURCE_DIR}/generated")

include(cmake/libraries.cmake)

if(OPS_BUILD_TOOLS OR OPS_BUILD_TESTS)
  add_subdirectory(tools)
endif()
if(OPS_BUILD_TESTS)
  enable_testing()
  add_subdirectory(tests)
  add_subdirectory(examples)
endif()
