# Recorded from PyTorch 2.13 by scripts/record.
1eb17627: [f64 - c 6vjSqX8qBUA=]
78eb705d: [f64 - c //////////8=]
80d5e384: [f64 - c AAAAAAAAAAA=]
6edb82a8: [f64 - c zTt/Zp6g9j8=]
4eb59ecc: [f64 - c a9yVZp6g5kA=]
dd6b3523: [f64 - c //////////8=]
