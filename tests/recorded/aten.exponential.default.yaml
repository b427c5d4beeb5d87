# Recorded from PyTorch 2.13 by scripts/record.
bdb35913: raises
555dda54: raises
19482515: raises
56114fdd: raises
6ab882e6: raises
d70c70e0: raises
20119455: [f16 2x3x5 c any]
f041b2f1: [bf16 2x3x5 c any]
1cb8596e: [f32 2x3x5 c any]
a10cab68: [f64 2x3x5 c any]
32ad0d35: [f32 2x3x5 1x2x6 any]
11e4eb0b: [f16 2x3x5 c any]
832a0aab: [f32 2x3x5 c any]
06a3ec44: [f16 2x3x5 c any]
a2dfd03b: [f32 2x3x5 c any]
0ade2454: [f16 3x1367 c any]
dc9a495d: [f32 3x1367 c any]
e64731dc: [f16 - c any]
11cb9180: [f32 - c any]
8f54d778: raises
ed7e4607: raises
