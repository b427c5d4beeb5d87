# Recorded from Paddle 3.3 by scripts/record.
51e8ecda: [f32 3x2 any crc=90dc161c]
e91a23d9: [f32 3x2 any crc=99792905]
7fd0f282: [f32 3x2 any crc=f4bf985a]
5bf3e196: [f32 3x2 any crc=b1f73bcf]
b9eef552: raises
8f9744a4: [f32 3x4 any crc=9cfb4a4f]
fc923770: [f32 2x2 any crc=5c61248e]
9abef44d: [f32 3x0 any any]
37a669ec: raises
