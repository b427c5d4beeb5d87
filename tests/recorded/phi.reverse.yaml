# Recorded from Paddle 3.3 by scripts/record.
d70bdbe6: [bool 2x3x4 any crc=1074ec36]
d536c836: [u8 2x3x4 any crc=9d7c44c6]
9dea1abc: no kernel
3d131bba: no kernel
afddfa1a: [i32 2x3x4 any crc=83691af0]
af798dde: [i64 2x3x4 any crc=021570f9]
f41fd704: [f16 2x3x4 any crc=606b3f01]
4cd5da86: [bf16 2x3x4 any crc=114e37fa]
66d136a4: [f32 2x3x4 any crc=3cc919fb]
66754160: [f64 2x3x4 any crc=6f2a8c12]
21d572ce: no kernel
2171050a: no kernel
c6c22027: no kernel
5fd385e6: [f32 2x3x4 any crc=984ff89f]
65df91ee: [f16 2x3x4 any crc=bf499d75]
444ce046: [f32 2x3x4 any crc=77a87f64]
30f7bacc: [i32 2x3 any crc=6a6274b2]
873ac18f: [f16 2x3 any crc=75735e53]
6b769c0d: [f32 2x3 any crc=15766411]
24d114d8: [i32 0x3 any any]
dafbaf3f: [f16 0x3 any any]
2d770f63: [f32 0x3 any any]
ef5c25ba: [i32 2x3 any crc=830804b2]
9f7b5dc4: [f16 2x3 any crc=a084d887]
b0d4f905: [f32 2x3 any crc=063bf327]
865f926a: raises
78ff03f2: raises
96080266: raises
885c6278: raises
7676d99f: raises
81fa79c3: raises
