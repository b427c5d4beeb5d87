# Recorded from Paddle 3.3 by scripts/record.
aebdd2fc: no kernel
ab9ba6d7: no kernel
788b1b5d: no kernel
29d47aae: no kernel
55e9c2e3: no kernel
c44168b1: no kernel
3eed0352: raises
7b95bab6: raises
42d0bb1f: raises
d378114d: no kernel
74538c08: raises
462d2349: raises
7084d2a7: raises
c1ddfcda: raises
84a5453e: raises
bde04497: raises
3fcbaf1a: raises
9be72d37: raises
d74c79fe: raises
07fc3d17: raises
25428247: raises
116b13ee: raises
2c4e6f22: raises
d6a084c7: raises
e85c1cb7: raises
c6360bd4: raises
17dd57a8: raises
928ecab8: raises
f4b86678: raises
51b8bb62: raises
4547fdf8: no kernel
e3c06522: raises
0d66342a: no kernel
8a0bc48d: no kernel
ca0571d8: raises
7c21b358: no kernel
fd1cd16a: no kernel
6eb9748b: no kernel
65ab2687: no kernel
22aacd13: raises
697c5d04: raises
2bed9dfc: raises
da655519: no kernel
3629089b: no kernel
66734eaa: no kernel
a6ab0896: no kernel
a10b590d: [f16 70x1 any mDZwQAAA8kJHQQAAITwKOAAA2EIAAAAA]
f130d4a9: [f32 70x1 any tR78PxgHSkBuv74/uzOGP46MOj9ksQ8/iHKlP6G6YECAVR4/OGoTPgAAAAAS22k/]
24f8e94c: [f16 3x1 any AEIAAAAA]
c70c51ba: [f32 3x1 any AABAQAAAAAAAAAAA]
fde17ffe: raises
994c75d4: raises
