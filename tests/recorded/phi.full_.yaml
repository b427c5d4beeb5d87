# Recorded from Paddle 3.3 by scripts/record.
2c391132: [bool 2x3 any crc=909c5733]
78c6d69e: [u8 2x3 any crc=f37f4c83]
c456747e: [i8 2x3 any crc=f37f4c83]
40c38ccb: [i16 2x3 any crc=04c984b2]
b7e6da7d: [i32 2x3 any crc=338304a9]
5eb200bb: [i64 2x3 any crc=2868abe6]
79d4b057: [f16 2x3 any crc=52968ec1]
af1daf3a: [bf16 2x3 any crc=f5b10933]
8ef1e6e1: [f32 2x3 any crc=829e193f]
67a53c27: [f64 2x3 any crc=ea119261]
99fcf295: no kernel
70a82853: [c64 2x3 any crc=cb45c147]
421a11ef: [c128 2x3 any crc=90141505]
d82e0242: [f32 2x3 any crc=829e193f]
f84536a4: [i32 2x3 any crc=338304a9]
c5637156: [f16 2x3 any crc=69b13de7]
76479ab8: [f32 2x3 any crc=47566950]
d7ba6f36: [i32 2x3 any crc=a3c1ca20]
1988051c: [f16 2x3 any crc=74321a38]
eead53aa: [f32 2x3 any crc=881edf1b]
ee6834d3: [i32 2x3 any crc=4c9fd84b]
bde681a4: [f16 2x3 any crc=3b37acbb]
fae76a30: [f32 2x3 any crc=05e9cf6e]
e5871d98: [i32 2x3 any crc=06582e44]
3ef2e624: [f16 2x3 any crc=98acd6a0]
1c07d5cb: [f32 2x3 any crc=29dd1225]
a61d9c26: raises
6411167a: raises
54861ca0: [f32 2x3 any crc=829e193f]
3209cd56: raises
f005470a: raises
c0924dd0: raises
39558a6b: raises
fb590037: raises
cbce0aed: raises
a17c3905: raises
c3632850: raises
a5558490: raises
8f2557d2: [f16 2x3 any crc=52968ec1]
a41919c4: [f32 2x3 any crc=829e193f]
8d64dc04: [i32 - any crc=ffffffff]
6eb9ac48: [f16 - any crc=830eed58]
5dbf475f: [f32 - any crc=4119e94a]
e6040787: [u8 3 any crc=c5ff61db]
2220888c: raises
2ee91a64: raises
1cb29604: raises
