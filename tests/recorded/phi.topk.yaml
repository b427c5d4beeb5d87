# Recorded from Paddle 3.3 by scripts/record.
6c5025e2: no kernel
4e99bab8: no kernel
c138449a: no kernel
d321e950: no kernel
2a415152: [i32 2x3x2 any crc=67266457, i64 2x3x2 any crc=0e48518b]
c44ad9f7: [i64 2x3x2 any crc=003bb486, i64 2x3x2 any crc=ec170f44]
5ecbbfca: [f16 2x3x2 any crc=e78610e5, i64 2x3x2 any crc=f674f4dd]
280f9876: [bf16 2x3x2 any crc=5db550be, i64 2x3x2 any crc=26cfee8a]
a7ab07c8: [f32 2x3x2 any crc=9ebe9442, i64 2x3x2 any crc=7ee271df]
49a08f6d: [f64 2x3x2 any crc=a8f91d29, i64 2x3x2 any crc=ae596b88]
8d57f94b: [f32 2x3x2 any crc=78fafba3, i64 2x3x2 any crc=147eeacb]
0d167ab1: [i32 2x3x2 any crc=21f94ba5, i64 2x3x2 any crc=8e80de92]
0e1cb8d2: [f16 2x3x2 any crc=d324ec47, i64 2x3x2 any crc=9ce86fc9]
d5c3dc0e: [f32 2x3x2 any crc=8c428f27, i64 2x3x2 any crc=9cbd2f10]
7990cff4: [i32 2x3x2 any crc=fdda0aa6, i64 2x3x2 any crc=a652214a]
c5b0a076: [f16 2x3x2 any crc=80278884, i64 2x3x2 any crc=64818a46]
a11daa5c: [f32 2x3x2 any crc=954f7b77, i64 2x3x2 any crc=868b9450]
f65238b1: [f16 2x3x2 any crc=8b84ee2b, i64 2x3x2 any crc=bc31dad3]
83bf5390: [f32 2x3x2 any crc=3dfcb7c1, i64 2x3x2 any crc=bc31dad3]
58dea0fc: raises
1277b64f: raises
2ede7b74: raises
28b45473: [i32 3x5 any crc=b9a4d8de, i64 3x5 any crc=b8c9849c]
621d42c0: [f16 3x5 any crc=4a93af2b, i64 3x5 any crc=e9330d2a]
5eb48ffb: [f32 3x5 any crc=80541958, i64 3x5 any crc=c7298ae5]
b1bd05c9: raises
fb14137a: raises
c7bdde41: raises
c8e3e33c: raises
9ac1a81c: raises
2bf6e8f5: raises
e559bda3: [i32 - any crc=042f80c0, i64 - any crc=6522df69]
d01a6721: [f16 - any crc=b8447933, i64 - any crc=6522df69]
a6c62b6d: [f32 - any crc=d4c2271d, i64 - any crc=6522df69]
925e8d35: raises
a71d57b7: raises
d1c11bfb: raises
d338d59e: [i32 2x50 any crc=ac191c11, i64 2x50 any crc=3093fb08]
2d984406: [f16 2x50 any crc=4eede761, i64 2x50 any crc=dc15aa09]
c36f4592: [f32 2x50 any crc=4b35022c, i64 2x50 any crc=d8f0b5a3]
