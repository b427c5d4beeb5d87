# Recorded from Paddle 3.3 by scripts/record.
a0c23b4b: [bool 2x3x4 any crc=2ebaf8a8]
a544bdb7: [u8 2x3x4 any crc=dfae9f57]
0cf53652: [i8 2x3x4 any crc=9c3b8325]
2da801bb: [i16 2x3x4 any crc=8779a9b9]
54a2fd72: [i32 2x3x4 any crc=2b2c0df7]
35550b03: [i64 2x3x4 any crc=67808e40]
c53cc51a: [f16 2x3x4 any crc=c3d4aeb1]
b238fba4: [bf16 2x3x4 any crc=40b1293b]
bc3639d3: [f32 2x3x4 any crc=1aa9c9c7]
ddc1cfa2: [f64 2x3x4 any crc=4889f71c]
52957873: no kernel
33628e02: [c64 2x3x4 any crc=33688686]
584ce719: [c128 2x3x4 any crc=a2aeed54]
575ab4d5: [f16 2x3x4 any crc=effe0f78]
1686e20d: [f32 2x3x4 any crc=8311004d]
b2d9925e: [i32 6x4 any crc=24565cdf]
f121e50c: [f16 6x4 any crc=ea9cd70f]
13e095e4: [f32 6x4 any crc=88a8f7bb]
ad7ff416: [i32 0x3 any any]
572b0b58: [f16 0x3 any any]
816f6651: [f32 0x3 any any]
c048471f: [i32 - any crc=e4f0f7f3]
363a3f37: [f16 - any crc=45af5362]
3637e377: [f32 - any crc=b62d684c]
9b5e0e38: raises
c09c2326: raises
5252c286: raises
1a54abf9: raises
ad99d0ba: raises
41d58d38: raises
