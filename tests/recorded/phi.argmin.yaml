# Recorded from Paddle 3.3 by scripts/record.
7413ae67: no kernel
0159e9e2: [i64 2x3 any crc=374ca315]
117e24ae: no kernel
f2845d4e: [i64 2x3 any crc=6dce9af8]
90aecc31: [i64 2x3 any crc=d36953c0]
2b95989f: [i64 2x3 any crc=5f14fd08]
ae3e9151: [i64 2x3 any crc=38082349]
24b6229f: [i64 2x3 any crc=60bc24e6]
cc14002e: [i64 2x3 any crc=2f6e3872]
772f5480: [i64 2x3 any crc=01cb587b]
1a7fb99c: [i64 2x3 any crc=5a2450de]
43ab8a4c: [i64 2x1x3 any crc=c367e281]
1023a3e4: [i64 2x1x3 any crc=446817e4]
834d0e8d: [i64 2x1x3 any crc=10c6e19c]
742a24fc: [i64 - any crc=ebadd88a]
4f90bc0e: [i64 - any crc=328dca26]
28c24883: [i64 - any crc=a988dff7]
f0011dd0: raises
4c217252: no kernel
288c7878: raises
64154ca0: raises
d8352322: no kernel
bc982908: raises
6f490b9d: [i64 2x3 any crc=b49e1198]
d369641f: [i64 2x3 any crc=3fca27b4]
b7c46e35: [i64 2x3 any crc=82f276ef]
f5f472ad: raises
f6feb0ce: raises
2d21d412: raises
6ccd8a69: [i64 2x3 any crc=312701c9]
214db0bd: [i64 2x3 any crc=b12e6738]
c8a605f3: [i64 3 any crc=ecaf0056]
b35ff27d: [i64 2x8x3 any crc=50f2d3df]
99b24d8f: [i64 3 any crc=0d4b59df]
fb98dcf0: [i64 3 any crc=ed5f4cd4]
40a3885e: [i64 3 any crc=b9949ca0]
894c0cd8: [i64 3 any crc=ddb8f21d]
7ec0ac84: [i64 3 any crc=166db00a]
4ed30131: [i64 3 any crc=e48f38d4]
83c2155e: [i64 72 any crc=43132272]
e1e88421: [i64 72 any crc=ea9e8b1b]
5ad3d08f: [i64 72 any crc=c8ea5d34]
428bb6bb: [i64 2x40x7 any crc=f834d8e6]
41d118ea: [i64 2x40x7 any crc=224f4e8a]
e7d1758c: [i64 2x40x7 any crc=4ae52e48]
b62aa0c7: [i64 4x5 any crc=399498f6]
d40031b8: [i64 4x5 any crc=bb740ee1]
6f3b6516: [i64 4x5 any crc=dd5eef90]
d4a020e1: [i64 3 any crc=22e4af07]
fbcba9b6: [i64 2 any crc=ecbb4b55]
a38631c4: [i64 - any crc=6522df69]
35cee44c: raises
42c9d4da: [i64 0 any any]
3aae41cd: raises
a3a71077: [i64 2 any crc=42d3dac4]
4fb91a5d: [i32 3 any crc=9ad4d6c3]
095582ec: [i32 3 any crc=c303c94c]
cff768f5: [i32 3 any crc=149746bb]
e10b1c44: [i64 1x1 any crc=d4b4b35b]
b285a933: [i64 1x1 any crc=22141506]
f58442a7: [i64 1x1 any crc=7bea99c5]
44ffdd70: [i64 2 any crc=ecbb4b55]
1c184059: [i64 2 any crc=ecbb4b55]
e1f15b3c: [i64 2 any crc=ecbb4b55]
eb0bb119: [i64 1 any crc=6522df69]
a8f3c64b: [i64 1 any crc=6522df69]
4a32b6a3: [i64 1 any crc=6522df69]
