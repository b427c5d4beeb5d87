# Recorded from PyTorch 2.13 by scripts/record.
5a319cb0: [i64 2x3x2 c crc=9aa9a406]
df9a63c0: [u8 2x3x2 c crc=dd91b58b]
505d2357: [i8 2x3x2 c crc=8492e038]
0a528b45: [i16 2x3x2 c crc=ae6a5976]
09082514: [i32 2x3x2 c crc=2c6d2a44]
af084872: [i64 2x3x2 c crc=4304932a]
e66af845: raises
49d75944: raises
e5305614: raises
43303b72: raises
e5939f95: [i64 2x3x2 1x2x6 crc=8695fc15]
7a430184: raises
7ae77640: raises
ba5b5c5d: [i32 2x3x2 c crc=b3f9d93a]
1e2c985d: [i64 2x3x2 c crc=9c2d46e9]
84dc29d9: [i32 2x3x2 c crc=04368091]
18d58b07: [i64 2x3x2 c crc=f8c0dbe4]
f653f2d9: [i64 - c crc=2144df1c]
5fff6bda: [i64 0x3 c any]
f2bba4e9: [i32 3x1367 c crc=13756073]
54bbc98f: [i64 3x1367 c crc=2963af12]
b264d8b9: raises
021f65ee: [i64 2x8x3x3 72x1x24x8 crc=d74a0b43]
35a089f3: [i64 5 c crc=f9ffd1d1]
ae70e2fe: raises
54b9c6ce: raises
9f1926ab: raises
388f7370: raises
4309cd3d: [u8 8 c crc=8c5e7a12]
9f52d868: [i8 8 c crc=8c5e7a12]
08285e59: [i16 8 c crc=9aadf049]
803cdae3: [i32 8 c crc=f3fdf4a4]
9ce67600: [i64 8 c crc=fd7623a6]
055d83d5: [i32 2 c crc=35b277fa]
