# The extension behind libops.torch, for the PyTorch that OPS_PYTHON has, if any.

option(OPS_TORCH "Build the PyTorch backend, if OPS_PYTHON has PyTorch" ON)
if(NOT OPS_TORCH OR NOT OPS_PYTHON)
  return()
endif()
execute_process(COMMAND "${OPS_PYTHON}" "${CMAKE_CURRENT_SOURCE_DIR}/locate.py"
                OUTPUT_VARIABLE found OUTPUT_STRIP_TRAILING_WHITESPACE)
if(NOT found)
  message(STATUS "libops: not building the PyTorch backend, which needs PyTorch 2.11 or newer")
  return()
endif()
list(POP_FRONT found version folder)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${folder}/version.py")

add_library(ops_torch MODULE extension.cpp)
set_target_properties(ops_torch PROPERTIES
  OUTPUT_NAME "ops_torch-${version}" LIBRARY_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/python"
  CXX_VISIBILITY_PRESET hidden)
target_compile_options(ops_torch PRIVATE -O2)
target_compile_definitions(ops_torch PRIVATE "OPS_TORCH_VERSION=\"${version}\"")
target_include_directories(ops_torch PRIVATE "${PROJECT_SOURCE_DIR}" "${generated}/torch")
target_include_directories(ops_torch SYSTEM PRIVATE "${folder}/include")
target_link_directories(ops_torch PRIVATE "${folder}/lib")
target_link_libraries(ops_torch PRIVATE ops_build ops::shared c10 torch_cpu)
if(OPS_WITH_CUDA AND EXISTS "${folder}/lib/libc10_cuda.so")
  target_compile_definitions(ops_torch PRIVATE OPS_TORCH_WITH_CUDA=1)
  target_link_libraries(ops_torch PRIVATE c10_cuda)
endif()
add_dependencies(ops_torch ops_python)
