# Recorded from PyTorch 2.13 by scripts/record.
8c78135a: [bool 2x3 1x10 crc=de1cca43 @0]
6496901d: [u8 2x3 1x10 crc=5cbe14c1 @0]
28836f5c: [i8 2x3 1x10 crc=669c67eb @0]
67da0594: [i16 2x3 1x10 crc=5d32a896 @0]
5b73c8af: [i32 2x3 1x10 crc=f56f1526 @0]
e6c73aa9: [i64 2x3 1x10 crc=cc5da316 @0]
11dade1c: [f16 2x3 1x10 crc=0d51235d @0]
c18af8b8: [bf16 2x3 1x10 crc=004d1e34 @0]
2d731327: [f32 2x3 1x10 crc=dfe111d2 @0]
90c7e121: [f64 2x3 1x10 crc=56346f7e @0]
b65c5860: [c32 2x3 1x10 crc=3666312e @0]
0be8aa66: [c64 2x3 1x10 crc=ea06bc04 @0]
d8193bbd: [c128 2x3 1x10 crc=60882403 @0]
8ae52a3c: [f32 2x3 12x4 crc=cd8c4250 @0]
04ed1aca: [f16 2x3 1x10 crc=1adaa4ac @0]
a09126b5: [f32 2x3 1x10 crc=cfc5e87a @0]
9963533e: [i32 2x3 5x11 crc=a3556b72 @1]
37bef0e6: [f16 2x3 5x11 crc=dd9559cf @1]
7a3eca32: [f32 2x3 5x11 crc=30b70011 @1]
cd0ce57c: [i32 2x2 5x11 crc=45f3be60 @3]
63d146a4: [f16 2x2 5x11 crc=13f8afd5 @3]
2e517c70: [f32 2x2 5x11 crc=780e7d32 @3]
e6b64ce6: [i32 0 5 any @0]
96913498: [f16 0 5 any @0]
b93e9059: [f32 0 5 any @0]
a7ef6b72: raises
22c9a3dd: raises
8cfa08e7: raises
c09e8cec: raises
0bc0ff39: raises
061cbf39: raises
