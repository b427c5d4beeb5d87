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
335c046c: [f16 2x3x5 c any @0]
2f333fa0: [f32 2x3x5 c any @0]
19d13d2a: [f16 2x3x5 c any @0]
1a8b937b: [f32 2x3x5 c any @0]
06a3ec44: [f16 2x3x5 c any @0]
a2dfd03b: [f32 2x3x5 c any @0]
69a7daf6: [f16 3x1367 c any @0]
fac9779f: [f32 3x1367 c any @0]
965926bc: [f16 - c any @0]
6f399ebe: [f32 - c any @0]
5f53d038: raises
a8df7064: raises
e7896f72: raises
097e6ee6: raises
