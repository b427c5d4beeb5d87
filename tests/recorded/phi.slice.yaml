# Recorded from Paddle 3.3 by scripts/record.
295f53be: [bool 3x3x3 any crc=2895c54e]
7d4de211: [u8 3x3x3 any crc=fd76c3c4]
f9541b70: [i8 3x3x3 any crc=b0b9e90f]
bb177e17: [i16 3x3x3 any crc=4ed2090e]
fd6852e1: [i32 3x3x3 any crc=142bd22a]
594c070a: [i64 3x3x3 any crc=2cd9d9a0]
7a4f6913: [f16 3x3x3 any crc=b92a98be]
80c9dc24: [bf16 3x3x3 any crc=fe7881b2]
3c3045e5: [f32 3x3x3 any crc=5d63736f]
9814100e: [f64 3x3x3 any crc=7568e320]
ca28b526: no kernel
6e0ce0cd: [c64 3x3x3 any crc=73c2e7e0]
1cd60af7: [c128 3x3x3 any crc=6a5a2abf]
7d7880e3: [f32 3x3x3 any crc=dcfbfeb1]
027951a0: [f16 3x3x3 any crc=3c6fff46]
17b3a65a: [f32 3x3x3 any crc=9c5cdb94]
60d2ac7f: [i32 4 any crc=af2d7cf0]
f3c1189c: [f16 4 any crc=62cb898b]
1035a06a: [f32 4 any crc=35eff684]
54ba6fb2: [i32 - any crc=e4f0f7f3]
6afb0e26: [f16 - any crc=c00ad9d6]
fe0aa7be: [f32 - any crc=d4e3abb9]
57bf1ae7: [i32 - any crc=ffffffff]
c615eaf3: [f16 - any crc=2858d8a2]
a728eaf8: [f32 - any crc=9ac40924]
21aa68e5: [i32 2 any crc=35b277fa]
2fde5393: [f16 2 any crc=7dcb2fd7]
0e4d223b: [f32 2 any crc=e2a8e45c]
886c0eb8: [i32 0 any any]
8d4403a2: [f16 0 any any]
f8a96883: [f32 0 any any]
5261ae58: [i32 0 any any]
9cfd2d16: [f16 0 any any]
ca02f5c8: [f32 0 any any]
0fdee4ec: [i32 - any crc=709d68a8]
ccad0505: [f16 - any crc=c5e05b82]
61551763: [f32 - any crc=e7ad6a00]
9cb8a26f: raises
61df7318: raises
2dc38e2d: raises
74ee99bc: raises
71c694a6: raises
042bff87: raises
fe0269bb: raises
6fa899af: raises
0e9599a4: raises
