# Recorded from PyTorch 2.13 by scripts/record.
1a573e90: [bool 2x3x2 c crc=db71b78d]
78182cf8: [u8 2x3x2 c crc=a787be59]
40333678: [i8 2x3x2 c crc=096181e5]
17792188: [i16 2x3x2 c crc=2500ff59]
702bd505: [i32 2x3x2 c crc=ecdf4b6f]
8071e8b5: [i64 2x3x2 c crc=1c92c494]
4b914df7: raises
06c32132: raises
2cc3b97a: raises
dc9984ca: raises
cc9d65a5: [i64 2x3x2 1x2x6 crc=29a02027]
1ee74d9e: [i64 - c crc=6fe7d670]
5a25bacd: [i64 0x3 c any]
339f56a5: [i32 3x1367 c crc=af25e355]
c3c56b15: [i64 3x1367 c crc=6f85ff76]
4577a292: raises
233ea1b5: [i64 2x8x3x3 72x1x24x8 crc=2930b6af]
9e0bbbb5: [i64 2x8x3x3 72x1x24x8 crc=4738fbab]
c32aa64d: [i64 5 c crc=51cc6e42]
e9aac541: [u8 8x8 c crc=0c32df21]
77536536: [i8 8x8 c crc=0c32df21]
d6468f66: [i16 8x8 c crc=90975d62]
df600e62: [i32 8x8 c crc=717c4bac]
145a5cdd: [i64 8x8 c crc=166e619f]
171bfbe2: [i32 2x2 c crc=071f31a8]
20288952: [i64 5x64 c crc=fc2a28e6]
0093e2dd: [i64 5x64 c crc=69326f83]
51027b85: [i64 2x3x4 c crc=273ee1c5]
0b3f3ed9: [i64 3 c crc=688e2906]
86cf4af2: raises
04df0642: raises
c73d599d: raises
0463c636: raises
cb3f8cbe: raises
eef84d67: raises
11a68ae9: [i16 3 c crc=5234b751]
31991107: [i64 3 c crc=2fc445a6]
87b42c97: [i16 3 c crc=5c15d944]
0f502fb1: raises
d5c18718: raises
446c0b21: [i32 3 c crc=e78f5908]
80f722f0: [i64 3 c crc=e1af02c1]
95c479f1: no kernel
2eff2d5f: no kernel
09b550a7: no kernel
afe70c48: no kernel
