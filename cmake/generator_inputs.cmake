# What generated/ is made from. Run as a script, with -DROOT and -DOUTPUT, this file updates the
# digest; cmake/regenerate.cmake includes it for the functions.

function(ops_generator_patterns root result)
  set(patterns specs/* codegen/*.py templates/emit/* tests/recorded/*)
  list(TRANSFORM patterns PREPEND "${root}/")
  set(${result} "${patterns}" PARENT_SCOPE)
endfunction()

# Writes a hash of every input's name and content to `output`, leaving the file alone if it has it.
function(ops_write_generator_digest root output)
  ops_generator_patterns("${root}" patterns)
  file(GLOB_RECURSE inputs RELATIVE "${root}" ${patterns})
  set(listing "")
  foreach(input IN LISTS inputs)
    # An editor's lock file may be a link to nothing.
    if(EXISTS "${root}/${input}")
      file(MD5 "${root}/${input}" hash)
      string(APPEND listing "${hash} ${input}\n")
    endif()
  endforeach()
  string(MD5 digest "${listing}")
  file(CONFIGURE OUTPUT "${output}" CONTENT "${digest}")
endfunction()

if(CMAKE_SCRIPT_MODE_FILE)
  ops_write_generator_digest("${ROOT}" "${OUTPUT}")
endif()
