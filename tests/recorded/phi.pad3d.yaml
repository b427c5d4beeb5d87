# Recorded from Paddle 3.3 by scripts/record.
b4db59f0: no kernel
b38d0aee: no kernel
c40445c3: no kernel
7b17526f: no kernel
aafc0e13: [i32 2x1x3x5x7 any crc=6d81aaec]
a2e530e2: [i64 2x1x3x5x7 any crc=17f82d33]
f7c86b66: [f16 2x1x3x5x7 any crc=c83de993]
48704e30: [bf16 2x1x3x5x7 any crc=6b46792f]
2623371a: [f32 2x1x3x5x7 any crc=023ff6e9]
2e3a09eb: [f64 2x1x3x5x7 any crc=ccbcc9c8]
5d96201d: no kernel
558f1eec: [c64 2x1x3x5x7 any crc=b265f5ee]
8a47f6fd: [c128 2x1x3x5x7 any crc=b5a92887]
7c03cf13: [f32 2x1x3x5x7 any crc=302caecb]
cebf3b1c: [i32 2x1x3x5x7 any crc=7b26ca4b]
cb973606: [f16 2x1x3x5x7 any crc=5a4e5ee8]
be7a5d27: [f32 2x1x3x5x7 any crc=a41bf3bd]
19afbb47: [i32 2x1x3x5x7 any crc=b162f92f]
d7333809: [f16 2x1x3x5x7 any crc=855b6a52]
81cce0d7: [f32 2x1x3x5x7 any crc=2b8796ed]
05abbf73: [i32 2x1x3x5x7 any crc=88306aad]
f8cc6e04: [f16 2x1x3x5x7 any crc=79c94715]
b4d09331: [f32 2x1x3x5x7 any crc=c77e2136]
dfd9ec19: [i32 2x1x3x5x7 any crc=ede254c4]
82ed896c: [f16 2x1x3x5x7 any crc=559d6f5d]
5306d510: [f32 2x1x3x5x7 any crc=dabf0e5b]
1657ca65: [f16 2x1x3x5x7 any crc=65d0d1af]
4e2af670: [f32 2x1x3x5x7 any crc=0b7ec5ec]
69e4e526: [i32 1x3x5x7x8 any crc=d3fc2ec4]
faf751c5: [f16 1x3x5x7x8 any crc=135516e0]
1903e933: [f32 1x3x5x7x8 any crc=85caf887]
486e3def: [i32 1x3x5x7x8 any crc=8c9869d5]
71fe9d99: [f16 1x3x5x7x8 any crc=ab77f1fe]
25c33e08: [f32 1x3x5x7x8 any crc=7bdfa4dc]
c0d4dbd6: [i32 1x3x5x7x3 any crc=4a785eb1]
6f679fde: [f16 1x3x5x7x3 any crc=bacf53ac]
48e282ea: [f32 1x3x5x7x3 any crc=43543f95]
6e4c3ccf: [i32 1x3x5x7x8 any crc=3a3de0d8]
d7137866: [f16 1x3x5x7x8 any crc=88ffc37e]
504fe617: [f32 1x3x5x7x8 any crc=2b1df25b]
f8715be2: [i32 1x2x1x5x168 any crc=7373f746]
e9cc5d39: [f16 1x2x1x5x168 any crc=646dd2b1]
69a12bf2: [f32 1x2x1x5x168 any crc=227dae1c]
b56fd8ee: [i32 1x1x2x3x5 any crc=a5d82e3d]
daff9dbe: [f16 1x1x2x3x5 any crc=3c01e9c0]
3ba86770: [f32 1x1x2x3x5 any crc=7bbdc63d]
172f702d: [i32 1x1x2x3x5 any crc=0481ec7c]
7c2bb19c: [f16 1x1x2x3x5 any crc=d08fabee]
001609d1: [f32 1x1x2x3x5 any crc=629c988b]
742cb7ef: [i32 1x1x1x1x1 any crc=bc93e7a5]
541e0639: [f16 1x1x1x1x1 any crc=a961c6cc]
0d7cd072: [f32 1x1x1x1x1 any crc=09e66d60]
1511e5a6: [i32 1x1x1x2x9 any crc=351e8aaf]
db8d66e8: [f16 1x1x1x2x9 any crc=cc0612c8]
8d72be36: [f32 1x1x1x2x9 any crc=6cdc276e]
fda55cf3: [i32 0x1x1x2x5 any any]
dd97ed25: [f16 0x1x1x2x5 any any]
84f53b6e: [f32 0x1x1x2x5 any any]
7dde5f66: raises
5deceeb0: raises
048e38fb: raises
a99fa5e0: raises
94b9e212: raises
279d09fc: raises
f7ae4787: raises
5973e45f: raises
14f3de8b: raises
0f78ea5b: raises
34c272a9: raises
53908624: raises
