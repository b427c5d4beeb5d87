# Recorded from Paddle 3.3 by scripts/record.
dd75600a: no kernel
39c5043f: no kernel
0a3592f1: no kernel
417de521: no kernel
62db9e4f: [i32 2x3x3 any crc=31db0054]
d48d4543: [i64 2x3x3 any crc=1bcecd6c]
0d686a0f: [f16 2x3x3 any crc=cbc676e9]
88c466e0: [bf16 2x3x3 any crc=b9c44277]
2ece1161: [f32 2x3x3 any crc=e4a106a7]
9898ca6d: [f64 2x3x3 any crc=c3c813ba]
a3ed9644: no kernel
15bb4d48: no kernel
72da8039: no kernel
74faa7d3: [f32 2x3x3 any crc=74b926fd]
1862c7de: [f16 2x3x3 any crc=63b45975]
87f8e7b4: [f32 2x3x3 any crc=526de66e]
8837f0c3: [i32 3x2x3x3 any crc=0bd4b590]
00917786: [f16 3x2x3x3 any crc=3dcded5d]
8162e171: [f32 3x2x3x3 any crc=9f2af755]
ee0f05b3: [i32 5x2x5 any crc=23735097]
9186d578: [f16 5x2x5 any crc=f929676a]
12665654: [f32 5x2x5 any crc=dc1d4047]
83e9d684: [i32 1x1 any crc=2144df1c]
bd798be4: [f16 1x1 any crc=41d912ff]
df531a9b: [f32 1x1 any crc=2144df1c]
24476d91: raises
b5d955f9: raises
ccd3a930: raises
71ac4a12: raises
8bf8b55c: raises
5dbcd855: raises
b945ef77: raises
721b9ca2: raises
7fc7dca2: raises
