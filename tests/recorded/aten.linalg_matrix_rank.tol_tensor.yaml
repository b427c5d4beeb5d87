# Recorded from PyTorch 2.13 by scripts/record.
cc345966: raises
9826e8c9: raises
1c3f11a8: raises
5e7c74cf: raises
18035839: raises
bc270dd2: raises
9f2463cb: raises
65a2d6fc: raises
d95b4f3d: [i64 2 c crc=8e79da5a]
7d7f1ad6: [i64 2 c crc=8e79da5a]
8b67ea15: [i64 2 c crc=8e79da5a]
f9bd002f: [i64 2 c crc=8e79da5a]
fc62fd3d: [i64 2 c crc=8e79da5a]
06c7a9a7: [i64 2 c crc=8e79da5a]
ff5981f8: [i64 - c crc=2707d814]
