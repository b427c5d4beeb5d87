# Recorded from PyTorch 2.13 by scripts/record.
1eb17627: [i64 - c crc=6fe7d670]
78eb705d: [i64 - c crc=6361d861]
80d5e384: [i64 - c crc=6522df69]
790565c6: [i64 - c crc=2707d814]
413b4b67: [i64 - c crc=2144df1c]
64710d17: no kernel
97fb69a4: raises
