# Recorded from Paddle 3.3 by scripts/record.
2879f386: no kernel
c6ca59fb: no kernel
aa651913: no kernel
d38795c8: no kernel
e1dc19a8: [i64 7 any crc=f6a1821b]
1bbf7051: [i64 7 any crc=6ac02fd4]
ed158b40: [i64 7 any crc=52379b6c]
7260d186: [i64 7 any crc=3d5abc8a]
df4e0720: [i64 7 any crc=b21d15f4]
252d6ed9: [i64 7 any crc=cdfb5240]
4487aee0: [i64 7 any crc=1e3e9157]
d5c08a75: [i64 7 any crc=a0b3948e]
aa495abe: [i64 7 any crc=bd726a3d]
29a9d992: [i64 7 any crc=c5d0618d]
e39aa7f1: [i64 7 any crc=d9f920b3]
ef533519: [i64 7 any crc=97d2e328]
dd08b979: [i64 7 any crc=90b65073]
8e174497: [f32 7 any e9XmPjLKkT4yyhE+AAAAAAAAAABMr1o+YfCdPg==]
d6f0d9be: [f32 7 any G8sgPmv1bD6gVBg+8X5kPhC4MT6AG0s+Jt4PPg==]
2b19c2db: [f32 7 any UtoNPtbpSz73txY+e8dUPpyVHz6MLjo+ED54Pg==]
f7c4cb56: [i64 7 any crc=2f2603ec]
bf06c371: [i64 7 any crc=2f2603ec]
5df77406: [f32 5 any AADsQgAApkIAAHhCAACoQgAArkI=]
d658dc5a: [f32 5 any gHzSQgD75kIAYuhCACrNQgDAxUI=]
473086bb: [f32 5 any EYHqQmYDtEL28ONCY6jvQjEJrkI=]
75a11c9a: [f32 5 any vP2QPQdNPj4AAAAAmnxZPuDtBz8=]
5a59e1f0: [f32 5 any NuhXPkgVOD4E3C8+2atxPqN6Tj4=]
129be9d7: [f32 5 any gdVPPvmROj6Slm8+F3NOPt6ONz4=]
1b7fb124: [f32 4 any AAAAAAAAAAAAAABAAAAAAA==]
afd973f8: [f32 4 any AAAAAAAAAAAAAABAAAAAAA==]
f37e83a2: [f32 4 any AAAAAAAAAAAAAABAAAAAAA==]
9909aa9b: [i64 4 any crc=0b37a42f]
9118aa0e: [i64 4 any crc=0b37a42f]
f18c660f: [i64 3 any crc=0da95bb1]
85068897: [i64 3 any crc=0da95bb1]
7c663095: [i64 3 any crc=0da95bb1]
e3eb5b83: [i64 3 any crc=a3c1ca20]
1d4bca1b: [i64 3 any crc=a3c1ca20]
f3bccb8f: [i64 3 any crc=a3c1ca20]
e3006c38: raises
1da0fda0: raises
f357fc34: raises
1c6952c9: raises
3805afcc: raises
245d3319: raises
1a94f678: raises
ce2ccc58: raises
41928dc3: raises
