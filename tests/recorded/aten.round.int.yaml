# Recorded from PyTorch 2.13 by scripts/record.
1eb17627: [f64 - c AAAAAAAAHEA=]
78eb705d: [f64 - c AAAAAAAACMA=]
80d5e384: [f64 - c AAAAAAAAAAA=]
6edb82a8: [f64 - c AAAAAAAAAEA=]
4eb59ecc: [f64 - c AAAgAAAA4EE=]
dd6b3523: [f64 - c ////////P8M=]
