# Recorded from Paddle 3.3 by scripts/record.
0d288142: no kernel
8d73e481: no kernel
e0d4d525: no kernel
be35eeb5: no kernel
e2921eef: [i32 5x9 any crc=6fea993d]
043af764: [i64 5x9 any crc=e993ec51]
5634dc33: [f16 5x9 any crc=fff6be0d]
82af28ea: [bf16 5x9 any crc=08aec0fd]
0a932c69: [f32 5x9 any crc=7130cb9d]
ec3bc5e2: [f64 5x9 any crc=c0244509]
e4433fd4: no kernel
02ebd65f: [c64 5x9 any crc=61cfcb8a]
53466849: [c128 5x9 any crc=1d1b2b56]
8f29651e: [f32 5x9 any crc=47b897a2]
b4d33caf: [f16 5x9 any crc=ce6840fe]
087ad519: [f32 5x9 any crc=f7eedaba]
2df09a35: [f32 5x9 any crc=28a9311b]
75d846af: [i32 3x0 any any]
e4467ec7: [f16 3x0 any any]
9d4c820e: [f32 3x0 any any]
6ecb50c0: raises
3d45e5b7: raises
7a440e23: raises
d5b93555: raises
e89f72a7: raises
5bbb9949: raises
07ace7ce: raises
78253705: raises
fbc5b429: raises
