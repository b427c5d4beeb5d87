# Recorded from PyTorch 2.13 by scripts/record.
ad51f113: [bool 4x2x3 1x12x4 crc=5469115b @0]
99eaf47c: [u8 4x2x3 1x12x4 crc=133c21f9 @0]
c7ff35a2: [i8 4x2x3 1x12x4 crc=0bcc2051 @0]
0ed0fb42: [i16 4x2x3 1x12x4 crc=34787c37 @0]
6a7df168: [i32 4x2x3 1x12x4 crc=6166e660 @0]
69ff1f47: [i64 4x2x3 1x12x4 crc=ea7be655 @0]
d65d9eea: [f16 4x2x3 1x12x4 crc=a924a2b2 @0]
af084e42: [bf16 4x2x3 1x12x4 crc=acc2ed3c @0]
b2f094c0: [f32 4x2x3 1x12x4 crc=8ce4b794 @0]
b1727aef: [f64 4x2x3 1x12x4 crc=3725f75b @0]
4c5b4a67: [c32 4x2x3 1x12x4 crc=fd3579cf @0]
4fd9a448: [c64 4x2x3 1x12x4 crc=8364c50a @0]
5ea03585: [c128 4x2x3 1x12x4 crc=4fd00641 @0]
d1fd7cf2: [f32 4x2x3 6x1x2 crc=9ea71ca3 @0]
8c4b6e3d: [f16 4x2x3 1x12x4 crc=2077f144 @0]
2bcc565c: [f32 4x2x3 1x12x4 crc=1674462e @0]
a281e235: [i32 - c crc=da94a023 @0]
d60b0cad: [f16 - c crc=b82ca480 @0]
2f6bb4af: [f32 - c crc=549b6d9b @0]
83d9f5dd: raises
9f5af662: raises
8335cdae: raises
a54aa9f1: raises
d56dd18f: raises
fac2754e: raises
