# Recorded from Paddle 3.3 by scripts/record.
68dce116: [bool 4x2x3 any crc=a3a14ee4]
dcd2d9a7: [u8 4x2x3 any crc=0b63a70f]
0c1b7edb: [i8 4x2x3 any crc=e5cc1679]
d5ec7930: [i16 4x2x3 any crc=86a4e762]
372d09d8: [i32 4x2x3 any crc=081802f9]
104ebf84: [i64 4x2x3 any crc=ae8c7fa2]
74d57e8a: [f16 4x2x3 any crc=aa4b62ee]
587be43f: [bf16 4x2x3 any crc=66172506]
96140e62: [f32 4x2x3 any crc=5361be6d]
b177b83e: [f64 4x2x3 any crc=07490f44]
402c0ecb: no kernel
674fb897: [c64 4x2x3 any crc=247e3daa]
ed415f12: [c128 4x2x3 any crc=1edc7f9e]
c4eccba2: [f32 4x2x3 any crc=00b818a2]
ede7015e: [f16 4x2x3 any crc=2077f144]
65ae87ee: [f32 4x2x3 any crc=1674462e]
cb60d9a9: [i32 3x0 any any]
bb47a1d7: [f16 3x0 any any]
94e80516: [f32 3x0 any any]
aba23cb8: [i32 - any crc=ffffffff]
e10b2a0b: [f16 - any crc=16cd7b35]
dda2e730: [f32 - any crc=37e6e2be]
82b4f6e8: raises
f2938e96: raises
dd3c2a57: raises
b082946a: raises
c0a5ec14: raises
ef0a48d5: raises
