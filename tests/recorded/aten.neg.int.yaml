# Recorded from PyTorch 2.13 by scripts/record.
1eb17627: [i64 - c crc=e72bd69b]
78eb705d: [i64 - c crc=ebadd88a]
80d5e384: [i64 - c crc=6522df69]
6edb82a8: [i64 - c crc=edeedf82]
4eb59ecc: [i64 - c crc=90a26f8e]
dd6b3523: [i64 - c crc=5238c37d]
