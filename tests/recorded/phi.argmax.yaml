# Recorded from Paddle 3.3 by scripts/record.
7413ae67: no kernel
0159e9e2: [i64 2x3 any crc=b1ef8ed0]
117e24ae: no kernel
f2845d4e: [i64 2x3 any crc=16ec71de]
90aecc31: [i64 2x3 any crc=b184c9bf]
2b95989f: [i64 2x3 any crc=9f0ea2c6]
ae3e9151: [i64 2x3 any crc=83de7539]
24b6229f: [i64 2x3 any crc=8c1a2e13]
cc14002e: [i64 2x3 any crc=730206b4]
772f5480: [i64 2x3 any crc=39cac207]
1a7fb99c: [i64 2x3 any crc=51f9db75]
43ab8a4c: [i64 2x1x3 any crc=908bcb72]
1023a3e4: [i64 2x1x3 any crc=61fe1ede]
834d0e8d: [i64 2x1x3 any crc=9511c823]
742a24fc: [i64 - any crc=e168d193]
4f90bc0e: [i64 - any crc=f4e2c3a1]
28c24883: [i64 - any crc=dff6e7c5]
f0011dd0: raises
4c217252: no kernel
288c7878: raises
64154ca0: raises
d8352322: no kernel
bc982908: raises
6f490b9d: [i64 2x3 any crc=22dd6f84]
d369641f: [i64 2x3 any crc=e28602d4]
b7c46e35: [i64 2x3 any crc=30cf9576]
f5f472ad: raises
f6feb0ce: raises
2d21d412: raises
6ccd8a69: [i64 2x3 any crc=31c9e351]
214db0bd: [i64 2x3 any crc=530b725e]
c8a605f3: [i64 3 any crc=f43dd268]
b35ff27d: [i64 2x8x3 any crc=3e55be74]
99b24d8f: [i64 3 any crc=2b66b114]
fb98dcf0: [i64 3 any crc=695816a4]
40a3885e: [i64 3 any crc=dab9a7fc]
894c0cd8: [i64 3 any crc=9436a5ff]
7ec0ac84: [i64 3 any crc=97a8603a]
4ed30131: [i64 3 any crc=9c4def69]
83c2155e: [i64 72 any crc=487e2398]
e1e88421: [i64 72 any crc=3c8acb88]
5ad3d08f: [i64 72 any crc=a9f185ad]
428bb6bb: [i64 2x40x7 any crc=11697d22]
41d118ea: [i64 2x40x7 any crc=a04f0d67]
e7d1758c: [i64 2x40x7 any crc=e3d602b8]
b62aa0c7: [i64 4x5 any crc=5b167962]
d40031b8: [i64 4x5 any crc=dfc76a47]
6f3b6516: [i64 4x5 any crc=d091edb0]
d4a020e1: [i64 3 any crc=c1035b2f]
fbcba9b6: [i64 2 any crc=ecbb4b55]
a38631c4: [i64 - any crc=6522df69]
35cee44c: raises
42c9d4da: [i64 0 any any]
3aae41cd: raises
a3a71077: [i64 2 any crc=ae9e4c28]
4fb91a5d: [i32 3 any crc=83d90f94]
095582ec: [i32 3 any crc=b5f37f0a]
cff768f5: [i32 3 any crc=841359e2]
e10b1c44: [i64 1x1 any crc=70a8cd5b]
b285a933: [i64 1x1 any crc=a1c43067]
f58442a7: [i64 1x1 any crc=6af41b62]
44ffdd70: [i64 2 any crc=42d3dac4]
1c184059: [i64 2 any crc=42d3dac4]
e1f15b3c: [i64 2 any crc=42d3dac4]
eb0bb119: [i64 1 any crc=6522df69]
a8f3c64b: [i64 1 any crc=6522df69]
4a32b6a3: [i64 1 any crc=6522df69]
