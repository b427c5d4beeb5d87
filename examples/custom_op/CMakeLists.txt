cmake_minimum_required(VERSION 3.25)
project(custom_op CXX)

find_package(ops REQUIRED)
ops_add_library(my_ops SPECS my.yaml NAMESPACE mine)

add_executable(custom_op main.cpp)
target_link_libraries(custom_op PRIVATE my_ops)
