# Recorded from PyTorch 2.13 by scripts/record.
c24cb102: [bool 3x2 2x3 crc=ff423cd3 @1]
1f432003: [u8 3x2 2x3 crc=bd5a2233 @1]
84f63473: [i8 3x2 2x3 crc=bef701f5 @1]
44bc09ac: [i16 3x2 2x3 crc=4c807e7c @1]
b95512c9: [i32 3x2 2x3 crc=02ca31b0 @1]
b8f4ef3d: [i64 3x2 2x3 crc=6395cd2d @1]
e1b28fe0: [f16 3x2 2x3 crc=4cd68013 @1]
0b981328: [bf16 3x2 2x3 crc=c68286e7 @1]
1c5b9485: [f32 3x2 2x3 crc=26c2630c @1]
1dfa6971: [f64 3x2 2x3 crc=eb779996 @1]
c98eeb7e: [c32 3x2 2x3 crc=fbc8d8f3 @1]
c82f168a: [c64 3x2 2x3 crc=271d2855 @1]
f86e6c7b: [c128 3x2 2x3 crc=969892d3 @1]
78acff38: [f16 3x2 2x3 crc=ae279886 @1]
13e51073: [f32 3x2 2x3 crc=a76a5bb2 @1]
31ea87c6: [i32 2x2 0x1 crc=374d4911 @0]
d237f78a: [f16 2x2 0x1 crc=1e6158ea @0]
e1311c9d: [f32 2x2 0x1 crc=14d5a017 @0]
1bf930f2: [i32 - c crc=ed4a5011 @0]
9edff85d: [f16 - c crc=4c95cc35 @0]
30ec5367: [f32 - c crc=4ed7b80a @0]
f56855d8: [i32 0x2 9x9 any @0]
d104a8dd: [f16 0x2 9x9 any @0]
cd5c3408: [f32 0x2 9x9 any @0]
a483883a: raises
9f3910c8: raises
f86be445: raises
dbd47ab1: raises
19d8f0ed: raises
294ffa37: raises
708950b0: raises
b285daec: raises
8212d036: raises
e825754c: raises
cc498849: raises
d011149c: raises
