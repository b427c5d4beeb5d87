# Recorded from PyTorch 2.13 by scripts/record.
d79205f6: [bool 2x3 7x1 crc=909c5733 @0, bool 2x3 7x1 crc=2cc7b400 @3, bool 2x1 7x1 crc=41d912ff @6]
6b4088d4: [u8 2x3 7x1 crc=fd1967aa @0, u8 2x3 7x1 crc=4f54cb88 @3, u8 2x1 7x1 crc=77443c9c @6]
32237c64: [i8 2x3 7x1 crc=bcb1278e @0, i8 2x3 7x1 crc=c33b66af @3, i8 2x1 7x1 crc=d5902b94 @6]
0522b093: [i16 2x3 7x1 crc=cfe72c9e @0, i16 2x3 7x1 crc=bb9d9c94 @3, i16 2x1 7x1 crc=6af4bec3 @6]
ab111ba9: [i32 2x3 7x1 crc=2f94a544 @0, i32 2x3 7x1 crc=6121ad73 @3, i32 2x1 7x1 crc=66f9fe01 @6]
c9eb65c0: [i64 2x3 7x1 crc=ebf0981d @0, i64 2x3 7x1 crc=7c06e2f8 @3, i64 2x1 7x1 crc=89ad8d68 @6]
2e37d306: [f16 2x3 7x1 crc=c7d5a330 @0, f16 2x3 7x1 crc=449974a6 @3, f16 2x1 7x1 crc=07102a53 @6]
95103a9f: [bf16 2x3 7x1 crc=db87c77b @0, bf16 2x3 7x1 crc=2b9c6df8 @3, bf16 2x1 7x1 crc=86fedb5a @6]
8004783c: [f32 2x3 7x1 crc=0140ed62 @0, f32 2x3 7x1 crc=2e08e382 @3, f32 2x1 7x1 crc=f9aacb48 @6]
e2fe0655: [f64 2x3 7x1 crc=81f7a17c @0, f64 2x3 7x1 crc=8e72da7a @3, f64 2x1 7x1 crc=9f459b46 @6]
2fd85b70: [c32 2x3 7x1 crc=bf6618c2 @0, c32 2x3 7x1 crc=0c355254 @3, c32 2x1 7x1 crc=b0b1315a @6]
4d222519: [c64 2x3 7x1 crc=4d7e96fa @0, c64 2x3 7x1 crc=32075964 @3, c64 2x1 7x1 crc=703d9886 @6]
d07a5c51: [c128 2x3 7x1 crc=bbe2b86f @0, c128 2x3 7x1 crc=0e59effa @3, c128 2x1 7x1 crc=6edba72a @6]
e5e2ebd6: [f32 2x3 1x2 crc=f4c0412b @0, f32 2x3 1x2 crc=3850eea3 @6, f32 2x1 1x2 crc=9b18e8df @12]
67886c4a: [f16 2x3 7x1 crc=9a935c39 @0, f16 2x3 7x1 crc=2cd0151d @3, f16 2x1 7x1 crc=c42968bf @6]
ac619640: [f32 2x3 7x1 crc=cd522ad3 @0, f32 2x3 7x1 crc=4bf2d570 @3, f32 2x1 7x1 crc=4acff8db @6]
fc7e74fd: [i32 2 c crc=76de6fa0 @0, i32 2 c crc=7039e73b @2, i32 2 c crc=a3e9597d @4]
0254cf1a: [f16 2 c crc=7984e7f3 @0, f16 2 c crc=88c3897e @2, f16 2 c crc=bc1f6f88 @4]
f5d86f46: [f32 2 c crc=a07bf4cf @0, f32 2 c crc=f08a79bc @2, f32 2 c crc=8992e11c @4]
c9d84282: [i32 0x2 c any @0, i32 0x2 c any @0, i32 0x2 c any @0]
b9ff3afc: [f16 0x2 c any @0, f16 0x2 c any @0, f16 0x2 c any @0]
96509e3d: [f32 0x2 c any @0, f32 0x2 c any @0, f32 0x2 c any @0]
9b4f05af: raises
6565be48: raises
92e91e14: raises
9930e456: raises
679075ce: raises
8967745a: raises
