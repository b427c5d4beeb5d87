ops_glob_sources(sources */*.cpp */*.cu)
add_library(ops_kernels OBJECT ${sources})
target_link_libraries(ops_kernels PRIVATE ops_build)
