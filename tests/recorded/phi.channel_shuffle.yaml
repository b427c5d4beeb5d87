# Recorded from Paddle 3.3 by scripts/record.
3136daef: no kernel
61b6002c: no kernel
0f52c18b: no kernel
fcb1bf6b: no kernel
e0de84a7: no kernel
44a940a7: no kernel
fc5d8718: [f16 2x6x2x3 any crc=a19342f6]
8bf50a2f: [bf16 2x6x2x3 any crc=15a07f39]
e032bcd4: [f32 2x6x2x3 any crc=2751244d]
444578d4: [f64 2x6x2x3 any crc=696b60b1]
56b9a93a: no kernel
f2ce6d3a: no kernel
f9c64734: no kernel
4cd73a13: [f32 2x6x2x3 any crc=60c63cea]
eaf66b80: [f16 2x6x2x3 any crc=fe1a33f4]
cd7376b4: [f32 2x6x2x3 any crc=d7fc1145]
de64351e: no kernel
20b6107b: [f16 2x2x3x12 any crc=4ce2a447]
6227d083: [f32 2x2x3x12 any crc=5fcdd183]
871a4c9e: no kernel
9b994f21: [f16 0x6x1x1 any any]
87f674ed: [f32 0x6x1x1 any any]
79518d6b: no kernel
65d28ed4: raises
79bdb518: raises
7e3c4972: no kernel
62bf4acd: raises
7ed07101: raises
9e1ccbaf: no kernel
9822d837: raises
bb7a4c1e: raises
