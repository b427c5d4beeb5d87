#include "kernels/common/arithmetic.h"
#include "kernels/common/launch.cuh"
#include "kernels/common/panel_copy.cuh"
#include "kernels/common/tensor_cores.cuh"
#include "kernels/matmul/tile_product.h"

namespace ops::kernels {
namespace {

constexpr int kStages = 3;

struct Matrix {
  char* data;
  int rows;
  int columns;
  int row_stride;
  int run_stride;
  int batch_stride;
  Divisor run;
  int width;
  /// One step of the sum along the columns: how far within a run, and in memory.
  int step_within;
  int step_offset;

  static Matrix of(const TileMatrices& m, int depth) {
    return {m.data,
            static_cast<int>(m.rows),
            static_cast<int>(m.columns),
            static_cast<int>(m.row_stride),
            static_cast<int>(m.run_stride),
            static_cast<int>(m.batch_stride),
            Divisor::of(m.run_length),
            m.width,
            static_cast<int>(depth % m.run_length),
            static_cast<int>(depth / m.run_length * m.run_stride + depth % m.run_length)};
  }

  /// Also gives the column's place within its run.
  __device__ __forceinline__ std::uint32_t offset(std::uint32_t matrix, int row, int column,
                                                  int& within) const {
    auto runs = static_cast<std::uint32_t>(column);
    within = run.take(runs);
    return matrix * batch_stride + static_cast<std::uint32_t>(row) * row_stride +
           runs * run_stride + within;
  }

  __device__ __forceinline__ char* address(std::uint32_t offset) const {
    return data + std::uint64_t{offset} * 2;
  }

  /// Calls `body` with the width as a constant.
  template <class Body>
  __device__ __forceinline__ void with_width(const Body& body) const {
    if (width == 8) return body(std::integral_constant<int, 8>{});
    if (width == 4) return body(std::integral_constant<int, 4>{});
    if (width == 2) return body(std::integral_constant<int, 2>{});
    body(std::integral_constant<int, 1>{});
  }
};

struct TileLaunch {
  Matrix a;
  Matrix b;
  Matrix out;
  const char* row_bias;
  const char* column_bias;
  Divisor row_tiles;
  Divisor column_tiles;
  Divisor splits;
  int steps;
  int split_steps;
  bool is_partial;
  bool overlaps_previous;
};

/// How a block's threads share `columns` columns, `width` each: a thread keeps its column, and
/// takes every `threads * width / columns`th row.
struct Share {
  int row;
  int column;

  __device__ __forceinline__ Share(unsigned columns, int width)
      : row(static_cast<int>(threadIdx.x * width / columns)),
        column(static_cast<int>(threadIdx.x * width % columns)) {}
};

/// A piece of an operand in shared memory. The 16-byte parts of each row are permuted so that those
/// of eight rows in one column lie in different banks.
template <int Rows, int Columns>
struct Panel {
  static constexpr int kPitch = 2 * Columns;
  static constexpr int kBytes = Rows * kPitch;

  /// For rows and columns without common bits, `place` of their sums is the xor of the places.
  __device__ __forceinline__ static constexpr int place(int row, int column) {
    const int twist = kPitch == 64 ? (row >> 1) & 3 : row & 7;
    return row * kPitch + ((2 * column) ^ (twist << 4));
  }

  /// `start ^ place(row, column)`, in a form whose constant part goes into the instruction.
  __device__ __forceinline__ static int moved(int start, int row, int column) {
    const int step = place(row, column);
    return (start ^ (step & 0x70)) + (step & ~0x70);
  }
};

/// One factor: `Outer` rows or columns of the result by `Depth` terms, stored either way round. An
/// object is a thread's place in the next panel to fetch.
template <int Outer, int Depth, int Threads, bool TermsAreRows>
struct Factor {
  static constexpr int kRows = TermsAreRows ? Depth : Outer;
  static constexpr int kColumns = TermsAreRows ? Outer : Depth;
  using Stored = Panel<kRows, kColumns>;

  int start;
  std::uint32_t offset;
  int within;
  /// From the thread's first element to the matrix's ends.
  int rows;
  int columns;

  __device__ __forceinline__ Factor(const Matrix& m, std::uint32_t matrix, int outer, int term) {
    const Share own(kColumns, m.width);
    const int row = (TermsAreRows ? term : outer) + own.row;
    const int column = (TermsAreRows ? outer : term) + own.column;
    start = kept_in_register(Stored::place(own.row, own.column));
    offset = m.offset(matrix, row, column, within);
    columns = m.columns - column;
    rows = TermsAreRows && columns <= 0 ? 0 : m.rows - row;
  }

  __device__ __forceinline__ void fetch(char* shared, const Matrix& m) {
    const int inside = TermsAreRows || columns > 0 ? rows : 0;
    m.with_width([&]<int Width>(std::integral_constant<int, Width>) {
      constexpr int kRowStep = Threads * Width / kColumns;
      constexpr int kBatch = Width == 1 ? smaller(kRows / kRowStep, 32) : 1;
      const auto source = [&](int row) {
        return m.address(offset + static_cast<std::uint32_t>(row) * m.row_stride);
      };
      OPS_UNROLL
      for (int first = 0; first < kRows; first += kBatch * kRowStep) {
        if constexpr (Width > 1) {
          start_copy<2 * Width>(shared + Stored::moved(start, first, 0), source(first),
                                first < inside);
        } else {
          std::uint32_t elements[kBatch];
          const char* global = source(first);
          const auto step = static_cast<std::int64_t>(2 * kRowStep) * m.row_stride;
          OPS_UNROLL
          for (int i = 0; i < kBatch; ++i, global += step) {
            elements[i] = first + i * kRowStep < inside ? load<2>(global).words[0] : 0;
          }
          OPS_UNROLL
          for (int i = 0; i < kBatch; ++i) {
            store(shared + Stored::moved(start, first + i * kRowStep, 0),
                  Unit<2>{{static_cast<std::uint16_t>(elements[i])}});
          }
        }
      }
    });
    advance(m);
  }

  __device__ __forceinline__ void advance(const Matrix& m) {
    if constexpr (TermsAreRows) {
      rows -= Depth;
      offset += static_cast<std::uint32_t>(Depth) * m.row_stride;
    } else {
      const auto run = static_cast<int>(m.run.value);
      columns -= Depth;
      within += m.step_within;
      offset += m.step_offset + (within >= run ? m.run_stride - run : 0);
      within -= within >= run ? run : 0;
    }
  }

  /// Where the lane points, for the quarter that starts `outer` and `term` into a 16 by 16 part.
  __device__ __forceinline__ static int lane_start(int outer, int term) {
    const int line = static_cast<int>(threadIdx.x % 8);
    return TermsAreRows ? Stored::place(term + line, outer) : Stored::place(outer + line, term);
  }

  __device__ __forceinline__ static Vector part(const char* shared, int start, int outer,
                                                int term) {
    return load_matrices<TermsAreRows>(
        shared + Stored::moved(start, TermsAreRows ? term : outer, TermsAreRows ? outer : term));
  }
};

template <class S, Transposed Kind, Tile Size>
struct Block {
  static constexpr int kRows = shape_of(Size).rows;
  static constexpr int kColumns = shape_of(Size).columns;
  static constexpr int kDepth = shape_of(Size).depth;
  static constexpr int kThreads = shape_of(Size).threads;
  static constexpr int kResident = shape_of(Size).resident_blocks;
  static constexpr int kWarpColumns = 32;
  static constexpr int kWarpsAcross = kColumns / kWarpColumns;
  static constexpr int kWarpRows = kRows * kWarpsAcross * kWarpSize / kThreads;
  using A = Factor<kRows, kDepth, kThreads, Kind == Transposed::a>;
  using B = Factor<kColumns, kDepth, kThreads, Kind != Transposed::b>;
  static constexpr int kStageBytes = A::Stored::kBytes + B::Stored::kBytes;
  static constexpr int kResultPitch = 2 * kColumns + kVectorBytes;
  static_assert(kRows * kResultPitch <= kStages * kStageBytes);

  std::uint32_t matrix;
  int top;
  int left;
  int lane = static_cast<int>(threadIdx.x % kWarpSize);
  int warp_top = static_cast<int>(threadIdx.x / kWarpSize / kWarpsAcross * kWarpRows);
  int warp_left = static_cast<int>(threadIdx.x / kWarpSize % kWarpsAcross * kWarpColumns);
  int a_start = kept_in_register(A::lane_start(warp_top + (lane & 8), lane / 16 * 8));
  int b_start = kept_in_register(B::lane_start(warp_left + lane / 16 * 8, lane & 8));
  float sums[kWarpRows / 16][kWarpColumns / 8][4]{};

  __device__ __forceinline__ void accumulate(const char* stage) {
    OPS_UNROLL
    for (int term = 0; term < kDepth; term += 16) {
      Vector b[kWarpColumns / 16];
      OPS_UNROLL
      for (int j = 0; j < kWarpColumns / 16; ++j) {
        b[j] = B::part(stage + A::Stored::kBytes, b_start, 16 * j, term);
      }
      OPS_UNROLL
      for (int i = 0; i < kWarpRows / 16; ++i) {
        const Vector a = A::part(stage, a_start, 16 * i, term);
        OPS_UNROLL
        for (int j = 0; j < kWarpColumns / 8; ++j) {
          multiply_add<S>(sums[i][j], a, b[j / 2].words[j % 2 * 2], b[j / 2].words[j % 2 * 2 + 1]);
        }
      }
    }
  }

  __device__ __forceinline__ void multiply(const TileLaunch& p, char* shared, int first, int end) {
    const bool has_results = top + warp_top < p.out.rows && left + warp_left < p.out.columns;
    A a(p.a, matrix, top, first * kDepth);
    B b(p.b, matrix, left, first * kDepth);
    int filled = 0;
    OPS_NO_UNROLL
    for (int step = first; step < end + kStages - 1; ++step) {
      await_copy_groups<kStages - 2>();
      __syncthreads();
      if (step < end) {
        a.fetch(shared + filled, p.a);
        b.fetch(shared + filled + A::Stored::kBytes, p.b);
      }
      end_copy_group();
      // The stage after the newest is the oldest.
      filled = filled == (kStages - 1) * kStageBytes ? 0 : filled + kStageBytes;
      if (step >= first + kStages - 1 && has_results) accumulate(shared + filled);
    }
  }

  /// Calls `body(row, values)` with the lane's pairs of results, 8 columns apart, in each of its
  /// rows.
  template <class Body>
  __device__ __forceinline__ void for_each_row(const Body& body) const {
    OPS_UNROLL
    for (int i = 0; i < kWarpRows / 8; ++i) {
      float pairs[kWarpColumns / 8][2];
      OPS_UNROLL
      for (int k = 0; k < kWarpColumns / 4; ++k) {
        pairs[k / 2][k % 2] = sums[i / 2][k / 2][i % 2 * 2 + k % 2];
      }
      body(warp_top + 8 * i + lane / 4, pairs);
    }
  }

  __device__ __forceinline__ void store_floats(const Matrix& out, int split) const {
    const int column = left + warp_left + lane % 4 * 2;
    for_each_row([&](int row, const float (&pairs)[kWarpColumns / 8][2]) {
      const int columns = top + row < out.rows ? out.columns - column : 0;
      char* start =
          out.data + 4 * (std::int64_t{split * out.rows + top + row} * out.row_stride + column);
      OPS_UNROLL
      for (int j = 0; j < kWarpColumns / 8; ++j) {
        const Vector pair = pack<float>(pairs[j]);
        if (out.row_stride % 2 == 0) {
          if (8 * j < columns) store_front<8>(start + 32 * j, pair);
        } else {
          if (8 * j < columns) store(start + 32 * j, pair.part<4>(0));
          if (8 * j + 1 < columns) store(start + 32 * j + 4, pair.part<4>(1));
        }
      }
    });
  }

  __device__ __forceinline__ static float bias_at(const char* bias, int index, int count) {
    return bias != nullptr && index < count
               ? convert<float>(reinterpret_cast<const S*>(bias)[index])
               : 0;
  }

  __device__ __forceinline__ void add_column_bias(const TileLaunch& p) {
    OPS_UNROLL
    for (int k = 0; k < kWarpColumns / 4; ++k) {
      const int column = left + warp_left + k / 2 * 8 + lane % 4 * 2 + k % 2;
      const float bias = bias_at(p.column_bias, column, p.out.columns);
      OPS_UNROLL
      for (int i = 0; i < kWarpRows / 8; ++i) sums[i / 2][k / 2][i % 2 * 2 + k % 2] += bias;
    }
  }

  __device__ __forceinline__ void store_halves(const TileLaunch& p, char* shared) const {
    __syncthreads();
    for_each_row([&](int row, const float (&pairs)[kWarpColumns / 8][2]) {
      const float bias = bias_at(p.row_bias, top + row, p.out.rows);
      char* start = shared + row * kResultPitch + 2 * warp_left + lane % 4 * 4;
      OPS_UNROLL
      for (int j = 0; j < kWarpColumns / 8; ++j) {
        const float pair[] = {pairs[j][0] + bias, pairs[j][1] + bias};
        store_front<4>(start + 16 * j, pack<S>(pair));
      }
    });
    __syncthreads();
    const Share own(kColumns, p.out.width);
    const int rows = left + own.column < p.out.columns ? smaller(kRows, p.out.rows - top) : 0;
    int within = 0;
    std::uint32_t offset = p.out.offset(matrix, top + own.row, left + own.column, within);
    p.out.with_width([&]<int Width>(std::integral_constant<int, Width>) {
      constexpr int kRowStep = kThreads * Width / kColumns;
      for (int row = own.row; row < rows; row += kRowStep) {
        store(p.out.address(offset), load<2 * Width>(shared + row * kResultPitch + 2 * own.column));
        offset += static_cast<std::uint32_t>(kRowStep) * p.out.row_stride;
      }
    });
  }
};

template <class S, Transposed Kind, Tile Size>
__global__ void __launch_bounds__(Block<S, Kind, Size>::kThreads, Block<S, Kind, Size>::kResident)
    tile_product_kernel(const __grid_constant__ TileLaunch p) {
  using Own = Block<S, Kind, Size>;
  __shared__ __align__(128) char stages[kStages * Own::kStageBytes];
  char* shared = kept_in_register(stages);
  admit_next_kernel();
  std::uint32_t index = blockIdx.x;
  const int top = p.row_tiles.take(index) * Own::kRows;
  const int left = p.column_tiles.take(index) * Own::kColumns;
  const int split = p.splits.take(index);
  Own block{index, top, left};
  const int first = split * p.split_steps;
  block.multiply(p, shared, first, smaller(first + p.split_steps, p.steps));
  if (Kind != Transposed::neither && p.is_partial) {
    block.store_floats(p.out, split);
  } else {
    if (p.column_bias != nullptr) block.add_column_bias(p);
    block.store_halves(p, shared);
  }
  // Whatever waits for this kernel then has waited for the one before it too.
  if (p.overlaps_previous && blockIdx.x == gridDim.x - 1) await_previous_kernel();
}

template <class S, Transposed Kind>
auto kernel_for(Tile tile) {
  if (tile == Tile::large) return &tile_product_kernel<S, Kind, Tile::large>;
  if (tile == Tile::wide) return &tile_product_kernel<S, Kind, Tile::wide>;
  return &tile_product_kernel<S, Kind, Tile::small>;
}

template <class S>
auto kernel_for(Transposed transposed, Tile tile) {
  if (transposed == Transposed::a) return kernel_for<S, Transposed::a>(tile);
  if (transposed == Transposed::b) return kernel_for<S, Transposed::b>(tile);
  return kernel_for<S, Transposed::neither>(tile);
}

}  // namespace

void tile_product_cuda(const TileProduct& product, DType dtype, const GpuLaunch& gpu) {
  const TileShape shape = shape_of(product.tile);
  const auto terms = product.transposed == Transposed::b ? product.b.columns : product.b.rows;
  const int steps = ceil_div(static_cast<int>(terms), shape.depth);
  const int splits = product.splits > 0 ? product.splits : 1;
  const auto row_tiles = ceil_div<std::int64_t>(product.out.rows, shape.rows);
  const auto column_tiles = ceil_div<std::int64_t>(product.out.columns, shape.columns);
  const TileLaunch job{.a = Matrix::of(product.a, shape.depth),
                       .b = Matrix::of(product.b, shape.depth),
                       .out = Matrix::of(product.out, shape.depth),
                       .row_bias = product.row_bias,
                       .column_bias = product.column_bias,
                       .row_tiles = Divisor::of(row_tiles),
                       .column_tiles = Divisor::of(column_tiles),
                       .splits = Divisor::of(splits),
                       .steps = steps,
                       .split_steps = ceil_div(steps, splits),
                       .is_partial = product.splits > 0,
                       .overlaps_previous = product.overlaps_previous};
  launch(
      dtype == DType::f16 ? kernel_for<Half>(product.transposed, product.tile)
                          : kernel_for<BFloat16>(product.transposed, product.tile),
      {row_tiles * column_tiles * splits * product.batch, shape.threads, product.overlaps_previous},
      gpu, job);
}

}  // namespace ops::kernels
