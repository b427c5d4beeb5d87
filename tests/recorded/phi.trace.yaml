# Recorded from Paddle 3.3 by scripts/record.
439f2c91: no kernel
637b3553: no kernel
9ecc23c9: no kernel
07bed141: no kernel
f032711d: [i32 - any crc=c9e1efe6]
c021dca8: [i64 - any crc=151fe053]
0e18cafa: [f16 - any JTo=]
e362e8e1: [bf16 - any VMA=]
f9946aa6: [f32 - any 1/HHQA==]
c987c713: [f64 - any 0OX1iY3L5r8=]
9ef9e62b: [f32 - any 9N20Pw==]
4b837e46: [f16 - any AHw=]
1d7ca698: [f32 - any AACAfw==]
8d81eb9b: [i32 2 any crc=5da10022]
f2083b50: [f16 2 any 3kF2uw==]
71e8b87c: [f32 2 any 0iLbP4s1i0A=]
87056268: [i32 2 any crc=6b0745ee]
79d7470d: [f16 2 any EsCjRA==]
3b4687f5: [f32 2 any 0ZSdQbQwzkA=]
5343125b: [i32 - any crc=2144df1c]
ad69a9bc: [f16 - any AAA=]
5ae509e0: [f32 - any AAAAAA==]
7527fd4a: [i32 - any crc=2144df1c]
be798e9f: [f16 - any AAA=]
b3a5ce9f: [f32 - any AAAAAA==]
b034b903: raises
f3ccce51: raises
110dbeb9: raises
84cbbef6: raises
b1058434: raises
d25f0a00: raises
