#include <gtest/gtest.h>

#include <array>
#include <cmath>
#include <limits>
#include <numbers>
#include <thread>

#include "kernels/random/random.h"

namespace ops::test {
namespace {

namespace variates = kernels::variates;
using Words = std::array<std::uint32_t, 4>;

Words philox(std::uint64_t key, std::uint64_t counter_low, std::uint64_t counter_high) {
  return std::to_array(kernels::Philox(key)(counter_low, counter_high).words);
}

// The known answers that Random123 publishes for philox4x32 with 10 rounds.
TEST(Philox, KnownAnswers) {
  constexpr std::uint64_t kOnes = ~std::uint64_t{0};
  EXPECT_EQ(philox(0, 0, 0), (Words{0x6627e8d5, 0xe169c58d, 0xbc57ac4c, 0x9b00dbd8}));
  EXPECT_EQ(philox(kOnes, kOnes, kOnes), (Words{0x408f276d, 0x41c83b0e, 0xa20bc7c6, 0x6d5451fd}));
  EXPECT_EQ(philox(0x299f31d0'a4093822, 0x85a308d3'243f6a88, 0x03707344'13198a2e),
            (Words{0xd16cfe09, 0x94fdcceb, 0x5001e420, 0x24126ea1}));
}

template <class T>
class Variates : public testing::Test {
 protected:
  using Word = variates::Word<T>;
  static constexpr long double kEpsilon = std::numeric_limits<T>::epsilon();

  /// Both extremes, and others of every magnitude.
  static std::vector<Word> words() {
    std::vector<Word> all{0, 1, ~Word{0}};
    for (std::uint64_t i = 0; i < 20000; ++i) {
      const Words block = philox(1, i, 0);
      const auto word = static_cast<Word>(std::uint64_t{block[0]} << 32 | block[1]);
      all.push_back(word >> (i % 2 == 0 ? 0 : block[2] % variates::kWordBits<T>));
    }
    return all;
  }
};

using FloatingTypes = testing::Types<float, double>;
TYPED_TEST_SUITE(Variates, FloatingTypes);

TYPED_TEST(Variates, UniformRoundsDown) {
  for (const auto word : this->words()) {
    const auto exact = std::ldexp(static_cast<long double>(word), -variates::kWordBits<TypeParam>);
    const auto value = variates::uniform<TypeParam>(word);
    ASSERT_LE(value, exact);
    ASSERT_GT(std::nextafter(value, TypeParam{2}), exact);
  }
}

TYPED_TEST(Variates, ExponentialIsALogarithm) {
  for (const auto word : this->words()) {
    const long double exact = -std::log(1.0L * variates::uniform<TypeParam>(word | 1U));
    ASSERT_GT(exact, 0);
    ASSERT_LE(std::abs(variates::exponential<TypeParam>(word) / exact - 1), 2 * this->kEpsilon);
  }
}

TYPED_TEST(Variates, NormalPairsLieAtTheirAngle) {
  constexpr int kBits = variates::kWordBits<TypeParam>;
  const auto words = this->words();
  for (std::size_t i = 1; i < words.size(); ++i) {
    const long double radius = std::sqrt(2.0L * variates::exponential<TypeParam>(words[i - 1]));
    const auto steps = static_cast<std::make_signed_t<decltype(words[i] << 2)>>(words[i] << 2 | 2U);
    const long double angle = std::ldexp(std::numbers::pi_v<long double> * steps, -kBits - 1);
    const auto quadrant = words[i] >> (kBits - 2);
    const long double sign = quadrant >= 2 ? -1 : 1;
    TypeParam pair[2];
    variates::normal_pair(words[i - 1], words[i], pair[0], pair[1]);
    ASSERT_LE(std::abs(pair[quadrant % 2] / radius - sign * std::cos(angle)), 2 * this->kEpsilon);
    ASSERT_LE(std::abs(pair[1 - quadrant % 2] / radius - sign * std::sin(angle)),
              2 * this->kEpsilon);
  }
}

TEST(ValueBelow, StepsFromTheRoundedBound) {
  EXPECT_EQ(kernels::value_below(1, DType::f16), 1 - 0x1p-11);
  EXPECT_EQ(kernels::value_below(1.0001, DType::bf16), 1 - 0x1p-8);
  EXPECT_EQ(kernels::value_below(-1, DType::f32), -1 - 0x1p-23);
  EXPECT_EQ(kernels::value_below(0, DType::f16), -0x1p-24);
  EXPECT_EQ(kernels::value_below(std::numeric_limits<double>::infinity(), DType::f64),
            std::numeric_limits<double>::max());
}

TEST(Generator, CopiesAndThreadsShareOneState) {
  const Generator generator(7);
  {
    std::vector<std::jthread> threads;
    threads.reserve(4);
    for (int i = 0; i < 4; ++i) {
      threads.emplace_back([generator] {
        for (int call = 0; call < 10000; ++call) generator.take_sequence();
      });
    }
  }
  EXPECT_EQ(generator.state(), (Generator::State{7, 40000}));
  generator.manual_seed(8);
  EXPECT_EQ(generator.take_sequence(), (Generator::State{8, 0}));
}

TEST(Generator, AGuardReplacesTheDefaultOnItsThread) {
  manual_seed(1);
  {
    const GeneratorGuard guard(Generator(2));
    EXPECT_EQ(current_generator().state().seed, 2U);
    std::thread([] { EXPECT_EQ(current_generator().state().seed, 1U); }).join();
  }
  EXPECT_EQ(current_generator().state().seed, 1U);
}

}  // namespace
}  // namespace ops::test
