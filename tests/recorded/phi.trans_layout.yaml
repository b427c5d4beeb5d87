# Recorded from Paddle 3.3 by scripts/record.
3542bf3d: [bool 4x2x3 any crc=6a33da87]
30c439c1: [u8 4x2x3 any crc=95ea7d70]
9975b224: [i8 4x2x3 any crc=96a3341b]
b82885cd: [i16 4x2x3 any crc=3321156c]
c1227904: [i32 4x2x3 any crc=89ab1a35]
a0d58f75: [i64 4x2x3 any crc=2aaa2386]
50bc416c: [f16 4x2x3 any crc=c7e2457c]
27b87fd2: [bf16 4x2x3 any crc=13a70e5b]
29b6bda5: [f32 4x2x3 any crc=5f448acf]
48414bd4: [f64 4x2x3 any crc=c3fc32e8]
c715fc05: no kernel
a6e20a74: [c64 4x2x3 any crc=b936ce58]
cdcc636f: [c128 4x2x3 any crc=349ebdb7]
b9914b16: [f32 4x2x3 any crc=0e7c6d4b]
6b922f6f: [f16 4x2x3 any crc=2077f144]
2a4e79b7: [f32 4x2x3 any crc=1674462e]
6edc919d: [i32 2x5x7x8 any crc=e7a3d8ca]
5566096f: [f16 2x5x7x8 any crc=4b1ee957]
3234fde2: [f32 2x5x7x8 any crc=81ab3c20]
82b4f6e8: raises
f2938e96: raises
dd3c2a57: raises
