# Recorded from Paddle 3.3 by scripts/record.
54eb1d52: [bool 2x4x5 any crc=5c715c3f]
ea4023de: no kernel
19cb08b3: no kernel
55689f96: no kernel
2a744e61: [i32 2x4x5 any crc=28f056ef]
1a827f5e: [i64 2x4x5 any crc=435f1d1e]
29f7efb7: [f16 2x4x5 any crc=9ab7bffe]
e0cbd8e5: [bf16 2x4x5 any crc=fdf679dc]
56eb3e40: [f32 2x4x5 any crc=3b822e68]
661d0f7f: [f64 2x4x5 any crc=6852a133]
7d61ee5f: no kernel
4d97df60: [c64 2x4x5 any crc=a004d671]
f11062fb: [c128 2x4x5 any crc=c6bb4273]
1f122fc1: [f32 2x4x5 any crc=f681f4f1]
7b8051c2: [f16 2x4x5 any crc=ba950d2e]
5e449e84: [f32 2x4x5 any crc=089a6c48]
2198c4d2: [i32 33x67 any crc=d81c942b]
9655bf91: [f16 33x67 any crc=ee4c5c0b]
7a19e213: [f32 33x67 any crc=529f138d]
92da6483: [i32 5x3 any crc=2fc37d85]
e2fd1cfd: [f16 5x3 any crc=af6b1cec]
cd52b83c: [f32 5x3 any crc=97e12681]
24cafde9: [i32 2x0 any any]
ef948e3c: [f16 2x0 any any]
e248ce3c: [f32 2x0 any any]
84cbbef6: raises
b1058434: raises
d25f0a00: raises
