# Recorded from Paddle 3.3 by scripts/record.
f007aa83: no kernel
c56a51cf: no kernel
67f084a5: no kernel
0766442f: no kernel
f1c33ae8: no kernel
3deb4573: no kernel
818da29a: [f16 2x3x5 any any]
01338c11: [bf16 2x3x5 any any]
7728dc5d: [f32 2x3x5 any any]
bb00a3c6: [f64 2x3x5 any any]
aef247d9: [f32 2x3x5 any any]
4ec83098: [f16 3x1367 any any]
b86d4e5f: [f32 3x1367 any any]
e7fcb92c: [f16 - any any]
8351b306: [f32 - any any]
be798e9f: [f16 0x3 any any]
b3a5ce9f: [f32 0x3 any any]
6b8a54dd: raises
0f275ef7: raises
