# How operators are compiled: the shipped ones, and a user's against the installed package.
#
# The global properties OPS_CUDA_VERSION and OPS_CUDA_ARCHITECTURES say what libops is built with.
# They are empty for the CPU library.

function(ops_find_nvcc is_found)
  set(${is_found} 1 PARENT_SCOPE)
  if(CMAKE_CUDA_COMPILER OR DEFINED ENV{CUDACXX})
    return()
  endif()
  find_program(OPS_NVCC nvcc HINTS ENV CUDA_PATH ENV CUDA_HOME PATHS /usr/local/cuda
               PATH_SUFFIXES bin)
  if(OPS_NVCC)
    set(CMAKE_CUDA_COMPILER "${OPS_NVCC}" CACHE FILEPATH "The CUDA compiler" FORCE)
  else()
    set(${is_found} 0 PARENT_SCOPE)
  endif()
endfunction()

# A macro, because a language is enabled for the variables' scope.
macro(ops_load_cuda_toolkit)
  if(NOT CMAKE_CUDA_COMPILE_OBJECT)
    enable_language(CUDA)
  endif()
  if(NOT CMAKE_CUDA20_STANDARD_COMPILE_OPTION)
    # CMake 3.25.1 does not know that nvcc has C++20.
    set(CMAKE_CUDA20_STANDARD_COMPILE_OPTION -std=c++20)
    set(CMAKE_CUDA20_EXTENSION_COMPILE_OPTION -std=c++20)
  endif()
  if(NOT TARGET CUDA::cudart_static)
    find_package(CUDAToolkit REQUIRED)
  endif()
endmacro()

# `ops_options` has the flags and include folders. `ops_build` adds what the real devices need.
function(ops_define_build_targets runtime_includes)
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
    "$<$<COMPILE_LANGUAGE:CUDA>:${cuda_flags};-Xcompiler=${joined_host_flags}>"
    # A project that names no build type still wants fast operators.
    "$<$<CONFIG:>:-O3>")
  cmake_path(GET CMAKE_CURRENT_FUNCTION_LIST_DIR PARENT_PATH root)
  target_include_directories(ops_options INTERFACE "${runtime_includes}" "${root}/templates")

  add_library(ops_build INTERFACE)
  target_link_libraries(ops_build INTERFACE ops_options)
  get_property(cuda_version GLOBAL PROPERTY OPS_CUDA_VERSION)
  target_compile_definitions(ops_build INTERFACE OPS_WITH_CUDA=$<BOOL:${cuda_version}>)
  if(cuda_version)
    target_include_directories(ops_build SYSTEM INTERFACE ${CUDAToolkit_INCLUDE_DIRS})
  endif()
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
