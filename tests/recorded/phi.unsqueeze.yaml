# Recorded from Paddle 3.3 by scripts/record.
5b51d19b: [bool 1x2x1x1x3 any crc=c6c59135]
0bd10b58: [u8 1x2x1x1x3 any crc=caaa0a8c]
6535caff: [i8 1x2x1x1x3 any crc=d8147bcf]
96d6b41f: [i16 1x2x1x1x3 any crc=e97f5be8]
8ab98fd3: [i32 1x2x1x1x3 any crc=a9512338]
2ece4bd3: [i64 1x2x1x1x3 any crc=cdddc2c1]
963a8c6c: [f16 1x2x1x1x3 any crc=109d5727]
e192015b: [bf16 1x2x1x1x3 any crc=5eaa904a]
8a55b7a0: [f32 1x2x1x1x3 any crc=550f342d]
2e2273a0: [f64 1x2x1x1x3 any crc=9eaf5827]
3cdea24e: no kernel
98a9664e: [c64 1x2x1x1x3 any crc=e46761b3]
93a14c40: [c128 1x2x1x1x3 any crc=77da378d]
f2f1e343: [f32 1x2x1x1x3 any crc=7f06bfd0]
47e0c4eb: [f16 1x2x1x1x3 any crc=ff77df73]
6065d9df: [f32 1x2x1x1x3 any crc=0d504d9f]
0defc63a: [i32 1x2x1x1x3 any crc=951e0247]
f7bb3974: [f16 1x2x1x1x3 any crc=4c728e2f]
21ff547d: [f32 1x2x1x1x3 any crc=0eaf3247]
a1e21779: [i32 2x3x1x1 any crc=b9b50eb5]
4e80ca28: [f16 2x3x1x1 any crc=1fb7864b]
4dda6479: [f32 2x3x1x1 any crc=dada86e6]
0fe7ae2a: [i32 2x3 any crc=449d1b3c]
c4b9ddff: [f16 2x3 any crc=730cb6ac]
c9659dff: [f32 2x3 any crc=60f2ba4a]
24d114d8: [i32 0x1x3 any any]
dafbaf3f: [f16 0x1x3 any any]
2d770f63: [f32 0x1x3 any any]
20d90554: [i32 1x1 any crc=5c4c9096]
de7994cc: [f16 1x1 any crc=b5a5c071]
308e9558: [f32 1x1 any crc=7adf6f64]
959c76da: raises
e5bb0ea4: raises
ca14aa65: raises
3acb530b: raises
045b0e6b: raises
66719f14: raises
