# `ops_yaml`: yaml-cpp, static where it can be, so that programs run on a machine without it.

find_path(OPS_YAML_CPP_INCLUDE yaml-cpp/yaml.h)
find_library(OPS_YAML_CPP_LIBRARY NAMES libyaml-cpp.a yaml-cpp)
if(NOT OPS_YAML_CPP_INCLUDE OR NOT OPS_YAML_CPP_LIBRARY)
  message(FATAL_ERROR "The ops command and the tests need yaml-cpp (libyaml-cpp-dev), which "
                      "scripts/run installs. For the library alone, pass -DOPS_BUILD_TOOLS=OFF "
                      "-DOPS_BUILD_TESTS=OFF.")
endif()
add_library(ops_yaml INTERFACE)
target_include_directories(ops_yaml SYSTEM INTERFACE "${OPS_YAML_CPP_INCLUDE}")
target_link_libraries(ops_yaml INTERFACE "${OPS_YAML_CPP_LIBRARY}")
