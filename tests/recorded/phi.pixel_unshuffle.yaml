# Recorded from Paddle 3.3 by scripts/record.
2bd1ce13: no kernel
499edc7b: no kernel
71b5c6fb: no kernel
26ffd10b: no kernel
41ad2586: no kernel
b1f71836: no kernel
7a17bd74: [f16 2x8x2x3 any crc=96e0340b]
3745d1b1: [bf16 2x8x2x3 any crc=f1cb65a5]
1d4549f9: [f32 2x8x2x3 any crc=4180b8cc]
ed1f7449: [f64 2x8x2x3 any crc=9daf4f0d]
9fcd9013: no kernel
6f97ada3: no kernel
b763da62: no kernel
219eec3a: [f32 2x8x2x3 any crc=09ba1250]
cd98ebba: [f16 2x8x2x3 any crc=7c4cd4b2]
e0cee072: [f32 2x8x2x3 any crc=a8e60d4c]
3ba73fc9: no kernel
8f01fd15: [f16 2x1x2x18 any crc=5b8167e0]
d3a60d4f: [f32 2x1x2x18 any crc=9d9d24e6]
be45418e: no kernel
661be27d: [f16 1x12x9x40 any crc=1e3733dd]
52e6552c: [f32 1x12x9x40 any crc=b675ba69]
bda5e4a8: no kernel
f70cf21b: [f16 1x3x2x2 any crc=df009114]
cba53f20: [f32 1x3x2x2 any crc=e89aab91]
e3e23fdd: no kernel
d858a72f: [f16 0x4x1x1 any any]
bf0a53a2: [f32 0x4x1x1 any any]
502df78c: no kernel
6b976f7e: raises
0cc59bf3: raises
187c0312: no kernel
acdac1ce: raises
f07d3194: raises
