# Recorded from Paddle 3.3 by scripts/record.
d70bdbe6: [bool 2x3x4 any crc=1074ec36]
d536c836: no kernel
9dea1abc: no kernel
3d131bba: no kernel
afddfa1a: [i32 2x3x4 any crc=83691af0]
af798dde: [i64 2x3x4 any crc=021570f9]
f41fd704: [f16 2x3x4 any crc=606b3f01]
4cd5da86: [bf16 2x3x4 any crc=114e37fa]
66d136a4: [f32 2x3x4 any crc=3cc919fb]
66754160: [f64 2x3x4 any crc=6f2a8c12]
21d572ce: no kernel
2171050a: [c64 2x3x4 any crc=49c8c3f0]
c6c22027: [c128 2x3x4 any crc=c1570ba1]
5fd385e6: [f32 2x3x4 any crc=984ff89f]
65df91ee: [f16 2x3x4 any crc=bf499d75]
444ce046: [f32 2x3x4 any crc=77a87f64]
600973a5: [i32 3x1367 any crc=0efb5de3]
102e0bdb: [f16 3x1367 any crc=6f85fcbd]
3f81af1a: [f32 3x1367 any crc=4dcb72aa]
30f7bacc: [i32 2x3 any crc=6a6274b2]
873ac18f: [f16 2x3 any crc=75735e53]
6b769c0d: [f32 2x3 any crc=15766411]
24d114d8: [i32 0x3 any any]
dafbaf3f: [f16 0x3 any any]
2d770f63: [f32 0x3 any any]
ef5c25ba: raises
9f7b5dc4: raises
b0d4f905: raises
ab7b2bb8: [i32 - any crc=99f8b879]
e1d23d0b: [f16 - any crc=3d6f4d68]
dd7bf030: [f32 - any crc=33dda87d]
d29a97bb: raises
80b8dc9b: raises
318f9c72: raises
885c6278: raises
7676d99f: raises
81fa79c3: raises
