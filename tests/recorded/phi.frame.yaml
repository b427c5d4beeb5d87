# Recorded from Paddle 3.3 by scripts/record.
9cebca76: no kernel
e3b4aa36: no kernel
4e71b8a5: no kernel
437c445b: no kernel
468ab636: [i32 2x2x3 any crc=1c5f133f]
219bd485: [i64 2x2x3 any crc=a51e5b7c]
f8f1e8be: [f16 2x2x3 any crc=26c75f48]
821b0c38: [bf16 2x2x3 any crc=e7bb404c]
fd071ad3: [f32 2x2x3 any crc=afe7b4a9]
9a167860: [f64 2x2x3 any crc=da6c1b6c]
22ac834f: no kernel
45bde1fc: [c64 2x2x3 any crc=54586bcb]
9c0c2ca9: [c128 2x2x3 any crc=6632053f]
239ff41c: [f32 2x2x3 any crc=98d78fb1]
d2b807a2: [f16 2x2x3 any crc=c36ad359]
94c72b54: [f32 2x2x3 any crc=4cce9695]
7269c4dc: [i32 3x3x2x3 any crc=bfcfb2e2]
b0654e80: [f16 3x3x2x3 any crc=3ec1153f]
80f2445a: [f32 3x3x2x3 any crc=42629ccd]
67bd26de: [i32 5x3 any crc=e1d4beed]
61833546: [f16 5x3 any crc=30e1359e]
42dba16f: [f32 5x3 any crc=2081a78f]
4cc33952: [i32 64x22 any crc=a564873f]
af1e491e: [f16 64x22 any crc=d872481b]
9c18a209: [f32 64x22 any crc=3445ab52]
723a3149: raises
aa6492ba: raises
9e9925eb: raises
d10c4d58: raises
0952eeab: raises
3daf59fa: raises
6cc1fd62: raises
3f4f4815: raises
784ea381: raises
