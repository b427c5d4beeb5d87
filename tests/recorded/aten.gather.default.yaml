# Recorded from PyTorch 2.13 by scripts/record.
c23c4d14: [bool 4x9 c crc=5d5f2871]
6e859220: [u8 4x9 c crc=020b26c3]
633be8a3: [i8 4x9 c crc=56121737]
47de1464: [i16 4x9 c crc=d6e827fb]
4fcf14f1: [i32 4x9 c crc=0fb88502]
ca3b8c83: [i64 4x9 c crc=e45acaf4]
f3c2932a: [f16 4x9 c crc=ea6be064]
54e0cdf2: [bf16 4x9 c crc=aa89da24]
fbd393bf: [f32 4x9 c crc=1bd42f36]
7e270bcd: [f64 4x9 c crc=c7ed4ef9]
2108ecba: no kernel
a4fc74c8: [c64 4x9 c crc=febe22a7]
fee75729: [c128 4x9 c crc=28e12e13]
75f4171f: [f32 4x9 c crc=cae00b49]
a2a2206f: [i32 4x9 c crc=a39a646a]
9b328019: [f16 4x9 c crc=96336424]
cf0f2388: [f32 4x9 c crc=cad664b6]
497a608f: [f16 4x9 c crc=2bacd9d2]
fced05ab: [f32 4x9 c crc=5f418f84]
dcb025e3: [f32 4x9 c crc=3fc2e0b6]
dd5606d1: [i32 700 c crc=6b77fb05]
b2c64381: [f16 700 c crc=47eb72a3]
5391b94f: [f32 700 c crc=2b574a39]
5a78d572: [i32 2x5x8 c crc=c5531806]
90f9b1b6: [f16 2x5x8 c crc=05067cd1]
5b104bbc: [f32 2x5x8 c crc=8448b13b]
98e7971a: [i32 2 c crc=8d0e109f]
359b7ce6: [f16 2 c crc=7b61a81f]
2101225d: [f32 2 c crc=8b05b820]
512bebad: [i32 - c crc=4743989a]
932761f1: [f16 - c crc=9f8c825b]
a3b06b2b: [f32 - c crc=4f4e94f6]
908aeedf: [i32 0x7x2 c any]
ef033e14: [f16 0x7x2 c any]
6ce3bd38: [f32 0x7x2 c any]
14090f4c: raises
56e370bd: raises
6bc60c71: raises
5ffbb797: raises
95039f62: raises
07ec3485: raises
e4e48995: raises
f5598f4e: raises
7534f985: raises
48d2f073: raises
fc7432af: raises
a0d3c2f5: raises
833037de: raises
e12f268b: raises
87198a4b: raises
