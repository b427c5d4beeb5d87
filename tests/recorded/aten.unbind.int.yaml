# Recorded from PyTorch 2.13 by scripts/record.
f859fe70: [bool 2x4 12x1 crc=b5b600d7 @0, bool 2x4 12x1 crc=a988dff7 @4, bool 2x4 12x1 crc=8dd549ad @8]
56153307: [u8 2x4 12x1 crc=67712b7b @0, u8 2x4 12x1 crc=fb31cbf0 @4, u8 2x4 12x1 crc=b46931da @8]
ef0c9d24: [i8 2x4 12x1 crc=c4cbb793 @0, i8 2x4 12x1 crc=e5128485 @4, i8 2x4 12x1 crc=f383dfab @8]
98ab44aa: [i16 2x4 12x1 crc=0be9f54c @0, i16 2x4 12x1 crc=2c21f029 @4, i16 2x4 12x1 crc=f3f90c42 @8]
b704e06b: [i32 2x4 12x1 crc=7bd2ef20 @0, i32 2x4 12x1 crc=cf1913d5 @4, i32 2x4 12x1 crc=2a29ad82 @8]
eb865fda: [i64 2x4 12x1 crc=0d1e8d45 @0, i64 2x4 12x1 crc=ac0b9b0c @4, i64 2x4 12x1 crc=0c57a432 @8]
c7239815: [f16 2x4 12x1 crc=5294a508 @0, f16 2x4 12x1 crc=98a224e9 @4, f16 2x4 12x1 crc=e6b4ff55 @8]
c0320a6b: [bf16 2x4 12x1 crc=70402412 @0, bf16 2x4 12x1 crc=77c131c0 @4, bf16 2x4 12x1 crc=d25fc7fd @8]
e88c3cd4: [f32 2x4 12x1 crc=077ce45a @0, f32 2x4 12x1 crc=fac0f27e @4, f32 2x4 12x1 crc=7c365b79 @8]
b40e8365: [f64 2x4 12x1 crc=270f6965 @0, f64 2x4 12x1 crc=d4b3020d @4, f64 2x4 12x1 crc=5b03486a @8]
ddf47741: [c32 2x4 12x1 crc=3d03f9af @0, c32 2x4 12x1 crc=095ddb0d @4, c32 2x4 12x1 crc=f263e0fd @8]
8176c8f0: [c64 2x4 12x1 crc=fc92e2a3 @0, c64 2x4 12x1 crc=ee9e38df @4, c64 2x4 12x1 crc=d985d88b @8]
83251007: [c128 2x4 12x1 crc=9a937c4a @0, c128 2x4 12x1 crc=01c72bea @4, c128 2x4 12x1 crc=1fc35d88 @8]
c912949b: [f32 2x4 1x6 crc=f510c2ad @0, f32 2x4 1x6 crc=ce69d59f @2, f32 2x4 1x6 crc=dc629664 @4]
de1e66ee: [f16 2x4 12x1 crc=919f3a94 @0, f16 2x4 12x1 crc=e7a10f7d @4, f16 2x4 12x1 crc=919f3a94 @8]
3deade18: [f32 2x4 12x1 crc=482f527c @0, f32 2x4 12x1 crc=41457e0a @4, f32 2x4 12x1 crc=482f527c @8]
c09e8cec: [i32 - c crc=bc93e7a5 @0, i32 - c crc=169a2f2e @1, i32 - c crc=bc93e7a5 @2]
0bc0ff39: [f16 - c crc=bfd504a2 @0, f16 - c crc=a59eb4b3 @1, f16 - c crc=92e385f6 @2]
061cbf39: [f32 - c crc=db43b058 @0, f32 - c crc=123bd49b @1, f32 - c crc=afcd8644 @2]
8bfc1be3: []
887fba35: []
f7636bc2: []
9d99e6e2: raises
a6a5e461: raises
7fc289fd: raises
81807d5b: raises
be4024eb: raises
0f6a1a61: raises
