# ops_add_library(<target> GENERATED <folder>)
#
# Compiles the operators that the generator wrote to <folder> into an object library. The target's
# OPS_TEST_SOURCES property lists their generated tests.
function(ops_add_library target)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "GENERATED" "")
  include("${arg_GENERATED}/manifest.cmake")

  set(sources ${OPS_MANIFEST_TABLE_SOURCE})
  set(by_name "")
  set(tests "")
  foreach(topic IN LISTS OPS_MANIFEST_TOPICS)
    list(APPEND sources ${OPS_MANIFEST_${topic}_SOURCES} ${OPS_MANIFEST_${topic}_BY_NAME_SOURCES})
    list(APPEND by_name ${OPS_MANIFEST_${topic}_BY_NAME_SOURCES})
    if(OPS_WITH_CUDA)
      list(APPEND sources ${OPS_MANIFEST_${topic}_CUDA_SOURCES})
    endif()
    list(APPEND tests ${OPS_MANIFEST_${topic}_TEST_SOURCES})
  endforeach()
  list(TRANSFORM sources PREPEND "${arg_GENERATED}/")
  list(TRANSFORM tests PREPEND "${arg_GENERATED}/")

  # These only unpack arguments, and compile a quarter faster so.
  list(TRANSFORM by_name PREPEND "${arg_GENERATED}/")
  set_source_files_properties(${by_name} PROPERTIES COMPILE_OPTIONS -O1)

  add_library(${target} OBJECT ${sources})
  target_include_directories(${target} PUBLIC "${arg_GENERATED}/include"
                                       PRIVATE "${arg_GENERATED}/src")
  target_link_libraries(${target} PRIVATE ops_build)
  ops_precompile(${target})
  set_target_properties(${target} PROPERTIES OPS_TEST_SOURCES "${tests}")
endfunction()
