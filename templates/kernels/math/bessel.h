#pragma once

#include <cmath>

#include "kernels/common/functor.h"
#include "kernels/math/outlined.h"

// The modified Bessel functions of the first kind, computed in double. Each table is a Chebyshev
// series, the highest order first: of exp(-x) I(x) / x^order on [0, 8], and of exp(-x) I(x) sqrt(x)
// in 1 / x from there on.
namespace ops::kernels::math {
namespace bessel {

inline constexpr double kFarFrom = 8;

/// Clenshaw's recurrence, at `doubled / 2` in [-1, 1].
template <int Count>
OPS_HD double chebyshev(const double (&series)[Count], double doubled) {
  double current = 0;
  double previous = 0;
  double older = 0;
  OPS_UNROLL
  for (int k = 0; k < Count; ++k) {
    older = previous;
    previous = current;
    current = doubled * previous - older + series[k];
  }
  return (current - older) / 2;
}

OPS_OUTLINED double scaled_i0(double x) {
  constexpr double kNear[] = {
      -4.4153416464782826e-18, 3.330794518822197e-17,   -2.431279846547953e-16,
      1.7153912855551333e-15,  -1.1685332877993451e-14, 7.676185498604936e-14,
      -4.856446783111929e-13,  2.95505266312964e-12,    -1.726826291441556e-11,
      9.675809035373237e-11,   -5.189795601635263e-10,  2.6598237246823866e-09,
      -1.300025009986248e-08,  6.046995022541919e-08,   -2.670793853940612e-07,
      1.1173875391201037e-06,  -4.4167383584587505e-06, 1.6448448070728896e-05,
      -5.754195010082104e-05,  0.00018850288509584165,  -0.0005763755745385824,
      0.0016394756169413357,   -0.004324309995050576,   0.010546460394594998,
      -0.02373741480589947,    0.04930528423967071,     -0.09490109704804764,
      0.17162090152220877,     -0.3046826723431984,     0.6767952744094761};
  constexpr double kFar[] = {
      -7.233180488043932e-18,  -4.830504485964066e-18,  4.465621420302065e-17,
      3.461222867695638e-17,   -2.8276239805166477e-16, -3.4254856196771406e-16,
      1.772560133056525e-15,   3.811680669352621e-15,   -9.554846698828307e-15,
      -4.150569347287222e-14,  1.54008621752141e-14,    3.8527783827421426e-13,
      7.180124451383666e-13,   -1.7941785315068062e-12, -1.3215811840447713e-11,
      -3.1499165279632416e-11, 1.1889147107846439e-11,  4.94060238822497e-10,
      3.3962320257083865e-09,  2.266668990498178e-08,   2.0489185894690638e-07,
      2.8913705208347567e-06,  6.889758346916825e-05,   0.0033691164782556943,
      0.8044904110141088};
  if (x <= kFarFrom) return chebyshev(kNear, x / 2 - 2);
  return chebyshev(kFar, 32 / x - 2) / std::sqrt(x);
}

OPS_OUTLINED double scaled_i1(double x) {
  constexpr double kNear[] = {
      2.777914112760871e-18,  -2.1114212143581573e-17, 1.5536319577362018e-16,
      -1.105596947735386e-15, 7.600684294735406e-15,   -5.042185504727912e-14,
      3.223793365945575e-13,  -1.9839743977649436e-12, 1.1736186298890901e-11,
      -6.663489723502027e-11, 3.625590281552117e-10,   -1.8872497517228294e-09,
      9.381537386495773e-09,  -4.445059128796328e-08,  2.0032947535521353e-07,
      -8.568720264695455e-07, 3.4702513081376785e-06,  -1.3273163656039436e-05,
      4.781565107550054e-05,  -0.00016176081582589674, 0.0005122859561685758,
      -0.0015135724506312532, 0.004156422944312888,    -0.010564084894626197,
      0.024726449030626516,   -0.05294598120809499,    0.1026436586898471,
      -0.17641651835783406,   0.25258718644363365};
  constexpr double kFar[] = {
      7.517296311011316e-18,  4.414348323093888e-18,   -4.650305368494794e-17,
      -3.209525921991657e-17, 2.9626289976460137e-16,  3.3082023109208516e-16,
      -1.88035477551078e-15,  -3.814403072437007e-15,  1.0420276984128802e-14,
      4.272440016711951e-14,  -2.1015418427726643e-14, -4.0835511110921974e-13,
      -7.198551776245908e-13, 2.0356285441470896e-12,  1.4125807436613782e-11,
      3.2526035830154884e-11, -1.8974958123505413e-11, -5.589743462196584e-10,
      -3.835380385964237e-09, -2.6314688468895196e-08, -2.512236237870209e-07,
      -3.882564808877691e-06, -0.00011058893876262371, -0.009761097491361469,
      0.7785762350182801};
  if (x <= kFarFrom) return chebyshev(kNear, x / 2 - 2) * x;
  return chebyshev(kFar, 32 / x - 2) / std::sqrt(x);
}

}  // namespace bessel

template <class T>
OPS_HD T i0e(T x) {
  return static_cast<T>(bessel::scaled_i0(std::fabs(double{x})));
}

template <class T>
OPS_HD T i1e(T x) {
  const double value = bessel::scaled_i1(std::fabs(double{x}));
  return static_cast<T>(x < 0 ? -value : value);
}

template <class T>
OPS_HD T i0(T x) {
  return static_cast<T>(std::exp(std::fabs(double{x})) * i0e(double{x}));
}

template <class T>
OPS_HD T i1(T x) {
  return static_cast<T>(std::exp(std::fabs(double{x})) * i1e(double{x}));
}

}  // namespace ops::kernels::math
