# libops.a and libops.so, from one set of objects, and the staged include folder.

set(public_includes "${PROJECT_SOURCE_DIR}/runtime/include" "${generated}/include")
set(objects $<TARGET_OBJECTS:ops_runtime> $<TARGET_OBJECTS:ops_kernels>
            $<TARGET_OBJECTS:ops_operators>)

if(OPS_WITH_CUDA)
  # The CUDA runtime goes inside both libraries, so that a program links one file and no Toolkit.
  get_target_property(cudart CUDA::cudart_static IMPORTED_LOCATION)
  set(cudart_folder "${PROJECT_BINARY_DIR}/CMakeFiles/cudart-${CUDAToolkit_VERSION}")
  if(NOT EXISTS "${cudart_folder}")
    file(MAKE_DIRECTORY "${cudart_folder}")
    execute_process(COMMAND "${CMAKE_AR}" x "${cudart}" WORKING_DIRECTORY "${cudart_folder}"
                    COMMAND_ERROR_IS_FATAL ANY)
  endif()
  file(GLOB cudart_objects "${cudart_folder}/*.o")
  list(APPEND objects ${cudart_objects})
endif()

add_library(ops_static STATIC ${objects})
add_library(ops_shared SHARED ${objects})
add_library(ops::ops ALIAS ops_static)
add_library(ops::shared ALIAS ops_shared)

foreach(library ops_static ops_shared)
  set_target_properties(${library} PROPERTIES OUTPUT_NAME ops LINKER_LANGUAGE CXX)
  target_include_directories(${library} INTERFACE "$<BUILD_INTERFACE:${public_includes}>")
  target_compile_features(${library} INTERFACE cxx_std_20)
  target_link_libraries(${library} PRIVATE Threads::Threads ${CMAKE_DL_LIBS} rt)
endforeach()
target_link_options(ops_shared PRIVATE LINKER:-Bsymbolic-functions LINKER:--gc-sections)

# The C interface alone, which a user's Python module puts in front of its own table of names.
add_library(ops_c_interface STATIC "$<FILTER:$<TARGET_OBJECTS:ops_runtime>,INCLUDE,/c_api[^/]*$>")
add_library(ops::c_interface ALIAS ops_c_interface)
set_target_properties(ops_c_interface PROPERTIES LINKER_LANGUAGE CXX)
add_dependencies(ops_c_interface ops_runtime)

ops_stage(ops_headers TO "${PROJECT_BINARY_DIR}/include" FROM ${public_includes} MATCHING "*.h")
