# Recorded from Paddle 3.3 by scripts/record.
0b0931e3: [f32 3x5 any any]
0e8fb71f: [f32 3x5 any any]
a73e3cfa: [f32 3x5 any any]
86630b13: [f32 3x5 any any]
ff69f7da: [f32 3x5 any any]
9e9e01ab: [f32 3x5 any any]
6ef7cfb2: [f32 3x5 any any]
19f3f10c: [f32 3x5 any any]
17fd337b: [f32 3x5 any any]
760ac50a: [f32 3x5 any any]
f95e72db: no kernel
98a984aa: [f32 3x5 any any]
f387edb1: [f32 3x5 any any]
f9b1fe62: [f32 3x5 any any]
866ebc08: [f32 3x5 any any]
a202410d: [f32 3x5 any any]
be5addd8: [f32 3x5 any any]
61cc79de: [f32 3x5 any any]
45a084db: [f32 3x5 any any]
59f8180e: [f32 3x5 any any]
be330fe6: [f32 3x5 any any]
b2fa9d0e: [f32 3x5 any any]
80a1116e: [f32 3x5 any any]
dbf42dc3: [f32 3x5 any any]
658f734b: [f32 3x5 any any]
60798126: [f32 3x5 any any]
4fe07cb3: [f64 3x5 any any]
f19b223b: [f64 3x5 any any]
f46dd056: [f64 3x5 any any]
44bc3b8e: no kernel
fac76506: no kernel
ff31976b: no kernel
7161c643: no kernel
92bcb60f: no kernel
a1ba5d18: no kernel
1c6ed087: [f32 3x5 any any]
5db2865f: [f32 3x5 any any]
bc5423f6: [f32 4x4 any any]
743a1ad6: [f32 4x4 any any]
35e64c0e: [f32 4x4 any any]
3f3c1b92: [f64 3x2 any any]
021a5c60: [f64 3x2 any any]
b13eb78e: [f64 3x2 any any]
b6f8218b: raises
3e5ea6ce: raises
bfad3039: raises
62c514a7: raises
79a6aecd: raises
e2a45ad1: raises
