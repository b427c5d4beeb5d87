# Recorded from Paddle 3.3 by scripts/record.
6da66df0: no kernel
2eadcb88: no kernel
c32d63b2: no kernel
7ec7dbb9: no kernel
eda976d0: [i32 4x4 any crc=87f4541b]
26389f61: [i64 4x4 any crc=fc58daf7]
be215f78: [f16 4x4 any crc=9c02b972]
55623b2b: [bf16 4x4 any crc=6a0e892e]
2d4ff211: [f32 4x4 any crc=f340fd09]
e6de1ba0: [f64 4x4 any crc=ddf0122f]
6d1271ae: no kernel
a683981f: [c64 4x4 any crc=10b41009]
4a389e4e: [c128 4x4 any crc=bf8d2943]
988c94da: [i32 4x4 any crc=61be705c]
cb04bd72: [f16 4x4 any crc=9cd0e936]
586a101b: [f32 4x4 any crc=62923fd2]
7daa4a8a: [f16 4x4 any crc=74e99a65]
e8385603: [f32 4x4 any crc=7a5ff590]
55019482: [i32 70x70 any crc=a1fc4dac]
aba1051a: [f16 70x70 any crc=c58a1dcb]
4556048e: [f32 70x70 any crc=f664ccff]
5aa3980e: [i32 3 any crc=82df6145]
a48923e9: [f16 3 any crc=b310c92d]
530583b5: [f32 3 any crc=cf8bcfa5]
33b1a1e7: [i32 2 any crc=0edf2c2a]
0d21fc87: [f16 2 any crc=1ced4aa2]
6f0b6df8: [f32 2 any crc=d156c702]
5343125b: [i32 0 any any]
ad69a9bc: [f16 0 any any]
5ae509e0: [f32 0 any any]
b26380fb: [i32 2x2 any crc=b674f24a]
89d91809: [f16 2x2 any crc=73bdf1a2]
ee8bec84: [f32 2x2 any crc=40a93f4e]
b1b76f19: [i32 1x1 any crc=33f170f2]
e23f46b1: [f16 1x1 any crc=d90b3243]
7151ebd8: [f32 1x1 any crc=a7e1d189]
ea752d06: raises
e9f68cd0: raises
96ea5d27: raises
