# Chooses the compilers, the GPU architecture and the output folders, and defines `ops_options`:
# the flags and include folders of the project's own sources.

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
  find_program(OPS_NVCC nvcc HINTS ENV CUDA_PATH ENV CUDA_HOME PATHS /usr/local/cuda
               PATH_SUFFIXES bin)
  if(CMAKE_CUDA_COMPILER OR DEFINED ENV{CUDACXX})
    set(OPS_WITH_CUDA 1)
  elseif(OPS_NVCC)
    set(CMAKE_CUDA_COMPILER "${OPS_NVCC}" CACHE FILEPATH "The CUDA compiler" FORCE)
    set(OPS_WITH_CUDA 1)
  elseif(NOT OPS_CUDA STREQUAL "AUTO")
    message(FATAL_ERROR "OPS_CUDA is ${OPS_CUDA}, but nvcc was not found. Install the CUDA Toolkit "
                        "and put nvcc on PATH, or pass -DOPS_CUDA=OFF for the CPU library.")
  endif()
endif()

if(OPS_WITH_CUDA)
  if(NOT CMAKE_CUDA_ARCHITECTURES AND NOT DEFINED ENV{CUDAARCHS})
    ops_default_architectures(architectures)
    set(CMAKE_CUDA_ARCHITECTURES "${architectures}" CACHE STRING "GPU architectures to build for")
  endif()
  enable_language(CUDA)
  # CMake 3.25.1 does not know that nvcc has C++20.
  set(CMAKE_CUDA20_STANDARD_COMPILE_OPTION -std=c++20)
  set(CMAKE_CUDA20_EXTENSION_COMPILE_OPTION -std=c++20)
  set(CMAKE_CUDA_STANDARD 20)
  set(CMAKE_CUDA_STANDARD_REQUIRED ON)
  find_package(CUDAToolkit REQUIRED)
  # Targets name the CUDA runtime themselves, whichever compiler links them.
  set(CMAKE_CUDA_RUNTIME_LIBRARY None)
  message(STATUS "libops: CUDA ${CUDAToolkit_VERSION}, architectures ${CMAKE_CUDA_ARCHITECTURES}")
else()
  message(STATUS "libops: building without CUDA, for the cpu and meta devices only")
endif()
find_package(Threads REQUIRED)

# Integers wrap, and no multiply is fused with an add, so results do not depend on the optimiser.
set(host_flags -fwrapv -ffp-contract=off -fno-semantic-interposition -fvisibility-inlines-hidden
               -ffunction-sections -fdata-sections -Wall -Wextra)
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
  # Two builds of libops.so in one process must not share their inline variables.
  list(APPEND host_flags -fno-gnu-unique)
endif()
set(cuda_flags --expt-relaxed-constexpr)
if(CMAKE_CUDA_COMPILER_VERSION VERSION_GREATER_EQUAL 12.8)
  list(APPEND cuda_flags --compress-mode=size)
endif()
if(OPS_WERROR)
  list(APPEND host_flags -Werror)
  list(APPEND cuda_flags --Werror=all-warnings)
endif()
list(JOIN host_flags "," joined_host_flags)

add_library(ops_options INTERFACE)
target_compile_options(ops_options INTERFACE
  "$<$<COMPILE_LANGUAGE:CXX>:${host_flags}>"
  "$<$<COMPILE_LANGUAGE:CUDA>:${cuda_flags};-Xcompiler=${joined_host_flags}>")
target_include_directories(ops_options INTERFACE
  "${PROJECT_SOURCE_DIR}/runtime/include" "${PROJECT_SOURCE_DIR}/templates")

# `ops_options`, for sources that are built for the real devices.
add_library(ops_build INTERFACE)
target_link_libraries(ops_build INTERFACE ops_options)
target_compile_definitions(ops_build INTERFACE OPS_WITH_CUDA=${OPS_WITH_CUDA})
if(OPS_WITH_CUDA)
  target_include_directories(ops_build SYSTEM INTERFACE ${CUDAToolkit_INCLUDE_DIRS})
endif()

# The files that match the patterns, without the .cu files in a build that has no CUDA.
function(ops_glob_sources result)
  file(GLOB sources CONFIGURE_DEPENDS ${ARGN})
  if(NOT OPS_WITH_CUDA)
    list(FILTER sources EXCLUDE REGEX "\\.cu$")
  endif()
  set(${result} "${sources}" PARENT_SCOPE)
endfunction()

# ops_precompile(<target> [<header>...])
#
# Reading the standard headers is over half of the time of a host source. The project's own headers
# stay out, so that editing one rebuilds only what includes it.
function(ops_precompile target)
  set(headers algorithm array bit cmath functional memory mutex numeric optional span string
              string_view variant vector ${ARGN})
  list(TRANSFORM headers REPLACE ".+" "$<$<COMPILE_LANGUAGE:CXX>:<\\0$<ANGLE-R>>")
  target_precompile_headers(${target} PRIVATE ${headers})
endfunction()
