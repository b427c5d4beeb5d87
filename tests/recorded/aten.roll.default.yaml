# Recorded from PyTorch 2.13 by scripts/record.
83eb0a70: [bool 2x5x4 c crc=a7f50f54]
2f79a98e: [u8 2x5x4 c crc=b9c62f3b]
cf02fd55: [i8 2x5x4 c crc=527e2919]
49c05768: [i16 2x5x4 c crc=0684f9c7]
c833c19f: [i32 2x5x4 c crc=ad63f4d6]
3923b8f4: [i64 2x5x4 c crc=409a2bd7]
409546da: [f16 2x5x4 c crc=883d77f4]
568b118d: [bf16 2x5x4 c crc=be689eff]
c166d02d: [f32 2x5x4 c crc=6aa9b889]
3076a946: [f64 2x5x4 c crc=3e6bbc07]
c655df43: [c32 2x5x4 c crc=043fbc3f]
3745a628: [c64 2x5x4 c crc=fa1f986f]
d7f73a39: [c128 2x5x4 c crc=114b8945]
b2502e4f: [f32 2x5x4 any crc=4c3803ac]
1d7a209a: [f16 2x5x4 c crc=ef276d87]
c964520f: [f32 2x5x4 c crc=e708e29e]
a2293c1c: [i32 2x7x7x32 c crc=06fec62b]
6c1b5636: [f16 2x7x7x32 c crc=7c2ede28]
9b3e0080: [f32 2x7x7x32 c crc=a8298524]
a53eb0ec: [i32 3x1367 c crc=dfbdf2e1]
dab76027: [f16 3x1367 c crc=31343ff2]
5957e30b: [f32 3x1367 c crc=ba331d8d]
b3b84484: [i32 3x5 c crc=9c77ed19]
cc31944f: [f16 3x5 c crc=0b67f300]
4fd11763: [f32 3x5 c crc=bba95278]
c45146f3: [i32 3x5 c crc=c6041988]
2b339ba2: [f16 3x5 c crc=fcec99eb]
286935f3: [f32 3x5 c crc=f7ef09fa]
360a6785: [i32 3x5 any crc=541bfd41]
f8380daf: [f16 3x5 any crc=59910870]
0f1d5b19: [f32 3x5 any crc=f8bfaf75]
3ae9b14d: [i32 - c crc=709d68a8]
0479ec2d: [f16 - c crc=54fc30dc]
66537d52: [f32 - c crc=3a47658e]
c20540de: [i32 0x3 c any]
f9bfd82c: [f16 0x3 c any]
9eed2ca1: [f32 0x3 c any]
1e068f46: raises
58ea17f7: raises
9e48fdee: raises
4585c3fc: raises
bfd13cb2: raises
699551bb: raises
6ae59481: raises
515f0c73: raises
360df8fe: raises
