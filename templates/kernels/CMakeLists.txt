set(patterns */*.cpp */*.cu)
if(DEFINED OPS_MANIFEST_KERNEL_SOURCES)
  set(patterns ${OPS_MANIFEST_KERNEL_SOURCES})
endif()
ops_glob_sources(sources ${patterns})
add_library(ops_kernels OBJECT ${sources})
target_link_libraries(ops_kernels PRIVATE ops_build)
ops_precompile(ops_kernels)

# The source looks for the header by itself. This rebuilds it once the header is installed.
find_path(OPS_KISSFFT_INCLUDE kissfft/kissfft.hh)
if(OPS_KISSFFT_INCLUDE)
  set_source_files_properties(fft/transform_cpu.cpp PROPERTIES
    COMPILE_OPTIONS "-idirafter${OPS_KISSFFT_INCLUDE}")
endif()
