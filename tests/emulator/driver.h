#pragma once

#include <cstddef>
#include <memory>

#include "runtime/src/driver/driver.h"

// What tests can do to the emulated GPU, besides what the runtime does.
namespace ops::emulator {

struct Usage {
  std::size_t bytes = 0;
  /// Running totals.
  std::size_t bytes_copied = 0;
  std::size_t copies = 0;
  std::size_t waits = 0;
};

Usage usage();

/// Allocations fail beyond this many bytes. Gives the capacity that was.
std::size_t set_capacity(std::size_t bytes);

/// While set, no event is done, as if the GPU were far behind. Waiting for a stream clears it.
void set_busy(bool busy);

/// Only a capture's bookkeeping is emulated: work still runs at once, and nothing is replayed. What
/// CUDA forbids during a capture throws `std::logic_error`.
void begin_capture(driver::StreamHandle stream);
/// Gives the graph, which is destroyed with the pointer.
std::shared_ptr<void> end_capture(driver::StreamHandle stream);

}  // namespace ops::emulator
