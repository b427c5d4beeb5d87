# Recorded from PyTorch 2.13 by scripts/record.
8d21ac06: [bool 2x4 12x1 crc=2a60282e @8]
b99aa969: [u8 2x4 12x1 crc=8c1544d6 @8]
e78f68b7: [i8 2x4 12x1 crc=be4a8b45 @8]
2ea0a657: [i16 2x4 12x1 crc=65eff8e8 @8]
4a0dac7d: [i32 2x4 12x1 crc=60aa3ff5 @8]
498f4252: [i64 2x4 12x1 crc=46af6379 @8]
f62dc3ff: [f16 2x4 12x1 crc=9829456a @8]
8f781357: [bf16 2x4 12x1 crc=67bff645 @8]
9280c9d5: [f32 2x4 12x1 crc=27b4519d @8]
910227fa: [f64 2x4 12x1 crc=b781a6fa @8]
6c2b1772: [c32 2x4 12x1 crc=ba86b0c4 @8]
6fa9f95d: [c64 2x4 12x1 crc=8acb3978 @8]
7ed06890: [c128 2x4 12x1 crc=45343b04 @8]
f18d21e7: [f32 2x4 1x6 crc=d21f2425 @4]
ac3b3328: [f16 2x4 12x1 crc=919f3a94 @8]
0bbc0b49: [f32 2x4 12x1 crc=482f527c @8]
59edda23: [i32 - c crc=042f80c0 @3]
a3b9256d: [f16 - c crc=9bb01c63 @3]
75fd4864: [f32 - c crc=24bbf1b0 @3]
42e1dc3e: raises
1923f120: raises
8bed1080: raises
67764ab5: raises
248e3de7: raises
c64f4d0f: raises
66331bd1: raises
7ab0186e: raises
66df23a2: raises
