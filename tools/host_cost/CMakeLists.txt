# `host_cost` links libops.a, whose CUDA runtime serves the bare launch too.
if(OPS_WITH_CUDA)
  add_executable(host_cost main.cpp bare_launch.cu)
  target_link_libraries(host_cost PRIVATE ops_build ops::ops)
endif()
