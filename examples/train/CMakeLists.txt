cmake_minimum_required(VERSION 3.25)
project(train CXX)

if(PROJECT_IS_TOP_LEVEL)
  find_package(ops REQUIRED)
endif()

add_executable(train main.cpp network.cpp)
target_link_libraries(train PRIVATE ops::ops)
