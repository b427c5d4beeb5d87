# Recorded from Paddle 3.3 by scripts/record.
713133b4: no kernel
4f333b21: no kernel
35e67434: no kernel
0a24ea4c: [i16 3x3x9 any crc=4035df44]
1ebeb4f7: [i32 3x3x9 any crc=d367f6f2]
d50b3eb8: [i64 3x3x9 any crc=f4a63799]
b3c25f0b: [f16 3x3x9 any crc=a4dec732]
93066468: [bf16 3x3x9 any crc=602cb86c]
a75801b0: [f32 3x3x9 any crc=5d6d5d3f]
6ced8bff: [f64 3x3x9 any crc=5b2e348d]
792a90b2: no kernel
b29f1afd: [c64 3x3x9 any crc=e5fa6203]
c12136cc: [c128 3x3x9 any crc=d629a61b]
a88d2098: [f32 3x3x9 any crc=d361ed46]
6ed44078: [i32 3x3x9 any crc=3a3d3c2f]
c3a8ab84: [f16 3x3x9 any crc=570301aa]
d732f53f: [f32 3x3x9 any crc=a23c0af9]
8ed3d724: [i32 3x3x9 any crc=a79d6cf0]
0102ef19: [f16 3x3x9 any crc=77b929fe]
8ae0f003: [f32 3x3x9 any crc=66ce2360]
fe38ad4b: [i32 3x3x9 any crc=6d8fc426]
4a9e6f97: [f16 3x3x9 any crc=0242d0fd]
16399fcd: [f32 3x3x9 any crc=69e616d2]
52fe1ae7: [i32 3x3x9 any crc=425db054]
0a1987ce: [f16 3x3x9 any crc=b8e25188]
f7f09cab: [f32 3x3x9 any crc=48498650]
ddfef04b: [f16 3x3x9 any crc=a2ee461f]
12945cfa: [f32 3x3x9 any crc=c382ebe5]
0292fcc3: [i32 6x88 any crc=4ee28bdf]
cca096e9: [f16 6x88 any crc=c16d9fc4]
3b85c05f: [f32 6x88 any crc=9dab99cc]
3d1828b8: [i32 2x3 any crc=7fc96d11]
3b263b20: [f16 2x3 any crc=b4604454]
187eaf09: [f32 2x3 any crc=df8753c6]
9ff8a423: [i32 2x3 any crc=6dee7b9e]
99c6b7bb: [f16 2x3 any crc=c8472415]
ba9e2392: [f32 2x3 any crc=73bc329e]
177e92ae: raises
a905cc26: raises
acf33e4b: raises
434eb7f5: raises
67224af0: raises
7b7ad625: raises
