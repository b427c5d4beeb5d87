# Recorded from PyTorch 2.13 by scripts/record.
37bcbe24: [bool 2x3x4 c crc=03a4f633]
a9aff1b8: [u8 2x3x4 c crc=c7d30322]
9c4ac786: [i8 2x3x4 c crc=6946fa43]
c282920d: [i16 2x3x4 c crc=024ff3f8]
506d39ea: [i32 2x3x4 c crc=9ce1f3bc]
e3b19253: [i64 2x3x4 c crc=72eb3510]
9a95111f: [f16 2x3x4 c crc=8d857e3c]
600f791c: [bf16 2x3x4 c crc=041782c7]
087abaf8: [f32 2x3x4 c crc=7d1541eb]
bba61141: [f64 2x3x4 c crc=29536651]
3f883bf6: [c32 2x3x4 c crc=f80f1940]
8c54904f: [c64 2x3x4 c crc=ff73af39]
3123e8d0: [c128 2x3x4 c crc=f650ec05]
caec523e: [f32 2x3x4 c crc=0b58922a]
cf91f1dd: [f16 2x3x4 c crc=8aba9ad3]
eca9f3b3: [f32 2x3x4 c crc=aba073ba]
22e442b8: [i32 3x5x64 c crc=5c1d5537]
7fd027cd: [f16 3x5x64 c crc=080622fe]
ae3b7bb1: [f32 3x5x64 c crc=e1df814c]
4c372b87: [i32 33x7 c crc=89725ca0]
c3e613ba: [f16 33x7 c crc=223a7e2f]
48040ca0: [f32 33x7 c crc=3b4899b8]
fbc8f4c5: [i32 2x3 c crc=73d0b661]
99d7e590: [f16 2x3 c crc=a228bc75]
ffe14950: [f32 2x3 c crc=2fc7e739]
5e286a3d: [i32 2x0 c any]
454bd057: [f16 2x0 c any]
de49244b: [f32 2x0 c any]
8bc1c1ef: raises
90a27b85: raises
0ba08f99: raises
fadf00f4: raises
e1bcba9e: raises
7abe4e82: raises
