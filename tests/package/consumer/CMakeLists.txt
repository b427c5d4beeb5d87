cmake_minimum_required(VERSION 3.25)
project(consumer CXX)

find_package(ops 0.1 REQUIRED)

add_executable(consumer main.cpp)
target_link_libraries(consumer PRIVATE ops::ops)

add_executable(shared_consumer main.cpp)
target_link_libraries(shared_consumer PRIVATE ops::shared)

get_property(languages GLOBAL PROPERTY ENABLED_LANGUAGES)
message(STATUS "languages: ${languages}")
