# Chooses the compilers, the GPU architecture and the output folders.

if(PROJECT_IS_TOP_LEVEL)
  if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Debug, Release or RelWithDebInfo" FORCE)
  endif()
  set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
  find_program(OPS_CCACHE ccache)
  foreach(language CXX CUDA)
    if(OPS_CCACHE AND NOT DEFINED CMAKE_${language}_COMPILER_LAUNCHER)
      # Without this setting ccache keeps nothing that uses a precompiled header.
      set(CMAKE_${language}_COMPILER_LAUNCHER
          env CCACHE_SLOPPINESS=pch_defines,time_macros "${OPS_CCACHE}")
    endif()
  endforeach()
endif()

set(CMAKE_ARCHIVE_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/lib")
set(CMAKE_LIBRARY_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/lib")
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")
set(CMAKE_BUILD_RPATH_USE_ORIGIN ON)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)

# The architectures of this machine's GPUs, else sm_90. CMake's own `native` fails without a GPU.
function(ops_default_architectures result)
  execute_process(
    COMMAND nvidia-smi --query-gpu=compute_cap --format=csv,noheader
    OUTPUT_VARIABLE listing RESULT_VARIABLE status ERROR_QUIET TIMEOUT 30)
  string(REGEX MATCHALL "[0-9]+\\.[0-9]" capabilities "${listing}")
  if(NOT status EQUAL 0 OR NOT capabilities)
    set(capabilities 9.0)
  endif()
  list(REMOVE_DUPLICATES capabilities)
  list(TRANSFORM capabilities REPLACE "\\.([0-9])" "\\1-real")
  set(${result} "${capabilities}" PARENT_SCOPE)
endfunction()

set(OPS_WITH_CUDA 0)
if(OPS_CUDA)
  ops_find_nvcc(OPS_WITH_CUDA)
  if(NOT OPS_WITH_CUDA AND NOT OPS_CUDA STREQUAL "AUTO")
    message(FATAL_ERROR "OPS_CUDA is ${OPS_CUDA}, but nvcc was not found. Install the CUDA Toolkit "
                        "and put nvcc on PATH, or pass -DOPS_CUDA=OFF for the CPU library.")
  endif()
endif()

if(OPS_WITH_CUDA)
  if(NOT CMAKE_CUDA_ARCHITECTURES AND NOT DEFINED ENV{CUDAARCHS})
    ops_default_architectures(architectures)
    set(CMAKE_CUDA_ARCHITECTURES "${architectures}" CACHE STRING "GPU architectures to build for")
  endif()
  ops_load_cuda_toolkit()
  set_property(GLOBAL PROPERTY OPS_CUDA_VERSION "${CUDAToolkit_VERSION}")
  set_property(GLOBAL PROPERTY OPS_CUDA_ARCHITECTURES "${CMAKE_CUDA_ARCHITECTURES}")
  set(CMAKE_CUDA_STANDARD 20)
  set(CMAKE_CUDA_STANDARD_REQUIRED ON)
  # Targets name the CUDA runtime themselves, whichever compiler links them.
  set(CMAKE_CUDA_RUNTIME_LIBRARY None)
  message(STATUS "libops: CUDA ${CUDAToolkit_VERSION}, architectures ${CMAKE_CUDA_ARCHITECTURES}")
else()
  message(STATUS "libops: building without CUDA, for the cpu and meta devices only")
endif()
find_package(Threads REQUIRED)

ops_define_build_targets("${PROJECT_SOURCE_DIR}/runtime/include")

# The files that match the patterns, without the .cu files in a build that has no CUDA.
function(ops_glob_sources result)
  file(GLOB sources CONFIGURE_DEPENDS ${ARGN})
  if(NOT OPS_WITH_CUDA)
    list(FILTER sources EXCLUDE REGEX "\\.cu$")
  endif()
  set(${result} "${sources}" PARENT_SCOPE)
endfunction()
