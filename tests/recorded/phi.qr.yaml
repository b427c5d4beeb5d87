# Recorded from Paddle 3.3 by scripts/record.
e731731e: no kernel
986e135e: no kernel
35ab01cd: no kernel
38a6fd33: no kernel
3d500f5e: no kernel
5a416ded: no kernel
832b51d6: raises
f9c1b550: raises
86dda3bb: [f32 2x4x3 any any, f32 2x3x3 any any]
e1ccc108: [f64 2x4x3 any any, f64 2x3x3 any any]
3e675894: [c64 2x4x3 any any, c64 2x3x3 any any]
e7d695c1: [c128 2x4x3 any any, c128 2x3x3 any any]
18dcc599: [f32 2x4x3 any any, f32 2x3x3 any any]
cfd7904a: [f32 4x4 any any, f32 4x2 any any]
5b37148e: [f32 2x2 any any, f32 2x5 any any]
bdf50ac0: [f32 2x2 any any]
e8d394bc: [f32 2x2 any any, f32 2x0 any any]
4266baf7: raises
