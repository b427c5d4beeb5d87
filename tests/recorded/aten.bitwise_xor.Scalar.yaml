# Recorded from PyTorch 2.13 by scripts/record.
5a319cb0: [i64 2x3x2 c crc=9aa9a406]
df9a63c0: [u8 2x3x2 c crc=757875b8]
505d2357: [i8 2x3x2 c crc=c6187b47]
0a528b45: [i16 2x3x2 c crc=96ddd080]
09082514: [i32 2x3x2 c crc=a5058865]
af084872: [i64 2x3x2 c crc=1170efeb]
e66af845: raises
49d75944: raises
e5305614: raises
43303b72: raises
e5939f95: [i64 2x3x2 1x2x6 crc=74c12e42]
7a430184: raises
7ae77640: raises
ba5b5c5d: [i32 2x3x2 c crc=254ab9cf]
1e2c985d: [i64 2x3x2 c crc=ec97f474]
84dc29d9: [i32 2x3x2 c crc=0bcf1bbd]
18d58b07: [i64 2x3x2 c crc=d0583000]
f653f2d9: [i64 - c crc=2144df1c]
5fff6bda: [i64 0x3 c any]
f2bba4e9: [i32 3x1367 c crc=36918368]
54bbc98f: [i64 3x1367 c crc=2f704a36]
b264d8b9: raises
021f65ee: [i64 2x8x3x3 72x1x24x8 crc=03021fe7]
35a089f3: [i64 5 c crc=8147dc15]
ae70e2fe: raises
54b9c6ce: raises
9f1926ab: raises
388f7370: raises
4309cd3d: [u8 8 c crc=cdb2b457]
9f52d868: [i8 8 c crc=cdb2b457]
08285e59: [i16 8 c crc=321cc486]
803cdae3: [i32 8 c crc=00137e10]
9ce67600: [i64 8 c crc=db6139c9]
055d83d5: [i32 2 c crc=9fbbbf71]
