# Read by ctest. A process and a CUDA context for each small case would take most of the time, so a
# ctest test is a whole GoogleTest suite. Its GPU cases, which have "cuda" or "gpu" in their names,
# make a second test, `<suite>.cuda`, so that they can be skipped apart from the rest.

function(ops_add_group name program filter skipped_status)
  add_test("${name}" "${program}" "--gtest_filter=${filter}" --gtest_brief=1)
  set_tests_properties("${name}" PROPERTIES SKIP_RETURN_CODE ${skipped_status} TIMEOUT 1500)
  # Such a suite takes most of the GPU's memory.
  if(name MATCHES "Exhaustion")
    set_tests_properties("${name}" PROPERTIES RUN_SERIAL TRUE)
  endif()
endfunction()

function(ops_discover_tests program prefix skipped_status)
  execute_process(COMMAND "${program}" --gtest_list_tests
                  OUTPUT_VARIABLE listing RESULT_VARIABLE status)
  string(REGEX REPLACE " *#[^\n]*" "" listing "${listing}")
  string(REGEX MATCHALL "[^ \n]+\\.\n(  [^\n]+\n)+" suites "${listing}")
  if(NOT status EQUAL 0 OR NOT suites)
    get_filename_component(name "${program}" NAME)
    add_test("${name}.is_not_built_or_lists_no_test" false)
    return()
  endif()

  set(gpu_words cuda Cuda CUDA gpu Gpu GPU)
  list(JOIN gpu_words "|" gpu_word)
  foreach(block IN LISTS suites)
    string(REGEX MATCH "^([^\n]+)\\.\n(.*)" _ "${block}")
    set(suite "${CMAKE_MATCH_1}")
    set(cases "${CMAKE_MATCH_2}")
    if(suite MATCHES "${gpu_word}" OR NOT cases MATCHES "${gpu_word}")
      ops_add_group("${prefix}${suite}" "${program}" "${suite}.*" ${skipped_status})
      continue()
    endif()
    list(JOIN gpu_words "*:${suite}.*" gpu_filter)
    set(gpu_filter "${suite}.*${gpu_filter}*")
    string(REGEX REPLACE "[^\n]*(${gpu_word})[^\n]*\n" "" other_cases "${cases}")
    if(NOT other_cases STREQUAL "")
      ops_add_group("${prefix}${suite}" "${program}" "${suite}.*-${gpu_filter}" ${skipped_status})
    endif()
    ops_add_group("${prefix}${suite}.cuda" "${program}" "${gpu_filter}" ${skipped_status})
  endforeach()
endfunction()
