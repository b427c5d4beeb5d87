// safetensors and .npy files. tests/python/interop/ exchanges them with the Python packages.
#include <sys/resource.h>

#include <csignal>
#include <ctime>
#include <filesystem>
#include <fstream>

#include "ops/runtime/memory_stats.h"
#include "ops/runtime/npy.h"
#include "ops/runtime/safetensors.h"
#include "tests/fuzz/mutator.h"
#include "tests/runtime/devices.h"
#include "tests/runtime/errors.h"
#include "tests/runtime/tensors.h"

namespace ops::test {
namespace {

namespace fs = std::filesystem;

/// A path in a folder of its own.
class Scratch {
 public:
  Scratch() { EXPECT_NE(mkdtemp(folder_.data()), nullptr); }
  ~Scratch() { fs::remove_all(folder_); }
  Scratch(const Scratch&) = delete;
  Scratch& operator=(const Scratch&) = delete;

  std::string path(const char* name = "file") const { return folder_ + "/" + name; }
  auto file_count() const { return std::distance(fs::directory_iterator(folder_), {}); }

  std::string holding(const std::string& bytes) const {
    fs::remove(path());  // Truncating it would wait for the disk.
    std::ofstream(path(), std::ios::binary) << bytes;
    return path();
  }

  std::string bytes() const {
    std::ifstream stream(path(), std::ios::binary);
    return {std::istreambuf_iterator<char>(stream), {}};
  }

 private:
  std::string folder_ = testing::TempDir() + "ops-XXXXXX";
};

std::string little_endian(std::uint64_t number, std::size_t bytes) {
  return {reinterpret_cast<const char*>(&number), bytes};
}

std::string safetensors_of(const std::string& header, const std::string& data = "") {
  return little_endian(header.size(), 8) + header + data;
}

std::string npy_of(const std::string& header, const std::string& data = "") {
  return "\x93NUMPY" + little_endian(1, 2) + little_endian(header.size(), 2) + header + data;
}

std::string repeated(const std::string& text, int count) {
  return count == 0 ? "" : text + repeated(text, count - 1);
}

class Files : public DeviceTest {};
OPS_TEST_ON_CPU_AND_CUDA(Files);

TEST_P(Files, KeepEveryViewsValues) {
  const Scratch scratch;
  const Tensor base = iota({4, 5, 6}, device());
  const NamedTensors views{{"dense", base},
                           {"transposed", base.as_strided({6, 5, 4}, {1, 6, 30}, 0)},
                           {"stepped", base.as_strided({2, 3}, {31, 2}, 7)},
                           {"broadcast", base.as_strided({3, 4}, {0, 1}, 9)},
                           {"0-dim", base.as_strided({}, {}, 11)},
                           {"empty", base.as_strided({2, 0}, {1, 1}, 0)}};
  const SafetensorsMetadata metadata{{"format", "pt"}, {"a \"note\"", "\\ \n \x1f \u00e9"}};
  save_safetensors(scratch.path(), views, metadata);
  EXPECT_EQ(SafetensorsFile(scratch.path()).metadata(), metadata);
  const NamedTensors loaded = load_safetensors(scratch.path(), device());
  EXPECT_EQ(loaded.size(), views.size());
  for (const auto& [name, view] : views) {
    SCOPED_TRACE(name);
    save_npy(scratch.path(), view);
    for (const Tensor& copy : {loaded.at(name), load_npy(scratch.path(), device())}) {
      EXPECT_EQ(copy.device(), device());
      EXPECT_EQ(to_string(copy.shape()), to_string(view.shape()));
      EXPECT_EQ(copy.to_vector<int>(), offsets_of(view));
    }
  }
}

TEST_P(Files, MoveALargeTensorThroughSmallBuffers) {
  constexpr std::int64_t kRow = 2'200'003;
  const Scratch scratch;
  const Tensor view = iota({2 * kRow + 2}, device()).as_strided({1, 2, kRow}, {0, kRow + 1, 1}, 1);
  reset_peak_memory(Device::cpu());
  const std::size_t before = memory_stats(Device::cpu()).in_use;
  save_safetensors(scratch.path(), {{"x", view}});
  const Tensor loaded = SafetensorsFile(scratch.path()).load("x", device());
  const std::size_t needed = device().is_cpu() ? loaded.storage()->bytes() : std::size_t{8} << 20;
  EXPECT_LE(memory_stats(Device::cpu()).peak_in_use - before, needed);
  EXPECT_TRUE(loaded.to_vector<int>() == offsets_of(view));
}

TEST(Safetensors, LoadsByNameAndDescribesOnMeta) {
  const Scratch scratch;
  const SafetensorsFile file(scratch.holding(safetensors_of(
      R"({"\u00e9\u20ac\ud83d\ude00\/": {"shape": [2], "dtype": "BOOL", "data_offsets": [2, 4],
          "later": {"keys": [1.5e3, null, "]"]}}, "__metadata__": null,
          "z": {"dtype": "U16", "shape": [], "data_offsets": [0, 2]}}  )",
      std::string("ab\0\7", 4))));
  const std::string name = "\u00e9\u20ac\U0001f600/";
  EXPECT_EQ(file.names(), (std::vector<std::string>{"z", name}));
  EXPECT_FALSE(file.contains("__metadata__"));
  EXPECT_EQ(file.load(name, Device::meta()).dtype(), DType::b8);
  EXPECT_EQ(static_cast<const char*>(file.load(name).data())[1], 1);
  EXPECT_ERROR(file.load("y"), "no tensor is named 'y'");
  EXPECT_ERROR(file.load("z"), "'z' has the dtype 'U16', which libops lacks");
  fs::resize_file(scratch.path(), 20);
  EXPECT_ERROR(file.load(name), "truncated after it was opened");
}

TEST(Safetensors, RefusesAnInconsistentFileBeforeAllocating) {
  const auto entry = [](const std::string& name, const std::string& shape, const char* offsets) {
    return '"' + name + R"(":{"dtype":"I16","shape":[)" + shape + R"(],"data_offsets":[)" +
           offsets + "]}";
  };
  const auto file = [](const std::string& entries) {
    return safetensors_of("{" + entries + "}", "1234");
  };
  const std::vector<std::pair<std::string, const char*>> cases{
      {"version https://git-lfs", "not a safetensors file"},
      {little_endian(99'000'000, 8) + "{}", "truncated: the header takes 99000000 bytes"},
      {file(entry("a", "500000000000", "0,1000000000000")), "the file is truncated"},
      {file(entry("a", "1", "0,2")), "too long"},
      {file(entry("a", "3", "0,4")), "not the 4 bytes"},
      {file(entry("a", "4611686018427387904,4,0", "0,0")), "not the 0 bytes"},
      {file(entry("a", "-2", "0,4")), "a whole number"},
      {file(entry("a", "2.0", "0,4")), "expected ']'"},
      {file(entry("a", "99999999999999999999", "0,4")), "below 2^63"},
      {file(entry("a", repeated("1,", 64) + "2", "0,4")), "at most 64 dimensions"},
      {file(entry("a", "2", "4,0")), "not a start and an end"},
      {file(entry("a", "1", "2,4")), "starts at byte 2"},
      {file(entry("a", "2", "0,4") + "," + entry("b", "1", "2,4")), "'b' starts at byte 2"},
      {file(entry("a", "1", "0,2") + "," + entry("a", "1", "2,4")), "two tensors are named 'a'"},
      {file(R"("a":{"dtype":"I16","shape":[2]})"), "'a' has no data_offsets"},
      {file(R"("a":{"shape":[2],"shape":[2]})"), "its shape twice"},
      {file(R"("a":{"x":)" + repeated("[", 40)), "at most 32 levels"},
      {file(R"("__metadata__":{"a":1})"), "expected a string"},
      {file(entry("\xc0\x80", "2", "0,4")), "UTF-8"},
      {file(entry("\\ud800", "2", "0,4")), "surrogates"},
      {file(entry("\\q", "2", "0,4")), "a valid escape"},
      {file(entry("a", "2", "0,4") + "}"), "expected its end"}};
  const Scratch scratch;
  const std::size_t allocations = memory_stats(Device::cpu()).allocations;
  for (const auto& bad : cases) {
    EXPECT_ERROR(load_safetensors(scratch.holding(bad.first)), bad.second);
  }
  EXPECT_EQ(memory_stats(Device::cpu()).allocations, allocations);
}

TEST(Safetensors, ReadsAHeaderInTimeInProportionToItsTensors) {
  const Scratch scratch;
  const auto ticks_for = [&](std::size_t count) {
    std::string header = R"({"__metadata__":null)";
    for (std::size_t at = 0; at < count; ++at) {
      header += R"(,"t)" + std::to_string(at) + R"(":{"dtype":"U8","shape":[],"data_offsets":[)" +
                std::to_string(at) + ',' + std::to_string(at + 1) + "]}";
    }
    const std::string path = scratch.holding(safetensors_of(header + '}', std::string(count, 'x')));
    const std::clock_t start = std::clock();
    EXPECT_EQ(load_safetensors(path, Device::meta()).size(), count);
    return std::clock() - start;
  };
  // Ten times in proportion, and a hundred in a square.
  EXPECT_LT(ticks_for(20000), 35 * std::max(ticks_for(2000), CLOCKS_PER_SEC / 100));
}

TEST(Npy, ReadsHeadersThatOtherWritersMake) {
  const Scratch scratch;
  const Tensor tensor = load_npy(scratch.holding(npy_of(
      R"({"shape":(1L,2L),"fortran_order":False,"descr":">i2"})", std::string("\1\0\0\2", 4))));
  EXPECT_EQ(tensor.to_vector<int>(), (std::vector{256, 2}));
  EXPECT_EQ(load_npy(scratch.path(), Device::meta()).size(1), 2);
}

TEST(Npy, RefusesAnInconsistentFileBeforeAllocating) {
  const auto file = [](const std::string& descr, const std::string& shape) {
    return npy_of("{'descr': " + descr + ", 'fortran_order': False, 'shape': (" + shape + ")}",
                  "1234");
  };
  const std::vector<std::pair<std::string, const char*>> cases{
      {"PK\3\4 and so on", "an archive"},
      {"\x93NUMPY" + little_endian(4, 4), "version is 4.0"},
      {"\x93NUMPY" + little_endian(2, 2) + little_endian(1 << 30, 4), "the limit is 65535"},
      {file("'<f4'", "1000000000000,"), "truncated"},
      {file("'<f2'", "1,"), "too long"},
      {file("'<f4'", "4294967296, 4294967296"), "too many elements"},
      {file("'<f4'", "-1,"), "a whole number"},
      {file("'<f4'", repeated("1,", 65)), "at most 64 dimensions"},
      {file("'|O'", "1,"), "the dtype '|O', which libops lacks"},
      {file("'<'", "2,"), "the dtype '<'"},
      {file("[('a', '<f4')]", "1,"), "structured"},
      {file("'<f4', 'descr': '<f4'", "1,"), "repeated key, 'descr'"},
      {npy_of("{'descr': '<f4'}"), "lacks one of"}};
  const Scratch scratch;
  const std::size_t allocations = memory_stats(Device::cpu()).allocations;
  for (const auto& bad : cases) EXPECT_ERROR(load_npy(scratch.holding(bad.first)), bad.second);
  EXPECT_EQ(memory_stats(Device::cpu()).allocations, allocations);
}

TEST(AnyFile, IsRefusedWhereverItIsCut) {
  const Scratch scratch;
  save_safetensors(scratch.path(), {{"x", iota({3})}});
  const std::string safetensors = scratch.bytes();
  save_npy(scratch.path(), iota({3}));
  const std::string npy = scratch.bytes();
  for (std::size_t size = 0; size < safetensors.size(); ++size) {
    EXPECT_ERROR(load_safetensors(scratch.holding(safetensors.substr(0, size))), "truncated");
  }
  for (std::size_t size = 0; size < npy.size(); ++size) {
    EXPECT_ERROR(load_npy(scratch.holding(npy.substr(0, size))), "truncated");
  }
  EXPECT_ERROR(load_npy(scratch.path("absent")), "absent: cannot open the file: No such file");
  EXPECT_ERROR(load_npy(scratch.path(".")), "not a regular file");
}

TEST(AnyFile, WithADamagedHeaderLoadsWithinItsBytesOrIsRefused) {
  const std::vector<std::string> headers{
      R"({"__metadata__":{"k":"\u00e9\n"},"a":{"dtype":"I16","shape":[2,1],"data_offsets":[0,4]},)"
      R"("b":{"dtype":"BOOL","shape":[4],"data_offsets":[4,8],"more":[{"x":-1e3},null]}})",
      R"({"a":{"dtype":"F64","shape":[],"data_offsets":[0,8]}})",
      "{'descr': '>i2', 'fortran_order': True, 'shape': (2, 2), }",
      "{'shape': (1L,), 'descr': '<c8', 'fortran_order': False}"};
  const std::vector<std::string> words{"0,", "1,",      ",0",          "-",
                                       " ",  "\\ud800", "4294967296,", "9223372036854775807"};
  const Scratch scratch;
  for_each_seed(2000, [&](std::uint32_t seed) {
    const std::string header = damaged(headers, words, seed);
    NamedTensors tensors;
    try {
      if (header.find('\'') == std::string::npos) {
        tensors = load_safetensors(scratch.holding(safetensors_of(header, "12345678")));
      } else {
        tensors["a"] = load_npy(scratch.holding(npy_of(header, "12345678")));
      }
    } catch (const Error& error) {
      EXPECT_NE(std::string(error.what()).find(scratch.path()), std::string::npos) << seed;
      return;
    }
    std::size_t bytes = 0;
    for (const auto& entry : tensors) {
      bytes += entry.second.to_vector<double>().size() * size_of(entry.second.dtype());
    }
    EXPECT_EQ(bytes, 8U) << "OPS_SEED=" << seed << ": " << header;
  });
}

TEST(AnyFile, StaysWholeWhenASaveFails) {
  const Scratch scratch;
  const std::string path = scratch.holding("old");
  const auto of = [](DType dtype, Device device) { return Tensor::allocate({1}, dtype, device); };
  EXPECT_ERROR(save_npy(path, of(DType::bf16, Device::cpu())), "NumPy lacks bf16");
  EXPECT_ERROR(save_npy(path, of(DType::f32, Device::meta())), "meta");
  EXPECT_ERROR(save_safetensors(path, {{"x", of(DType::c128, Device::cpu())}}), "'x' is c128");
  EXPECT_ERROR(save_safetensors(path, {{"x", Tensor()}}), "undefined");
  EXPECT_ERROR(save_safetensors(path, {{"\xff", iota({1})}}), "not UTF-8");
  EXPECT_ERROR(save_safetensors(path, {{"__metadata__", iota({1})}}), "no tensor can be named");
  EXPECT_ERROR(save_npy(scratch.path("absent/file"), iota({1})), "cannot create the file");
  EXPECT_ERROR(save_npy(scratch.path("."), iota({1})), "not a regular file");

  // As when the disk fills up half-way.
  rlimit usual{};
  ASSERT_EQ(getrlimit(RLIMIT_FSIZE, &usual), 0);
  const rlimit small{1000, usual.rlim_max};
  const auto handler = std::signal(SIGXFSZ, SIG_IGN);
  setrlimit(RLIMIT_FSIZE, &small);
  const auto npy = throws([&] { save_npy(path, iota({999})); }, "cannot write");
  const auto other = throws([&] { save_safetensors(path, {{"x", iota({999})}}); }, "cannot write");
  setrlimit(RLIMIT_FSIZE, &usual);
  std::signal(SIGXFSZ, handler);
  EXPECT_TRUE(npy);
  EXPECT_TRUE(other);

  EXPECT_EQ(scratch.bytes(), "old");
  EXPECT_EQ(scratch.file_count(), 1);
}

TEST(AnyFile, KeepsItsModeAndItsLinksWhenReplaced) {
  const Scratch scratch;
  const auto mode = fs::perms::owner_read | fs::perms::owner_write | fs::perms::group_write;
  fs::permissions(scratch.holding("old"), mode);
  fs::create_symlink("file", scratch.path("link"));
  save_npy(scratch.path("link"), iota({2}));
  EXPECT_TRUE(fs::is_symlink(scratch.path("link")));
  EXPECT_EQ(fs::status(scratch.path()).permissions(), mode);
  EXPECT_EQ(load_npy(scratch.path()).to_vector<int>(), (std::vector{0, 1}));
}

}  // namespace
}  // namespace ops::test
