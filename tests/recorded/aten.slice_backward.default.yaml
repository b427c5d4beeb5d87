# Recorded from PyTorch 2.13 by scripts/record.
1db4f153: [bool 2x5x4 c crc=86e3efda]
337eb655: [u8 2x5x4 c crc=0521f194]
1a8ca133: [i8 2x5x4 c crc=f5085040]
dbdc7b25: [i16 2x5x4 c crc=2c068c7d]
97c08610: [i32 2x5x4 c crc=88e15dfa]
9392edee: [i64 2x5x4 c crc=a89eeffe]
6aa75767: [f16 2x5x4 c crc=ef6f74ca]
22a6bc43: [bf16 2x5x4 c crc=2eccbac7]
26bbaa52: [f32 2x5x4 c crc=612495ab]
22e9c1ac: [f64 2x5x4 c crc=9db1b01f]
ff424c53: [c32 2x5x4 c crc=2236f0dc]
fb1027ad: [c64 2x5x4 c crc=38a62942]
809e4d79: [c128 2x5x4 c crc=b2f4863a]
5dcc302f: [f32 2x5x4 c crc=b058fb91]
0ad66441: [f16 2x5x4 c crc=e4788e4b]
fb59439d: [f32 2x5x4 c crc=5a2469b5]
7d41af0b: [i32 2x7x9 c crc=a5f672be]
7869a211: [f16 2x7x9 c crc=3ce55df3]
0d84c930: [f32 2x7x9 c crc=14b4a206]
5ad0760b: [i32 5x64 c crc=f1bc75e2]
83c55f36: [f16 5x64 c crc=8733eeb8]
27b96349: [f32 5x64 c crc=5586f00a]
580559b8: [i32 3x1367 c crc=4ec1cd7a]
c9afa9ac: [f16 3x1367 c crc=5279fd7b]
a892a9a7: [f32 3x1367 c crc=35decd0d]
2970d14d: [i32 2x5 c crc=2c387589]
e7736360: [f16 2x5 c crc=38d3798f]
2ba8884f: [f32 2x5 c crc=6ca8a380]
607cbebc: [i32 5 c crc=0fd59b8d]
71c1b867: [f16 5 c crc=e38a6876]
f1acceac: [f32 5 c crc=0fd59b8d]
0dd0bc8a: raises
1c6dba51: raises
9c00cc9a: raises
54023d05: raises
45bf3bde: raises
c5d24d15: raises
