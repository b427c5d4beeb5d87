# Recorded from PyTorch 2.13 by scripts/record.
1a573e90: [bool 2x3x2 c crc=2d18e0a9]
78182cf8: [u8 2x3x2 c crc=9558d153]
40333678: [i8 2x3x2 c crc=919ae84b]
17792188: [i16 2x3x2 c crc=b529e880]
702bd505: [i32 2x3x2 c crc=14fcffe8]
8071e8b5: [i64 2x3x2 c crc=a87e04b6]
4b914df7: raises
06c32132: raises
2cc3b97a: raises
dc9984ca: raises
cc9d65a5: [i64 2x3x2 1x2x6 crc=14882c27]
1ee74d9e: [i64 - c crc=6522df69]
5a25bacd: [i64 0x3 c any]
339f56a5: [i32 3x1367 c crc=07f59e24]
c3c56b15: [i64 3x1367 c crc=81f6679b]
4577a292: raises
233ea1b5: [i64 2x8x3x3 72x1x24x8 crc=39e6ef43]
9e0bbbb5: [i64 2x8x3x3 72x1x24x8 crc=b35acc6d]
c32aa64d: [i64 5 c crc=45f86c1c]
e9aac541: [u8 8x8 c crc=3f547978]
77536536: [i8 8x8 c crc=3f547978]
d6468f66: [i16 8x8 c crc=340aaca0]
df600e62: [i32 8x8 c crc=c83a2a77]
145a5cdd: [i64 8x8 c crc=51e041e6]
171bfbe2: [i32 2x2 c crc=fe0ee4bb]
20288952: [i64 5x64 c crc=f97e8ab4]
0093e2dd: [i64 5x64 c crc=8220b88e]
51027b85: [i64 2x3x4 c crc=dee13dd5]
0b3f3ed9: [i64 3 c crc=cac7547f]
86cf4af2: raises
04df0642: raises
c73d599d: raises
0463c636: raises
cb3f8cbe: raises
eef84d67: raises
11a68ae9: [i16 3 c crc=b1c2a1a3]
31991107: [i64 3 c crc=aaeee8a0]
87b42c97: [i16 3 c crc=a8d990e2]
0f502fb1: raises
d5c18718: raises
446c0b21: [i32 3 c crc=5cdbbc0c]
80f722f0: [i64 3 c crc=83265c52]
95c479f1: no kernel
2eff2d5f: no kernel
09b550a7: no kernel
afe70c48: no kernel
