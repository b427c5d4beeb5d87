cmake_minimum_required(VERSION 3.25)
project(resnet CXX)

if(PROJECT_IS_TOP_LEVEL)
  find_package(ops REQUIRED)
endif()

add_executable(resnet main.cpp image.cpp model.cpp)
target_link_libraries(resnet PRIVATE ops::ops)
