# Recorded from PyTorch 2.13 by scripts/record.
1a573e90: [bool 2x3x2 c crc=8dbc914b]
78182cf8: [u8 2x3x2 c crc=490aa965]
40333678: [i8 2x3x2 c crc=e32eafc1]
17792188: [i16 2x3x2 c crc=33e8ddf9]
702bd505: [i32 2x3x2 c crc=0aab0712]
8071e8b5: [i64 2x3x2 c crc=0e18a58c]
4b914df7: raises
06c32132: raises
2cc3b97a: raises
dc9984ca: raises
cc9d65a5: [i64 2x3x2 1x2x6 crc=87dc69ae]
1ee74d9e: [i64 - c crc=6fe7d670]
5a25bacd: [i64 0x3 c any]
339f56a5: [i32 3x1367 c crc=461b24f0]
c3c56b15: [i64 3x1367 c crc=1a956c30]
4577a292: raises
233ea1b5: [i64 2x8x3x3 72x1x24x8 crc=b18a01dc]
9e0bbbb5: [i64 2x8x3x3 72x1x24x8 crc=553e6ff6]
c32aa64d: [i64 5 c crc=fdd83fef]
e9aac541: [u8 8x8 c crc=46ebc56f]
77536536: [i8 8x8 c crc=46ebc56f]
d6468f66: [i16 8x8 c crc=66350b5f]
df600e62: [i32 8x8 c crc=b4d0e483]
145a5cdd: [i64 8x8 c crc=f5245501]
171bfbe2: [i32 2x2 c crc=15aa9e46]
20288952: [i64 5x64 c crc=f625b418]
0093e2dd: [i64 5x64 c crc=1863c147]
51027b85: [i64 2x3x4 c crc=7220d4e2]
0b3f3ed9: [i64 3 c crc=0188b759]
86cf4af2: raises
04df0642: raises
c73d599d: raises
0463c636: raises
cb3f8cbe: raises
eef84d67: raises
11a68ae9: [i16 3 c crc=5234b751]
31991107: [i64 3 c crc=26eb6726]
87b42c97: [i16 3 c crc=450ee805]
0f502fb1: raises
d5c18718: raises
446c0b21: [i32 3 c crc=c081236b]
80f722f0: [i64 3 c crc=c14894b3]
95c479f1: no kernel
2eff2d5f: no kernel
09b550a7: no kernel
afe70c48: no kernel
