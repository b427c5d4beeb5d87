# Recorded from Paddle 3.3 by scripts/record.
08bd15e2: [bool 3x67 any crc=90effa84]
bcb32d53: [u8 3x67 any crc=338930a8]
6c7a8a2f: [i8 3x67 any crc=c1ad6e40]
b58d8dc4: [i16 3x67 any crc=8c9acb39]
574cfd2c: [i32 3x67 any crc=0333b111]
702f4b70: [i64 3x67 any crc=a676be88]
14b48a7e: [f16 3x67 any crc=626cb216]
381a10cb: [bf16 3x67 any crc=990b54b5]
f675fa96: [f32 3x67 any crc=a206db13]
d1164cca: [f64 3x67 any crc=b6c01f14]
204dfa3f: no kernel
072e4c63: [c64 3x67 any crc=19a6c3ef]
8d20abe6: [c128 3x67 any crc=452c8a21]
24e8aa78: [f32 3x67 any crc=d0795e8d]
a9f9b49d: [f16 3x67 any crc=69819193]
8b100d02: [f32 3x67 any crc=4d8b47f7]
e8c15826: [i32 - any crc=da94a023]
16ebe3c1: [f16 - any crc=eb865b86]
e167439d: [f32 - any crc=7864dd9c]
c44aa0d4: [i32 0x2 any any]
3e1e5f9a: [f16 0x2 any any]
e85a3293: [f32 0x2 any any]
61a58b06: raises
2c297a03: raises
ecf13c3f: raises
856d7b74: raises
32a00037: raises
deec5db5: raises
