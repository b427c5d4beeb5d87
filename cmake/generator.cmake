# Finding and running the generator, which lies beside this folder in the tree and in the package.

function(ops_python_can_generate result python)
  execute_process(
    COMMAND "${python}" -c "import jinja2, sys, yaml; sys.exit(sys.version_info < (3, 11))"
    RESULT_VARIABLE status ERROR_QUIET)
  if(NOT status EQUAL 0)
    set(${result} FALSE PARENT_SCOPE)
  endif()
endfunction()

# Sets OPS_PYTHON, to a false value if no Python will do.
function(ops_find_python)
  if(DEFINED ENV{OPS_PYTHON} AND NOT OPS_PYTHON)
    set(OPS_PYTHON "$ENV{OPS_PYTHON}" CACHE FILEPATH "The Python that runs the generator" FORCE)
  endif()
  cmake_path(GET CMAKE_CURRENT_FUNCTION_LIST_DIR PARENT_PATH root)
  set(hints "${root}/.venv/bin")
  if(SKBUILD)
    cmake_path(GET Python_EXECUTABLE PARENT_PATH hints)
  elseif(root MATCHES "^(.*)/lib(64)?/python[^/]*/site-packages/libops/")
    list(APPEND hints "${CMAKE_MATCH_1}/bin")
  endif()
  find_program(OPS_PYTHON python3 HINTS ${hints} VALIDATOR ops_python_can_generate
               DOC "The Python that runs the generator")
endfunction()

# The command that runs the generator from any folder, and the files that its output depends on.
# `user` is what needs it, for the error.
function(ops_generator_command user command inputs)
  ops_find_python()
  if(NOT OPS_PYTHON)
    message(FATAL_ERROR
      "${user} runs the generator, which needs Python 3.11 or newer with Jinja2 and PyYAML. "
      "Install them (pip install Jinja2 PyYAML), or pass -DOPS_PYTHON=<a Python that has them>.")
  endif()
  cmake_path(GET CMAKE_CURRENT_FUNCTION_LIST_DIR PARENT_PATH root)
  set(${command} "${CMAKE_COMMAND}" -E env --modify "PYTHONPATH=path_list_prepend:${root}"
                 "${OPS_PYTHON}" -P -m codegen PARENT_SCOPE)
  file(GLOB_RECURSE files CONFIGURE_DEPENDS
       "${root}/specs/*.yaml" "${root}/codegen/*.py" "${root}/templates/emit/*.j2")
  # An editor's lock file may be a link to nothing.
  list(FILTER files EXCLUDE REGEX "/\\.[^/]*$")
  set(${inputs} "${files}" PARENT_SCOPE)
endfunction()
