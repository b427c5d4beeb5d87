# Recorded from PyTorch 2.13 by scripts/record.
90771741: no kernel
559785b2: no kernel
5b5decf0: no kernel
07b6687a: no kernel
4527a882: no kernel
eaf72266: no kernel
bbf58de7: no kernel
bb00943d: no kernel
f9644d1f: no kernel
56b4c7fb: no kernel
277a6387: no kernel
e7ac506e: no kernel
51706ccd: no kernel
16fee2bc: no kernel
e82cc7d9: no kernel
e8d9de03: no kernel
aabd0721: no kernel
e32fa7f3: no kernel
59d85133: no kernel
fd903b97: no kernel
ace9db48: no kernel
52a93197: no kernel
cc6709ed: no kernel
13616457: no kernel
dd530865: no kernel
1163c983: no kernel
0cea7401: no kernel
e532d164: no kernel
3d75f6fa: no kernel
38830497: no kernel
a6f7a5cc: no kernel
251726e0: no kernel
5d9899d3: no kernel
1018a307: no kernel
5a8c6194: no kernel
d532200f: no kernel
113b5380: no kernel
b03c63d5: no kernel
59e27212: no kernel
010b233c: no kernel
5329681c: no kernel
cc648b13: no kernel
baf779db: no kernel
e21e28f5: no kernel
17a049cd: no kernel
e09997e0: no kernel
a69e787e: no kernel
05bd35cd: no kernel
6b0d82ab: no kernel
88d0f2e7: no kernel
bbd619f0: no kernel
3c410a24: [i32 5x64 c crc=dff3bab1]
929ca9fc: [f16 5x64 c /7hkvXg/ZL2Oteo/Hr9IPNXCqkCVQ2S9]
df1c9328: [f32 5x64 c kQJLQPGpJUCRAktAkQJLQJECS0B3Ot2+kQJLQJECS0B4Li1AkQJLQLoyvb9UpH0/]
66a3f8d1: [i32 2x3 c crc=4c9fd84b]
c87e5b09: [f16 2x3 c uMBsOUa/TMNMw0zD]
85fe61dd: [f32 2x3 c iXj3v8N5e0BAZXfA4FghQOBYIUDgWCFA]
bece3150: [i32 2x3 c crc=013c1103]
02c3b68b: [f16 2x3 c s7aztrO2s7aztrO2]
0ad2b61e: [f32 2x3 c mAEUP0T0IUAm4BBAmAEUP8nn/r/hWka+]
7be143c7: no kernel
78eb81a4: no kernel
a334e578: no kernel
3554718a: no kernel
08723678: no kernel
bb56dd96: no kernel
