# ops_add_library(<target> SPECS <file>... [NAMESPACE <name>] [LINK ops::ops | ops::shared]
#                 [TESTS] [PYTHON])
#
# A static library of a user's own operators, generated again whenever a spec changes. Its header
# is <target>.h. TESTS adds the program <target>_tests, and PYTHON the module lib<target>.so.
#
# ops_add_library(<target> GENERATED <folder>)
#
# Compiles the operators that the generator wrote to <folder> into an object library. The target's
# OPS_TEST_SOURCES property lists their generated tests.

include_guard(GLOBAL)
cmake_policy(VERSION 3.25)
include("${CMAKE_CURRENT_LIST_DIR}/compile.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/generator.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/own_by_name.cmake")

# A macro, so that it can enable CUDA in a project that has only CXX.
macro(ops_add_library target)
  ops_enable_cuda()
  ops_add_operators("${target}" ${ARGN})
endmacro()

# Does nothing for the CPU library.
macro(ops_enable_cuda)
  get_property(ops_cuda_version GLOBAL PROPERTY OPS_CUDA_VERSION)
  if(ops_cuda_version)
    ops_require_nvcc()
    ops_load_cuda_toolkit()
    cmake_language(DEFER CALL ops_require_cuda_in_folder)
  endif()
  unset(ops_cuda_version)
endmacro()

function(ops_require_nvcc)
  ops_find_nvcc(is_found)
  if(NOT is_found)
    message(FATAL_ERROR "This libops has CUDA kernels, so ops_add_library needs nvcc. Put it on "
                        "PATH, or use a libops that was built with -DOPS_CUDA=OFF.")
  endif()
endfunction()

function(ops_require_cuda_in_folder)
  if(NOT CMAKE_CUDA20_STANDARD_COMPILE_OPTION)
    message(FATAL_ERROR "ops_add_library was called inside a function, where CMake cannot enable "
                        "CUDA. Call ops_enable_cuda() before that function.")
  endif()
endfunction()

function(ops_add_operators target)
  cmake_parse_arguments(PARSE_ARGV 1 arg "TESTS;PYTHON" "GENERATED;NAMESPACE;LINK" "SPECS")
  if(arg_UNPARSED_ARGUMENTS OR arg_KEYWORDS_MISSING_VALUES OR NOT (arg_SPECS OR arg_GENERATED)
     OR (arg_GENERATED AND ARGC GREATER 3))
    message(FATAL_ERROR
      "usage: ops_add_library(<target> SPECS <file>... [NAMESPACE <name>] [LINK <library>] [TESTS] "
      "[PYTHON]), or ops_add_library(<target> GENERATED <folder>)")
  endif()
  if(NOT TARGET ops_build)
    get_target_property(includes ops::ops INTERFACE_INCLUDE_DIRECTORIES)
    ops_define_build_targets("${includes}")
  endif()
  if(arg_GENERATED)
    ops_add_generated(${target} "${arg_GENERATED}")
    return()
  endif()

  if(NOT DEFINED arg_NAMESPACE)
    string(MAKE_C_IDENTIFIER "${target}" arg_NAMESPACE)
  endif()
  set(folder "${CMAKE_CURRENT_BINARY_DIR}/${target}_generated")
  ops_generate_own(${target} "${folder}" "${arg_NAMESPACE}" "${arg_SPECS}" topics)
  ops_add_own(${target} "${folder}" "${topics}" "${arg_LINK}")
  if(arg_TESTS OR arg_PYTHON)
    ops_add_own_table(${target} "${folder}" "${topics}")
  endif()
  if(arg_TESTS)
    ops_add_own_tests(${target} "${folder}" "${topics}")
  endif()
  if(arg_PYTHON)
    ops_add_own_python_module(${target})
  endif()
endfunction()

function(ops_add_generated target folder)
  include("${folder}/manifest.cmake")

  set(sources ${OPS_MANIFEST_TABLE_SOURCE})
  set(by_name "")
  set(tests "")
  foreach(topic IN LISTS OPS_MANIFEST_TOPICS)
    list(APPEND sources ${OPS_MANIFEST_${topic}_SOURCES} ${OPS_MANIFEST_${topic}_BY_NAME_SOURCES}
                        ${OPS_MANIFEST_${topic}_CUDA_SOURCES})
    list(APPEND by_name ${OPS_MANIFEST_${topic}_BY_NAME_SOURCES})
    list(APPEND tests ${OPS_MANIFEST_${topic}_TEST_SOURCES})
  endforeach()
  list(TRANSFORM sources PREPEND "${folder}/")
  list(TRANSFORM tests PREPEND "${folder}/")

  # These only unpack arguments, and compile a quarter faster so.
  list(TRANSFORM by_name PREPEND "${folder}/")
  set_source_files_properties(${by_name} PROPERTIES COMPILE_OPTIONS $<$<NOT:$<CONFIG:Debug>>:-O1>)

  ops_compile_operators(${target} OBJECT "${folder}" ${sources})
  ops_precompile(${target})
  set_target_properties(${target} PROPERTIES OPS_TEST_SOURCES "${tests}")
endfunction()

# Adds the target <target>_generate, and sets `topics` to a <namespace>/<name> for each spec.
function(ops_generate_own target folder namespace specs topics)
  set(files "")
  set(paths "")
  set(outputs "include/${target}.h" src/operator_table.cpp)
  foreach(spec IN LISTS specs)
    cmake_path(ABSOLUTE_PATH spec NORMALIZE)
    cmake_path(GET spec STEM LAST_ONLY name)
    get_source_file_property(is_generated "${spec}" GENERATED)
    if(IS_DIRECTORY "${spec}" OR NOT (EXISTS "${spec}" OR is_generated))
      message(FATAL_ERROR "ops_add_library(${target}): there is no spec file ${spec}")
    endif()
    set(path "${namespace}/${name}")
    if(path IN_LIST paths)
      message(FATAL_ERROR "ops_add_library(${target}): two specs are called ${name}; rename one")
    endif()
    list(APPEND files "${spec}")
    list(APPEND paths "${path}")
    list(APPEND outputs "include/${path}.h" "src/${path}.cpp" "src/${path}.cu"
         "src/${path}_functors.h" "src/${path}_by_name.cpp" "tests/${path}_test.cpp")
  endforeach()
  list(TRANSFORM outputs PREPEND "${folder}/")

  ops_generator_command(ops_add_library generator inputs)
  # The generator leaves unchanged files alone, so only what an edit affects is compiled again.
  add_custom_command(
    OUTPUT "${folder}.stamp"
    BYPRODUCTS ${outputs}
    COMMAND ${generator} --quiet --namespace "${namespace}" --name "${target}" --output "${folder}"
            ${files}
    COMMAND "${CMAKE_COMMAND}" -E touch "${folder}.stamp"
    DEPENDS ${files} ${inputs}
    COMMENT "Generating ${target}"
    VERBATIM)
  add_custom_target(${target}_generate DEPENDS "${folder}.stamp")
  set(${topics} "${paths}" PARENT_SCOPE)
endfunction()

function(ops_add_own target folder topics library)
  if(NOT library)
    set(library ops::ops)
  elseif(NOT library MATCHES "^ops::(ops|shared)$")
    message(FATAL_ERROR "ops_add_library(${target}): LINK is ops::ops or ops::shared, not ${library}")
  endif()
  list(TRANSFORM topics REPLACE ".+" "${folder}/src/\\0.cpp" OUTPUT_VARIABLE host_sources)
  list(TRANSFORM topics REPLACE ".+" "${folder}/src/\\0.cu" OUTPUT_VARIABLE cuda_sources)
  ops_compile_operators(${target} STATIC "${folder}" ${host_sources} ${cuda_sources})
  add_dependencies(${target} ${target}_generate)
  target_link_libraries(${target} PUBLIC ${library})

  get_property(version GLOBAL PROPERTY OPS_CUDA_VERSION)
  if(NOT version)
    return()
  endif()
  # A kernel is known only to the CUDA runtime inside its own binary, so the code that launches it
  # must never resolve to the same inline function in another one.
  set_target_properties(${target} PROPERTIES CUDA_VISIBILITY_PRESET hidden)
  string(REGEX MATCH "^[0-9]+" major "${version}")
  if(library STREQUAL "ops::shared")
    target_link_libraries(${target} PRIVATE CUDA::cudart_static)
  elseif(NOT CMAKE_CUDA_COMPILER_VERSION MATCHES "^${major}\\.")
    message(FATAL_ERROR "libops.a holds the runtime of CUDA ${version}, and nvcc is "
                        "${CMAKE_CUDA_COMPILER_VERSION}. Use CUDA ${major}, or LINK ops::shared.")
  endif()
endfunction()

# Every library of operators is compiled here, whatever the settings of the project around it.
function(ops_compile_operators target type folder)
  set(sources ${ARGN})
  get_property(architectures GLOBAL PROPERTY OPS_CUDA_ARCHITECTURES)
  get_property(version GLOBAL PROPERTY OPS_CUDA_VERSION)
  if(NOT version)
    list(FILTER sources EXCLUDE REGEX "\\.cu$")
  endif()
  add_library(${target} ${type} ${sources})
  target_include_directories(${target} PUBLIC "$<BUILD_INTERFACE:${folder}/include>"
                                       PRIVATE "${folder}/src")
  target_link_libraries(${target} PRIVATE $<BUILD_INTERFACE:ops_build>)
  set_target_properties(${target} PROPERTIES
    CXX_STANDARD 20 CXX_EXTENSIONS OFF CXX_SCAN_FOR_MODULES OFF POSITION_INDEPENDENT_CODE ON)
  if(version)
    # The planners in libops choose kernels for the architectures that libops was built for.
    set_target_properties(${target} PROPERTIES
      CUDA_STANDARD 20 CUDA_ARCHITECTURES "${architectures}" CUDA_RUNTIME_LIBRARY None
      CUDA_SEPARABLE_COMPILATION OFF)
  endif()
endfunction()
