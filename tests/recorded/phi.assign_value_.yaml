# Recorded from Paddle 3.3 by scripts/record.
48f90f91: [bool 2x3x2 any crc=92c4d707]
7d196144: no kernel
075011b8: [i8 2x3x2 any crc=925fc655]
1f2d78d8: no kernel
d4c482d2: [i32 2x3x2 any crc=805a72c8]
ea80a9dd: [i64 2x3x2 any crc=76489554]
1e45e616: [f16 2x3x2 any crc=48aa4da7]
8beee853: [bf16 2x3x2 any crc=c1b09fdf]
d5ac1c1c: [f32 2x3x2 any crc=ee21ffc0]
ebe83713: [f64 2x3x2 any crc=5ba92101]
d57469a6: no kernel
eb3042a9: [c64 2x3x2 any crc=4680ecde]
8ccbe63c: [c128 2x3x2 any crc=5686d4f2]
6b9ae900: [f32 2x3x2 any crc=ee21ffc0]
d5b81c80: raises
30f1610a: raises
9776596b: [f32 2x3x2 any crc=ee21ffc0]
2fdb7579: raises
ca9208f3: raises
6d153092: raises
11496bf1: raises
f400167b: raises
53872e1a: raises
ed4d73ec: raises
e0c550af: raises
dad78659: raises
28ffb24c: [f16 2x3x2 any crc=48aa4da7]
486dd520: [f32 2x3x2 any crc=ee21ffc0]
63413910: [i32 2 any crc=cf8f9871]
015e2845: [f16 2 any crc=e3d2e5a0]
67688485: [f32 2 any crc=595b0898]
edeb0d16: [i32 - any crc=bc93e7a5]
e1229ffe: [f16 - any crc=a961c6cc]
d379139e: [f32 - any crc=09e66d60]
5e02a157: [i32 0 any any]
f0df028f: [f16 0 any any]
bd5f385b: [f32 0 any any]
