// The two callbacks of a DLPack export from the Python package, which alone uses them.
//
// They cannot be written with ctypes: consumers call them while an exception is propagating, which
// a callback in Python would swallow, and after the interpreter has shut down. CPython's functions
// are looked up when needed, so the library does not link it.

#include <dlfcn.h>

#include <initializer_list>

namespace {

template <class Result, class... Arguments>
Result python(const char* function, Arguments... arguments) {
  return reinterpret_cast<Result (*)(Arguments...)>(dlsym(RTLD_DEFAULT, function))(arguments...);
}

}  // namespace

/// A managed tensor's deleter. The word before it holds a reference to the object that owns it.
extern "C" void ops_private_python_delete(void** managed) {
  if (python<int>("Py_IsInitialized") == 0) return;
  const int lock = python<int>("PyGILState_Ensure");
  python<void>("Py_DecRef", managed[-1]);
  python<void>("PyGILState_Release", lock);
}

/// A capsule's destructor. A consumer renames the capsule, and then calls the deleter itself.
extern "C" void ops_private_python_drop_capsule(void* capsule) {
  for (const char* name : {"dltensor", "dltensor_versioned"}) {
    if (python<int>("PyCapsule_IsValid", capsule, name) != 0) {
      ops_private_python_delete(python<void**>("PyCapsule_GetPointer", capsule, name));
    }
  }
}
