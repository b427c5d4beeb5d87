# Recorded from PyTorch 2.13 by scripts/record.
1eb17627: [f64 - c AAAAAAAA8D8=]
78eb705d: [f64 - c +TVBrNH/778=]
80d5e384: [f64 - c AAAAAAAAAAA=]
6edb82a8: [f64 - c 45UnFK7Z7z8=]
4eb59ecc: [f64 - c AAAAAAAA8D8=]
dd6b3523: [f64 - c AAAAAAAA8L8=]
