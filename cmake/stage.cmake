# ops_stage(<target> TO <folder> FROM <folder>... MATCHING <pattern>)
#
# A target that keeps TO as the union of the FROM folders, copying again when a matching file changes.
function(ops_stage target)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "TO;MATCHING" "FROM")
  list(TRANSFORM arg_FROM APPEND "/${arg_MATCHING}" OUTPUT_VARIABLE patterns)
  file(GLOB_RECURSE files CONFIGURE_DEPENDS ${patterns})
  # The list of files is a dependency too, so that a removed file leaves the copy.
  set(listing "${CMAKE_CURRENT_BINARY_DIR}/CMakeFiles/${target}.files")
  set(stamp "${CMAKE_CURRENT_BINARY_DIR}/CMakeFiles/${target}.stamp")
  file(GENERATE OUTPUT "${listing}" CONTENT "${files}")
  add_custom_command(
    OUTPUT "${stamp}"
    COMMAND "${CMAKE_COMMAND}" -E rm -rf "${arg_TO}"
    COMMAND "${CMAKE_COMMAND}" -E copy_directory ${arg_FROM} "${arg_TO}"
    COMMAND "${CMAKE_COMMAND}" -E touch "${stamp}"
    DEPENDS ${files} "${listing}"
    COMMENT "Staging ${arg_TO}"
    VERBATIM)
  add_custom_target(${target} ALL DEPENDS "${stamp}")
endfunction()
