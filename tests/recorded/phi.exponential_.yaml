# Recorded from Paddle 3.3 by scripts/record.
1b6e564e: no kernel
86c96ba6: no kernel
f9b341d0: no kernel
595a59d1: no kernel
99821fed: no kernel
a857aa56: no kernel
d40eeee8: [f16 2x3x5 any any]
a85889ec: [bf16 2x3x5 any any]
14d6a8d4: [f32 2x3x5 any any]
25031d6f: [f64 2x3x5 any any]
f5b3cd03: [f32 2x3x5 any any]
a5a67050: [f16 2x3x5 any any]
657e366c: [f32 2x3x5 any any]
98557b66: [f16 2x3x5 any any]
0fe69fee: [f32 2x3x5 any any]
1eba7195: [f16 3x1367 any any]
3115d554: [f32 3x1367 any any]
b4235549: [f16 - any any]
051415a0: [f32 - any any]
