# Recorded from PyTorch 2.13 by scripts/record.
ede12ccc: raises
b37cde64: raises
759d877e: raises
e2f2b44e: raises
d60f031f: raises
6aa211ec: raises
0e51a0ec: raises
fcd8e3c6: raises
3aac17bd: raises
8601054e: raises
6132e423: raises
dd9ff6d0: raises
c11f2cb4: raises
6c7803b3: raises
45c7aaac: raises
d1360334: raises
77dd5e32: raises
94002e7e: raises
a706c569: raises
13490482: raises
6cc0d449: raises
ef205765: raises
cfc80469: raises
bf869c1b: raises
4923e2dc: raises
f49c1432: raises
2cc2b7c1: raises
183f0090: raises
4abd57eb: [i32 3x1378 c crc=2f030b22]
0c51cf5a: [f16 3x1378 c crc=ee53c90f]
caf32543: [f32 3x1378 c crc=59db8c37]
507716d1: raises
537dd4b2: raises
88a2b06e: raises
2df43b99: raises
2bca2801: raises
0892bc28: raises
