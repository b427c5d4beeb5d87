# Recorded from PyTorch 2.13 by scripts/record.
1eb17627: [i64 - c crc=6fe7d670]
78eb705d: [i64 - c crc=6361d861]
80d5e384: [i64 - c crc=6522df69]
6edb82a8: [i64 - c crc=2707d814]
4eb59ecc: [i64 - c crc=186e6f65]
dd6b3523: [i64 - c crc=daf4c396]
