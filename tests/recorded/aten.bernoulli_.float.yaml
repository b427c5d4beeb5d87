# Recorded from PyTorch 2.13 by scripts/record.
bdb35913: [bool 2x3x5 c any @0]
555dda54: [u8 2x3x5 c any @0]
19482515: [i8 2x3x5 c any @0]
56114fdd: [i16 2x3x5 c any @0]
6ab882e6: [i32 2x3x5 c any @0]
d70c70e0: [i64 2x3x5 c any @0]
20119455: [f16 2x3x5 c any @0]
f041b2f1: [bf16 2x3x5 c any @0]
1cb8596e: [f32 2x3x5 c any @0]
a10cab68: [f64 2x3x5 c any @0]
32ad0d35: [f32 2x3x5 1x2x6 any @0]
06a3ec44: [f16 2x3x5 c any @0]
a2dfd03b: [f32 2x3x5 c any @0]
c9aa2ed5: [f16 3x1367 c any @0]
e6058a14: [f32 3x1367 c any @0]
0957bdb2: [f16 - c any @0]
b860fd5b: [f32 - c any @0]
91648b74: [f16 0x3 c any @0]
ee785a83: [f32 0x3 c any @0]
5256fc5f: raises
8b3191c3: raises
beee4e64: raises
678923f8: raises
