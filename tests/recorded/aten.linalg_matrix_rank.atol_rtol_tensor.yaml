# Recorded from PyTorch 2.13 by scripts/record.
5bf80847: raises
c86849b9: raises
98adeff7: raises
8414b2d9: raises
a74552a8: raises
6b530b62: raises
3c6bab25: raises
bf4672c6: raises
1f3a4b54: [i64 2 c crc=8e79da5a]
d32c129e: [i64 2 c crc=8e79da5a]
bb06e5ca: [i64 2 c crc=8e79da5a]
2c197411: [i64 2 c crc=8e79da5a]
326a49b2: [i64 2 c crc=8e79da5a]
2d6e283c: [i64 2x3x2 c crc=99c2da43]
a03dee48: [i64 2x3x2 c crc=eb7f6f1e]
0168fb5d: [i64 2 c crc=8e79da5a]
51f17610: [i64 - c crc=a988dff7]
928c92a1: [i64 - c crc=2707d814]
20f478ef: [i64 2 c crc=ecbb4b55]
