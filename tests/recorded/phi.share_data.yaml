# Recorded from Paddle 3.3 by scripts/record.
3c25cd45: [bool 2x3 any crc=c707fb02]
e11c0a89: [u8 2x3 any crc=2097a0cd]
8029e09b: [i8 2x3 any crc=067aba9b]
20ea2d2d: no kernel
fb3549f1: [i32 2x3 any crc=f3b641aa]
50e7f646: [i64 2x3 any crc=449fa6ae]
f83f8b92: [f16 2x3 any crc=3a5f66eb]
204bf598: [bf16 2x3 any crc=373f24f8]
23e0ef4e: [f32 2x3 any crc=2ba651bc]
883250f9: [f64 2x3 any crc=1b228297]
6bac72db: no kernel
c07ecd6c: no kernel
25ba0af0: no kernel
276d93fc: [f32 2x3 any crc=f1ed2b1a]
e1736c95: [f16 2x3 any crc=ff77df73]
662ff2e4: [f32 2x3 any crc=0d504d9f]
d09f1437: [i32 - any crc=bc93e7a5]
ab0d2c1f: [f16 - any crc=4045d136]
f7efc102: [f32 - any crc=4c265fb0]
