# Recorded from Paddle 3.3 by scripts/record.
d541e7f3: [bool 3x5x2 any crc=b1d84532]
a3a39c5c: [u8 3x5x2 any crc=9f223f72]
2ebb0672: [i8 3x5x2 any crc=c2fea4f2]
86e4bf79: [i16 3x5x2 any crc=836bf73a]
9a3ae3a1: [i32 3x5x2 any crc=95732d16]
2cf762f0: [i64 3x5x2 any crc=22f01bac]
947f5832: [f16 3x5x2 any crc=2097a02b]
a357dd68: [bf16 3x5x2 any crc=595aea86]
88a104ea: [f32 3x5x2 any crc=cee1f270]
3e6c85bb: [f64 3x5x2 any crc=ea7448fe]
30075bec: no kernel
86cadabd: [c64 3x5x2 any crc=fede3089]
05a0e0b7: [c128 3x5x2 any crc=bafbe812]
78043419: [f32 3x5x2 any crc=6ab72136]
7f86b098: [f16 3x5x2 any crc=aa3023b0]
be56f9ee: [f32 3x5x2 any crc=70d6edda]
a94f4a7c: [i32 5x6 any crc=7675a50a]
bc42dd8b: [f16 5x6 any crc=a3eb345b]
166ba9d6: [f32 5x6 any crc=1903a158]
5cb264a5: [i32 2x3 any crc=a47a27fb]
734a99cf: [f16 2x3 any crc=70b9f313]
3b8891e8: [f32 2x3 any crc=f7a8074d]
6d40b1de: [i32 2x3 any crc=9b47f8e0]
93927515: [f16 2x3 any crc=2afaa786]
676dfc0a: [f32 2x3 any crc=f6b791fb]
a46553c0: [i32 2x3 any crc=63e874de]
3a56f2c8: [f16 2x3 any crc=30faa6bd]
886b4899: [f32 2x3 any crc=c06cc730]
5ca07105: [i32 6 any crc=4a507641]
0b94da02: [f16 6 any crc=4ca1c118]
8b25a3bb: [f32 6 any crc=4b0c7cb4]
1153aa9b: [i32 6 any crc=8089fb46]
e60fbca7: [f16 6 any crc=66cdfe7c]
184f5678: [f32 6 any crc=42970070]
92670ac4: raises
c553a1c3: raises
45e2d87a: raises
3cbba450: raises
132384c1: raises
05b10b6e: raises
