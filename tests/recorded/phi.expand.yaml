# Recorded from Paddle 3.3 by scripts/record.
3ae4fb49: [bool 2x3x4 any crc=a3c1ca20]
bc35148e: [u8 2x3x4 any crc=89676c4d]
b110a262: [i8 2x3x4 any crc=c64db2e3]
58d3fe56: [i16 2x3x4 any crc=c9fcbab0]
8e97935f: [i32 2x3x4 any crc=0616fc23]
129e3181: [i64 2x3x4 any crc=b4fc918e]
74c36c11: [f16 2x3x4 any crc=f8aea269]
77cd4410: [bf16 2x3x4 any crc=2594719d]
a2870118: [f32 2x3x4 any crc=728115fa]
3e8ea3c6: [f64 2x3x4 any crc=2fd21f0b]
0fa78d1a: no kernel
93ae2fc4: [c64 2x3x4 any crc=b961e9d7]
d696c094: [c128 2x3x4 any crc=b058c2d2]
e16c21c0: [f32 2x3x4 any crc=640b4984]
91ea0dd3: [f16 2x3x4 any crc=fc2039a5]
49c6b578: [f32 2x3x4 any crc=e1397ed1]
b64a4939: [i32 1x1x3x2 any crc=b3a61893]
f5b23e6b: [f16 1x1x3x2 any crc=28eba041]
17734e83: [f32 1x1x3x2 any crc=06c7f840]
b634b8fd: [i32 2x0 any any]
481e031a: [f16 2x0 any any]
bf92a346: [f32 2x0 any any]
2ab68693: raises
5e3c680b: raises
a75cd009: raises
492ee18c: raises
04a21089: raises
c47a56b5: raises
23d6d13e: raises
1d468c5e: raises
7f6c1d21: raises
