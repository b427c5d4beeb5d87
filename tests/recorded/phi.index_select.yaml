# Recorded from Paddle 3.3 by scripts/record.
1dd4704a: [bool 9x16 any crc=96c2330f]
23d678df: no kernel
590337ca: no kernel
66c1a9b2: no kernel
725bf709: [i32 9x16 any crc=6b5acad9]
b9ee7d46: [i64 9x16 any crc=5f8350cc]
df271cf5: [f16 9x16 any crc=7d9e4620]
ffe32796: [bf16 9x16 any crc=9c2b28ba]
cbbd424e: [f32 9x16 any crc=e7268c2f]
0008c801: [f64 9x16 any crc=c6fb1c07]
15cfd34c: no kernel
de7a5903: [c64 9x16 any crc=c806f886]
adc47532: [c128 9x16 any crc=9d603c66]
58fc4e8d: [f32 9x16 any crc=050f960e]
1c30755e: [f16 9x16 any crc=cf5601c1]
d35ad9ef: [f32 9x16 any crc=91ba55cb]
57b4e090: [f32 9x16 any crc=5b023718]
29b1b869: [i32 3x4x5 any crc=21226f29]
38a10e33: [f16 3x4x5 any crc=c43a4c56]
3497787d: [f32 3x4x5 any crc=e009ae4f]
0005530a: [i32 0x2 any any]
1c8650b5: [f16 0x2 any any]
00e96b79: [f32 0x2 any any]
965d43ec: raises
1efbc4a9: raises
9f08525e: raises
d33138c6: raises
7dec9b1e: raises
306ca1ca: raises
8e4f8125: raises
6d92f169: raises
5e941a7e: raises
