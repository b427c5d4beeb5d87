# Keeps generated/ up to date. A spec can add source files, so the generator runs while CMake
# configures, and a build configures again whenever the content of the generator's inputs changes.

set(digest_script "${CMAKE_CURRENT_LIST_DIR}/generator_inputs.cmake")
set(digest_file "${PROJECT_BINARY_DIR}/CMakeFiles/generator_inputs.digest")
include("${digest_script}")

function(ops_run_generator)
  ops_find_python()
  if(NOT OPS_PYTHON)
    set(advice "no Python with Jinja2 and PyYAML was found. scripts/run installs them")
    if(DEFINED OPS_GENERATED_DIGEST)
      message(FATAL_ERROR "The specs or the generator have changed, but ${advice}.")
    endif()
    message(WARNING "Building generated/ as it is, because ${advice}.")
    return()
  endif()
  execute_process(COMMAND "${OPS_PYTHON}" -m codegen WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}"
                  RESULT_VARIABLE status)
  if(NOT status EQUAL 0)
    message(FATAL_ERROR "The generator failed (${status}); its message is above.")
  endif()
endfunction()

ops_write_generator_digest("${PROJECT_SOURCE_DIR}" "${digest_file}")
file(READ "${digest_file}" digest)
if(NOT digest STREQUAL OPS_GENERATED_DIGEST
   OR NOT EXISTS "${PROJECT_SOURCE_DIR}/generated/manifest.cmake")
  ops_run_generator()
  set(OPS_GENERATED_DIGEST "${digest}" CACHE INTERNAL "The inputs that generated/ was made from")
endif()

if(CMAKE_GENERATOR MATCHES "Ninja")
  # Ninja first builds what its own build file depends on, so it can check the digest every time.
  set(every_build "${PROJECT_BINARY_DIR}/CMakeFiles/every_build")
  set_source_files_properties("${every_build}" PROPERTIES SYMBOLIC TRUE)
  add_custom_command(OUTPUT "${every_build}" COMMENT "")
  add_custom_command(
    OUTPUT "${digest_file}"
    COMMAND "${CMAKE_COMMAND}" "-DROOT=${PROJECT_SOURCE_DIR}" "-DOUTPUT=${digest_file}"
            -P "${digest_script}"
    DEPENDS "${every_build}"
    COMMENT "Checking the specs"
    VERBATIM)
  add_custom_target(ops_check_specs DEPENDS "${digest_file}")
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${digest_file}")
else()
  ops_generator_patterns("${PROJECT_SOURCE_DIR}" patterns)
  file(GLOB_RECURSE inputs CONFIGURE_DEPENDS ${patterns})
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${inputs})
endif()
