# Recorded from PyTorch 2.13 by scripts/record.
1eb17627: [f64 - c qt2uWogikUA=]
78eb705d: [f64 - c r7DOzLB9qT8=]
80d5e384: [f64 - c AAAAAAAA8D8=]
6edb82a8: [f64 - c rt3UuGSOHUA=]
4eb59ecc: [f64 - c AAAAAAAA8H8=]
dd6b3523: [f64 - c AAAAAAAAAAA=]
