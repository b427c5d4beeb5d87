# Recorded from PyTorch 2.13 by scripts/record.
bdb35913: raises
555dda54: raises
19482515: raises
56114fdd: raises
6ab882e6: raises
d70c70e0: raises
20119455: [f16 2x3x5 c any @0]
f041b2f1: [bf16 2x3x5 c any @0]
1cb8596e: [f32 2x3x5 c any @0]
a10cab68: [f64 2x3x5 c any @0]
32ad0d35: [f32 2x3x5 1x2x6 any @0]
11dcab70: [f16 2x3x5 c any @0]
0db390bc: [f32 2x3x5 c any @0]
fc8b2f37: [f16 2x3x5 c any @0]
10c772b5: [f32 2x3x5 c any @0]
06a3ec44: [f16 2x3x5 c any @0]
a2dfd03b: [f32 2x3x5 c any @0]
cfb3d2b8: [f16 3x1367 c any @0]
a8e12635: [f32 3x1367 c any @0]
b76ba55c: [f16 - c any @0]
612fc855: [f32 - c any @0]
91648b74: [f16 0x3 c any @0]
ee785a83: [f32 0x3 c any @0]
03e3b403: raises
7ae948ca: raises
cba9eb86: raises
10768f5a: raises
473aae55: raises
be5a1657: raises
