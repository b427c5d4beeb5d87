# Recorded from PyTorch 2.13 by scripts/record.
ef0b9923: [i64 3x4x6 c crc=e1dcb86c]
10d1d226: [i64 3x4x6 c crc=855753ee]
1e1be048: raises
78c9c3c0: [i64 3x8 c crc=2eb14d02]
c0a50437: [i64 2 c crc=20114bcb]
3dc4b739: [i64 0x3 c any]
9f676db5: raises
0f7b68c3: raises
82cd4907: raises
