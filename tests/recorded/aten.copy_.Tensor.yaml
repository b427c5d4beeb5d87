# Recorded from PyTorch 2.13 by scripts/record.
1a573e90: [bool 2x3x2 c crc=4983402a @0]
78182cf8: [u8 2x3x2 c crc=a1fb1ff2 @0]
40333678: [i8 2x3x2 c crc=0c862776 @0]
17792188: [i16 2x3x2 c crc=13489a3d @0]
702bd505: [i32 2x3x2 c crc=245d28d5 @0]
8071e8b5: [i64 2x3x2 c crc=bdb89829 @0]
4b914df7: [f16 2x3x2 c crc=d5c4c6f6 @0]
06c32132: [bf16 2x3x2 c crc=a0a73744 @0]
2cc3b97a: [f32 2x3x2 c crc=948e8bf0 @0]
dc9984ca: [f64 2x3x2 c crc=f3a4dab7 @0]
ae4b6090: [c32 2x3x2 c crc=24c0abe6 @0]
5e115d20: [c64 2x3x2 c crc=5f328d56 @0]
86e52ae1: [c128 2x3x2 c crc=bb8d5f08 @0]
76d079a6: [f32 2x3x2 1x2x6 crc=54c2beeb @0]
a2664f1c: [f32 - c crc=5589bc94 @0]
dc7f0b2b: [f32 0x3 c any @0]
339f56a5: [i32 3x1367 c crc=eb93e3da @0]
0825ce57: [f16 3x1367 c crc=e7bed0b0 @0]
4577a292: [bf16 3x1367 c crc=5e925fb7 @0]
6f773ada: [f32 3x1367 c crc=2c7c8193 @0]
606e0a58: [f32 2x8x3x3 72x1x24x8 crc=1fc4f959 @0]
537bd707: [f32 2x8x3x3 72x1x24x8 crc=5d26deb3 @0]
3b5bfdc8: [f32 5 c crc=30b6463c @0]
8004dab1: raises
411e6110: raises
e9aac541: raises
77536536: raises
d6468f66: raises
df600e62: raises
145a5cdd: raises
171bfbe2: raises
d041474b: [f16 5x64 c crc=0ab5b697 @0]
a94bbb82: [f32 5x64 c crc=e2848696 @0]
e74f541b: [f16 5x64 c crc=4e07c15d @0]
497cff21: [f32 5x64 c crc=e40d8ffe @0]
eea0fa28: raises
8a0df002: raises
279af916: [f16 3 c crc=373dc0fd @0]
08355dd7: [f32 3 c crc=7de4f147 @0]
4f67f188: raises
04df0642: [f16 3 c crc=32a22fd5 @0]
c73d599d: [f32 3 c crc=c03fa182 @0]
0463c636: [i64 3 c crc=22e4af07 @0]
cb3f8cbe: [bf16 3 c crc=a7f30479 @0]
eef84d67: [f32 3 c crc=89704169 @0]
11a68ae9: [u8 3 c crc=23ec6b2d @0]
31991107: [i32 3 c crc=ac095b79 @0]
87b42c97: [bool 3 c crc=909fb2f2 @0]
0f502fb1: [i32 3 c crc=9466edfb @0]
096e3c29: [f16 3 c crc=40477275 @0]
2a36a800: [f32 3 c crc=bde70c5d @0]
446c0b21: [i32 3 c crc=9071bc92 @0]
eab1a8f9: [f16 3 c crc=783dd398 @0]
a731922d: [f32 3 c crc=eaf39e78 @0]
95c479f1: [i32 3 c crc=9466edfb @0]
ab542491: [f16 3 c crc=40477275 @0]
c97eb5ee: [f32 3 c crc=bde70c5d @0]
09b550a7: [i32 3 c crc=9071bc92 @0]
f715c13f: [f16 3 c crc=783dd398 @0]
19e2c0ab: [f32 3 c crc=eaf39e78 @0]
