# Recorded from PyTorch 2.13 by scripts/record.
1eb17627: [f64 - c 8lAng/z/7z8=]
78eb705d: [f64 - c AAsaEX3X778=]
80d5e384: [f64 - c AAAAAAAAAAA=]
6edb82a8: [f64 - c 1MMbXlDZ7j8=]
4eb59ecc: [f64 - c AAAAAAAA8D8=]
dd6b3523: [f64 - c AAAAAAAA8L8=]
