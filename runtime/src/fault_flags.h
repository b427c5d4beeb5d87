#pragma once

#include "driver/driver.h"
#include "ops/runtime/detail/fault.h"

// Words of pinned memory in which kernels report faults. `device` is the stream's, and is current.
namespace ops::detail {

/// The one fault that the host reports, and no kernel.
inline constexpr Fault kAbortedCollective{0x100};

/// The stream's flag. A graph can be replayed on any stream, so during capture this is one flag
/// for all of the device's graphs, which every stream watches besides its own.
Fault* fault_flag_of(driver::StreamHandle stream, Device device);

/// Throws and clears a fault that has been reported. Not for a stream that is being captured.
void throw_reported_fault(driver::StreamHandle stream, Device device);

}  // namespace ops::detail
