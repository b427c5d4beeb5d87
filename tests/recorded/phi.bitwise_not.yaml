# Recorded from Paddle 3.3 by scripts/record.
a98a5785: [bool 2x3x2 any crc=80e90ebf]
17216909: [u8 2x3x2 any crc=a9041270]
e4aa4264: [i8 2x3x2 any crc=1751c301]
a809d541: [i16 2x3x2 any crc=fc57072c]
d71504b6: [i32 2x3x2 any crc=8b7c77f2]
e7e33589: [i64 2x3x2 any crc=8b19e70b]
d496a560: no kernel
1daa9232: no kernel
ab8a7497: no kernel
9b7c45a8: no kernel
f4c6590d: [i64 2x3x2 any crc=13528b60]
a089a964: [i64 - any crc=3e0bc437]
2d84f4ae: [i64 0x3 any any]
0cd93b06: [i32 3x1367 any crc=027cb603]
3c2f0a39: [i64 3x1367 any crc=ad37d84d]
c666ad82: no kernel
f8b0043c: [i64 2x8x3x3 any crc=dc59352c]
23c76f56: [i64 5 any crc=ad8a3dc4]
2df64bfc: no kernel
fa3e44a3: no kernel
352c8912: no kernel
a21ddb97: no kernel
d75ea548: [u8 8 any crc=1ed34f56]
f3a666d4: [i8 8 any crc=1ed34f56]
e410f63b: [i16 8 any crc=f8c6eada]
7182eab2: [i32 8 any crc=4d99b910]
0c464182: [i64 8 any crc=855cbff3]
83f1bd7e: [i32 2 any crc=33f170f2]
