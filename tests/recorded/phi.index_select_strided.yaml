# Recorded from Paddle 3.3 by scripts/record.
106ead13: [bool 2x4 any crc=32b97358]
acbc2031: [u8 2x4 any crc=e62d7fb5]
f5dfd481: [i8 2x4 any crc=45361fea]
c2de1876: [i16 2x4 any crc=40dc6749]
6cedb34c: [i32 2x4 any crc=0ad209fb]
0e17cd25: [i64 2x4 any crc=09582965]
e9cb7be3: [f16 2x4 any crc=5e22b611]
52ec927a: [bf16 2x4 any crc=1da9fe36]
47f8d0d9: [f32 2x4 any crc=72e38960]
2502aeb0: [f64 2x4 any crc=596c100e]
e824f395: no kernel
8ade8dfc: [c64 2x4 any crc=30cc6460]
1786f4b4: [c128 2x4 any crc=901e4037]
dcceeaac: [f32 2x4 any crc=89afca92]
68ec5f51: [f16 2x4 any crc=919f3a94]
a305a55b: [f32 2x4 any crc=482f527c]
ddedb3c4: [i32 2 any crc=7039e73b]
4c738bac: [f16 2 any crc=aea5d283]
35797765: [f32 2 any crc=4dc0f272]
66ff4ae2: [i32 - any crc=99f8b879]
34dd01c2: [f16 - any crc=c7ac7c7c]
85ea412b: [f32 - any crc=4655b009]
62ad708d: raises
98f98fc3: raises
4ebde2ca: raises
f0cae3cd: raises
ba63f57e: raises
86ca3845: raises
