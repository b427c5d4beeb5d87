#include "kernels/common/gpu_launch.h"

#include <cxxabi.h>

#include <cstdlib>
#include <memory>
#include <string>
#include <string_view>

#include "ops/runtime/detail/gpu.h"
#include "ops/runtime/detail/plan_log.h"

namespace ops::kernels {
namespace {

/// The kernel with its template arguments, and without its parameters or our namespaces.
std::string readable_name(const char* mangled) {
  const std::unique_ptr<char, void (*)(void*)> full(
      abi::__cxa_demangle(mangled, nullptr, nullptr, nullptr), std::free);
  if (full == nullptr) return mangled;
  std::string name = full.get();
  std::size_t end = name.size();
  for (int depth = 0; end > 0 && (depth > 0 || end == name.size());) {
    --end;
    depth += static_cast<int>(name[end] == ')') - static_cast<int>(name[end] == '(');
  }
  name.resize(end);
  if (name.starts_with("void ")) name.erase(0, name.find(' ') + 1);
  for (const std::string_view scope :
       {"(anonymous namespace)::", "ops::kernels::", "ops::generated::", "ops::"}) {
    for (std::size_t at = name.find(scope); at != std::string::npos; at = name.find(scope, at)) {
      const bool starts_name = at == 0 || std::string_view("<( :").find(name[at - 1]) != name.npos;
      if (starts_name) {
        name.erase(at, scope.size());
      } else {
        at += scope.size();
      }
    }
  }
  return name;
}

}  // namespace

GpuLaunch GpuLaunch::in(const detail::GpuScope& scope, bool may_fault) {
  return {scope.stream(), scope.properties().multiprocessors,
          may_fault ? scope.fault_flag() : nullptr};
}

bool logs_launches() { return detail::logs_plans(); }

void log_launch(const char* kernel, std::int64_t blocks, int threads, int cluster_blocks,
                std::size_t shared_bytes) {
  using detail::describe;
  std::string grid = describe(blocks) + " x " + describe(threads) + " threads";
  if (cluster_blocks > 1) grid += ", clusters of " + describe(cluster_blocks) + " blocks";
  if (shared_bytes > 0) grid += ", " + describe(shared_bytes) + " shared bytes";
  detail::log_step("kernel ", readable_name(kernel), ", ", grid);
}

void check_launch_status(int status) { detail::check_launch(status); }

}  // namespace ops::kernels
