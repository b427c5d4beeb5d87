# Recorded from Paddle 3.3 by scripts/record.
5a8e0575: no kernel
0e71c2d9: no kernel
b2e16039: no kernel
3674988c: no kernel
c151ce3a: [i32 1x3x2 any crc=fb31e823]
280514fc: [i64 1x3x2 any crc=7e807a3b]
0f63a410: [f16 1x3x2 any crc=1ac241c1]
d9aabb7d: [bf16 1x3x2 any crc=71e39502]
f846f2a6: [f32 1x3x2 any crc=91ecfcb2]
11122860: [f64 1x3x2 any crc=b266a89e]
ef4be6d2: no kernel
061f3c14: no kernel
34ad05a8: no kernel
a888472d: [f32 1x3x2 any crc=65405cd2]
8338f67f: [f16 1x3x2 any crc=bb9e73f0]
a804b869: [f32 1x3x2 any crc=ccc2ce83]
1ee43930: [i32 5x33 any crc=4d624c02]
122dabd8: [f16 5x33 any crc=fd71ace1]
207627b8: [f32 5x33 any crc=69f4988f]
b8e7c6e4: [i32 0x0 any any]
5b3ab6a8: [f16 0x0 any any]
683c5dbf: [f32 0x0 any any]
46bbacd3: raises
f8c0f25b: raises
fd360036: raises
47ccea68: raises
a4119a24: raises
97177133: raises
1f3d0784: raises
fce077c8: raises
cfe69cdf: raises
4dd60488: raises
fa1b7fcb: raises
16572249: raises
