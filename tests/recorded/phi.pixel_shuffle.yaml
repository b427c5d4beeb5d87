# Recorded from Paddle 3.3 by scripts/record.
9702e9f6: no kernel
4a3b2e3a: no kernel
2b0ec428: no kernel
8bcd099e: no kernel
50126d42: no kernel
fbc0d2f5: no kernel
5318af21: [f16 2x2x4x6 any crc=aecbd576]
8b6cd12b: [bf16 2x2x4x6 any crc=7f6509a8]
88c7cbfd: [f32 2x2x4x6 any crc=e1003a89]
2315744a: [f64 2x2x4x6 any crc=5eed50bc]
c08b5668: no kernel
6b59e9df: no kernel
8e9d2e43: no kernel
0aafedff: [f32 2x2x4x6 any crc=6cde60e9]
aeb09c74: [f16 2x2x4x6 any crc=621f4242]
94a24a82: [f32 2x2x4x6 any crc=4e81dc7b]
83e0806f: no kernel
2e9c6b93: [f16 2x6x9x2 any crc=63799296]
3a063528: [f32 2x6x9x2 any crc=a70b1142]
bf656621: no kernel
84dffed3: [f16 1x3x18x80 any crc=42716eda]
e38d0a5e: [f32 1x3x18x80 any crc=31f79ba1]
bda5e4a8: no kernel
f70cf21b: [f16 1x3x2x2 any crc=df009114]
cba53f20: [f32 1x3x2x2 any crc=e89aab91]
e7c8b1a0: no kernel
e4c273c3: [f16 1x0x2x8 any any]
3f1d171f: [f32 1x0x2x8 any any]
d6b26b42: no kernel
d5b8a921: raises
0e67cdfd: raises
e5a43cec: no kernel
e6aefe8f: raises
3d719a53: raises
