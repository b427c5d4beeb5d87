#pragma once

#include <functional>
#include <string>

// Two ways to see what calls do. Both hold for the whole process, and start off.
namespace ops {

/// Gets one line at a time, without its newline, on the thread that made the call.
using PlanLog = std::function<void(const std::string& line)>;

/// Reports the steps that each call takes: its loop nest, kernels, grids and vendor routines. An
/// empty function turns that off. With OPS_LOG_PLANS=1 the log starts as standard error.
void set_plan_log(PlanLog log);

/// Puts an NVTX range with the operator's name around each call, for profilers. With OPS_NVTX=1 it
/// starts on. Turning it on throws in a build without CUDA.
void set_nvtx_ranges(bool on);

}  // namespace ops
