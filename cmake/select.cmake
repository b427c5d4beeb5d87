# OPS_SELECT: sets `generated` to a folder with only the chosen operators. It is made in the build
# tree, unless OPS_SELECT names one that the generator has written already.

function(ops_generate_selection folder)
  string(REPLACE "," ";" items "${OPS_SELECT}")
  foreach(item IN LISTS items)
    cmake_path(ABSOLUTE_PATH item BASE_DIRECTORY "${CMAKE_SOURCE_DIR}")
    if(IS_DIRECTORY "${item}")
      file(GLOB_RECURSE files CONFIGURE_DEPENDS "${item}/*")
      list(APPEND traces ${files})
    elseif(EXISTS "${item}")
      list(APPEND traces "${item}")
    endif()
  endforeach()
  if(OPS_BUILD_TOOLS)
    list(APPEND items aten.copy_.default)  # `ops replay` fills its inputs with it.
  endif()
  list(JOIN items "," items)
  list(JOIN OPS_SELECT_DTYPES "," dtypes)

  ops_generator_command(OPS_SELECT generator inputs)
  execute_process(COMMAND ${generator} "--select=${items}" "--dtypes=${dtypes}" --output "${folder}"
                  WORKING_DIRECTORY "${CMAKE_SOURCE_DIR}" RESULT_VARIABLE status)
  if(NOT status EQUAL 0)
    message(FATAL_ERROR "OPS_SELECT: the generator failed (${status}); its message is above.")
  endif()
  file(GLOB kernels CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/templates/kernels/*/*")
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${inputs} ${kernels} ${traces})
endfunction()

if(OPS_BUILD_TESTS)
  message(FATAL_ERROR "The tests need every operator: with OPS_SELECT, pass -DOPS_BUILD_TESTS=OFF.")
endif()
cmake_path(ABSOLUTE_PATH OPS_SELECT BASE_DIRECTORY "${CMAKE_SOURCE_DIR}" OUTPUT_VARIABLE generated)
if(NOT EXISTS "${generated}/manifest.cmake")
  set(generated "${PROJECT_BINARY_DIR}/generated")
  ops_generate_selection("${generated}")
elseif(OPS_SELECT_DTYPES)
  message(FATAL_ERROR "${generated} is generated already, so OPS_SELECT_DTYPES cannot narrow it. "
                      "Give the generator --dtypes.")
endif()
include("${generated}/manifest.cmake")
