# Recorded from Paddle 3.3 by scripts/record.
59156e2c: no kernel
5ea79e25: no kernel
3801139d: no kernel
12d5b7db: no kernel
2242bd01: no kernel
d9e41f57: no kernel
e04e375d: [i64 3x4 any any]
bd15f98b: [i64 3x4 any any]
d0d93d87: [i64 3x4 any any]
2b7f9fd1: [i64 3x4 any any]
ec302ded: [i64 3x4 any any]
6a8a9b7c: [i64 3x4 any any]
bd1621c8: [i64 3x4 any any]
3cd8145f: [i64 1 any any]
afb6b936: [i64 1 any any]
74a35ace: [i64 2x9 any any]
a33fe07a: [i64 2x9 any any]
2d58260a: raises
1dcf2cd0: raises
f1e5d531: raises
b37415c9: raises
1064fde2: raises
74c9f7c8: raises
b5349793: [i64 0x1 any any]
265a3afa: [i64 0x1 any any]
