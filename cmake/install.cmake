# What `cmake --install`, CPack and the wheel hold. No installed file names an absolute path.

include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

set(config_folder "${CMAKE_INSTALL_LIBDIR}/cmake/ops")
set(data_folder "${CMAKE_INSTALL_DATADIR}/ops")

set_target_properties(ops_static PROPERTIES EXPORT_NAME ops)
set_target_properties(ops_shared PROPERTIES EXPORT_NAME shared)
set_target_properties(ops_c_interface PROPERTIES EXPORT_NAME c_interface)
install(TARGETS ops_static ops_shared ops_c_interface EXPORT ops
        INCLUDES DESTINATION "${CMAKE_INSTALL_INCLUDEDIR}")
list(TRANSFORM public_includes APPEND / OUTPUT_VARIABLE folders)
install(DIRECTORY ${folders} TYPE INCLUDE FILES_MATCHING PATTERN "*.h")
install(FILES LICENSE NOTICE TYPE DOC)

# What ops_add_library needs, laid out as in this tree.
install(DIRECTORY codegen specs templates DESTINATION "${data_folder}"
        PATTERN __pycache__ EXCLUDE PATTERN CMakeLists.txt EXCLUDE)
install(DIRECTORY tests/harness tests/support DESTINATION "${data_folder}/tests"
        PATTERN "*_test.cpp" EXCLUDE PATTERN "*.jsonl" EXCLUDE)
install(FILES "${generated}/spec.schema.json" DESTINATION "${data_folder}")
install(FILES tests/runtime/devices.h DESTINATION "${data_folder}/tests/runtime")
install(FILES cmake/compile.cmake cmake/generator.cmake cmake/ops_add_library.cmake
              cmake/own_by_name.cmake DESTINATION "${data_folder}/cmake")

get_property(cuda_version GLOBAL PROPERTY OPS_CUDA_VERSION)
get_property(cuda_architectures GLOBAL PROPERTY OPS_CUDA_ARCHITECTURES)
configure_package_config_file(cmake/opsConfig.cmake.in package/opsConfig.cmake
                              INSTALL_DESTINATION "${config_folder}" PATH_VARS data_folder)
# Whatever was released keeps working, so any later version will do.
write_basic_package_version_file(package/opsConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
install(FILES "${PROJECT_BINARY_DIR}/package/opsConfig.cmake"
              "${PROJECT_BINARY_DIR}/package/opsConfigVersion.cmake" DESTINATION "${config_folder}")
install(EXPORT ops NAMESPACE ops:: FILE opsTargets.cmake DESTINATION "${config_folder}")

file(RELATIVE_PATH includes_from_libraries
     "${CMAKE_INSTALL_FULL_LIBDIR}" "${CMAKE_INSTALL_FULL_INCLUDEDIR}")
function(ops_install_pkg_config name kind link)
  configure_file(cmake/ops.pc.in package/${name}.pc @ONLY)
  install(FILES "${PROJECT_BINARY_DIR}/package/${name}.pc"
          DESTINATION "${CMAKE_INSTALL_LIBDIR}/pkgconfig")
endfunction()
ops_install_pkg_config(ops static "-l:libops.a -pthread -ldl -lrt")
ops_install_pkg_config(ops-shared shared -lops)

if(OPS_BUILD_TOOLS)
  file(RELATIVE_PATH libraries "${CMAKE_INSTALL_FULL_BINDIR}" "${CMAKE_INSTALL_FULL_LIBDIR}")
  set_target_properties(ops_command PROPERTIES INSTALL_RPATH "$ORIGIN/${libraries}")
  install(TARGETS ops_command)
  # In a wheel the whole prefix lies inside the Python package.
  if(NOT SKBUILD)
    install(DIRECTORY tools/python DESTINATION "${data_folder}" PATTERN __pycache__ EXCLUDE)
    file(RELATIVE_PATH libraries "${CMAKE_INSTALL_FULL_DATADIR}/ops/python/libops"
                                 "${CMAKE_INSTALL_FULL_LIBDIR}")
    file(CREATE_LINK "${libraries}/libops.so" "${PROJECT_BINARY_DIR}/package/libops.so" SYMBOLIC)
    install(FILES "${PROJECT_BINARY_DIR}/package/libops.so"
            DESTINATION "${data_folder}/python/libops")
  endif()
endif()

if(PROJECT_IS_TOP_LEVEL)
  set(CPACK_GENERATOR TGZ)
  set(CPACK_PACKAGE_NAME libops)
  set(devices cpu)
  if(OPS_WITH_CUDA)
    set(devices cuda${CUDAToolkit_VERSION_MAJOR})
  endif()
  set(CPACK_SYSTEM_NAME "linux-${CMAKE_SYSTEM_PROCESSOR}-${devices}")
  set(CPACK_SOURCE_GENERATOR TGZ)
  set(CPACK_SOURCE_IGNORE_FILES /\\\\.git/ /\\\\.venv/ /__pycache__/ "^${PROJECT_BINARY_DIR}/")
  include(CPack)
endif()
