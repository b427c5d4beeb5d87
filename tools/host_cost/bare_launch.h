#pragma once

struct CUstream_st;

/// Launches `out = a + b` as a program with no library would.
void bare_add(float* out, const float* a, const float* b, int count, CUstream_st* stream);
