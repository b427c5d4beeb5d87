# `host_kernel_tests`: the runtime, the kernel templates and the skeleton tests, all compiled as C++
# with AddressSanitizer, over an emulated GPU.

file(GLOB library_sources CONFIGURE_DEPENDS
  "${PROJECT_SOURCE_DIR}/runtime/src/*.cpp"
  "${PROJECT_SOURCE_DIR}/templates/kernels/*/*.cpp" "${PROJECT_SOURCE_DIR}/templates/kernels/*/*.cu")
# These need the generated table of operators.
list(FILTER library_sources EXCLUDE REGEX "/(c_api|by_name_find)[^/]*$")
# These only serve calls of cuSOLVER, which is not emulated.
list(FILTER library_sources EXCLUDE REGEX "/kernels/linalg/")
# CUB does not run on the host; radix_sort.cpp here stands in for it.
list(FILTER library_sources EXCLUDE REGEX "/sort/radix_sort\\.cu$")
file(GLOB test_sources CONFIGURE_DEPENDS *.cpp *.cu
  "${PROJECT_SOURCE_DIR}/tests/skeletons/*.cpp" "${PROJECT_SOURCE_DIR}/tests/skeletons/*.cu"
  "${PROJECT_SOURCE_DIR}/tests/runtime/tensor_test.cpp"
  "${PROJECT_SOURCE_DIR}/tests/runtime/files_test.cpp"
  "${PROJECT_SOURCE_DIR}/tests/runtime/several_gpus_test.cpp")

set(kernel_sources ${library_sources} ${test_sources})
list(FILTER kernel_sources INCLUDE REGEX "\\.cu$")
# A GPU faults on a misaligned access, which this processor lets pass.
set(kernel_options -include "${CMAKE_CURRENT_SOURCE_DIR}/cuda_shim.h" -Wno-unknown-pragmas
                   -fsanitize=alignment -fno-sanitize-recover=alignment)
set_source_files_properties(${kernel_sources} PROPERTIES LANGUAGE CXX SKIP_PRECOMPILE_HEADERS ON
  COMPILE_OPTIONS "${kernel_options}")

add_library(emulated_gpu INTERFACE)
target_compile_definitions(emulated_gpu INTERFACE OPS_WITH_CUDA=1 OPS_EMULATED_GPU=1)
target_include_directories(emulated_gpu INTERFACE "${PROJECT_SOURCE_DIR}/runtime/src")
# CUDA code reads memory through whichever type has the width that it wants.
target_compile_options(emulated_gpu INTERFACE -g1 -fsanitize=address -fno-strict-aliasing)
# With AddressSanitizer, -O1 takes longer to compile than it saves in running.
target_compile_options(emulated_gpu INTERFACE -Og)
target_link_options(emulated_gpu INTERFACE -fsanitize=address,alignment LINKER:--gc-sections)
target_link_libraries(emulated_gpu INTERFACE Threads::Threads)

# Named as NCCL is, and kept where only this program finds it.
add_library(mock_nccl SHARED nccl/mock.cpp)
set_target_properties(mock_nccl PROPERTIES OUTPUT_NAME nccl SOVERSION 2 BUILD_RPATH_USE_ORIGIN ON
                      LIBRARY_OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}")
target_include_directories(mock_nccl PRIVATE "${PROJECT_SOURCE_DIR}")
target_compile_features(mock_nccl PRIVATE cxx_std_20)
target_compile_options(mock_nccl PRIVATE -O0)

ops_add_tests(host_kernel_tests PREFIX host_kernels. SOURCES ${library_sources} ${test_sources}
              LIBRARIES emulated_gpu mock_nccl)
