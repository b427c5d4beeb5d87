# Recorded from PyTorch 2.13 by scripts/record.
1eb17627: [f64 - c AAAAAAAAHEA=]
78eb705d: [f64 - c AAAAAAAACMA=]
80d5e384: [f64 - c AAAAAAAAAAA=]
790565c6: [f64 - c AAAAAAAAAEA=]
413b4b67: [f64 - c AAAAAAAAAIA=]
64710d17: [f64 - c AAAAAAAAQEM=]
97fb69a4: [f64 - c //////////8=]
