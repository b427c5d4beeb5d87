# Recorded from Paddle 3.3 by scripts/record.
1dd4704a: [bool 9x16 any crc=96c2330f]
23d678df: [u8 9x16 any crc=f5dc1163]
590337ca: [i8 9x16 any crc=624e36ea]
66c1a9b2: [i16 9x16 any crc=67293266]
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
57868196: [i32 3x4x5 any crc=566b92a8]
469637cc: [f16 3x4x5 any crc=f1d77418]
4aa04182: [f32 3x4x5 any crc=fec48c62]
357bf87c: [i32 3 any crc=6d449be1]
2e184216: [f16 3 any crc=e979e6fa]
b51ab60a: [f32 3 any crc=29f85b73]
6dd4de4b: [i32 - any crc=99f8b879]
8e09ae07: [f16 - any crc=a80d0a96]
bd0f4510: [f32 - any crc=407a6d26]
0005530a: [i32 0x2 any any]
1c8650b5: [f16 0x2 any any]
00e96b79: [f32 0x2 any any]
965d43ec: raises
1efbc4a9: raises
9f08525e: raises
2ffd18b9: raises
f488e305: raises
d67dd0ea: raises
adbed8b0: raises
b6dd62da: raises
2ddf96c6: raises
5c5bbfe5: raises
e220e16d: raises
e7d61300: raises
