cmake_minimum_required(VERSION 3.25)
project(gpt2 CXX)

if(PROJECT_IS_TOP_LEVEL)
  find_package(ops REQUIRED)
endif()
ops_add_library(gpt2_ops SPECS fused.yaml NAMESPACE gpt2)

add_executable(gpt2 main.cpp model.cpp tokenizer.cpp)
target_link_libraries(gpt2 PRIVATE gpt2_ops)
