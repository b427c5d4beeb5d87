# Recorded from Paddle 3.3 by scripts/record.
54eb1d52: [bool 2x4x5 any crc=4191e519]
ea4023de: no kernel
19cb08b3: no kernel
55689f96: no kernel
2a744e61: [i32 2x4x5 any crc=60ad950d]
1a827f5e: [i64 2x4x5 any crc=79c6a6a1]
29f7efb7: [f16 2x4x5 any crc=798cb1c1]
e0cbd8e5: [bf16 2x4x5 any crc=b3ca661c]
56eb3e40: [f32 2x4x5 any crc=1057a57e]
661d0f7f: [f64 2x4x5 any crc=4ab58c17]
7d61ee5f: no kernel
4d97df60: [c64 2x4x5 any crc=eea0e9fc]
f11062fb: [c128 2x4x5 any crc=aa2e66d7]
1f122fc1: [f32 2x4x5 any crc=36b8baa3]
7b8051c2: [f16 2x4x5 any crc=def970d7]
5e449e84: [f32 2x4x5 any crc=453fab5e]
2198c4d2: [i32 33x67 any crc=7b4ec6ec]
9655bf91: [f16 33x67 any crc=b0e7186f]
7a19e213: [f32 33x67 any crc=98a601ed]
92da6483: [i32 5x3 any crc=2004d2ac]
e2fd1cfd: [f16 5x3 any crc=a12b95d1]
cd52b83c: [f32 5x3 any crc=9c8bc20d]
24cafde9: [i32 2x0 any any]
ef948e3c: [f16 2x0 any any]
e248ce3c: [f32 2x0 any any]
84cbbef6: raises
b1058434: raises
d25f0a00: raises
