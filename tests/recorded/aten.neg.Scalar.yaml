# Recorded from PyTorch 2.13 by scripts/record.
1eb17627: [i64 - c crc=e72bd69b]
78eb705d: [i64 - c crc=ebadd88a]
80d5e384: [i64 - c crc=6522df69]
790565c6: [f64 - c AAAAAAAABMA=]
413b4b67: [f64 - c AAAAAAAA4D8=]
64710d17: no kernel
97fb69a4: [f64 - c //////////8=]
