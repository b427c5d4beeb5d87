# Recorded from PyTorch 2.13 by scripts/record.
5a319cb0: [i64 2x3x2 c crc=baf465ae]
df9a63c0: [u8 2x3x2 c crc=d33c065c]
505d2357: [i8 2x3x2 c crc=395f5d10]
0a528b45: [i16 2x3x2 c crc=9b7643d6]
09082514: [i32 2x3x2 c crc=7be011b4]
af084872: [i64 2x3x2 c crc=e880196f]
e66af845: raises
49d75944: raises
e5305614: raises
43303b72: raises
e5939f95: [i64 2x3x2 1x2x6 crc=48a0b7f9]
7a430184: raises
7ae77640: raises
ba5b5c5d: [i32 2x3x2 c crc=643bd360]
1e2c985d: [i64 2x3x2 c crc=ca4ed733]
84dc29d9: [i32 2x3x2 c crc=fd7128b9]
18d58b07: [i64 2x3x2 c crc=926c8e4a]
f653f2d9: [i64 - c crc=6522df69]
5fff6bda: [i64 0x3 c any]
f2bba4e9: [i32 3x1367 c crc=cb2fba9a]
54bbc98f: [i64 3x1367 c crc=f2f511f9]
b264d8b9: raises
021f65ee: [i64 2x8x3x3 72x1x24x8 crc=75144c94]
35a089f3: [i64 5 c crc=91543075]
ae70e2fe: raises
54b9c6ce: raises
9f1926ab: raises
388f7370: raises
4309cd3d: [u8 8 c crc=24ce112c]
9f52d868: [i8 8 c crc=24ce112c]
08285e59: [i16 8 c crc=440a7f9a]
803cdae3: [i32 8 c crc=eae4df19]
9ce67600: [i64 8 c crc=539a7959]
055d83d5: [i32 2 c crc=cf2b17e2]
