# Recorded from PyTorch 2.13 by scripts/record.
86d03ab6: [bool 2x3x2 c crc=82fb7e14]
5be9fd7a: [u8 2x3x2 c crc=b2317be9]
3adc1768: [i8 2x3x2 c crc=35e177f7]
9a1fdade: [i16 2x3x2 c crc=22f2713c]
41c0be02: [i32 2x3x2 c crc=6519f22a]
ea1201b5: [i64 2x3x2 c crc=c9c6ed80]
42ca7c61: [f16 2x3x2 c crc=5dd3553a]
9abe026b: [bf16 2x3x2 c crc=77dd455f]
991518bd: [f32 2x3x2 c crc=3f3280ba]
32c7a70a: [f64 2x3x2 c crc=638760bc]
d1598528: [c32 2x3x2 c crc=44f4aa5e]
7a8b3a9f: [c64 2x3x2 c crc=ed219b7a]
9f4ffd03: [c128 2x3x2 c crc=427352b8]
5eca6b62: [f32 2x3x2 1x2x6 crc=5b6072db]
d78f145f: [i32 2x3x2 c crc=14999e85]
b590050a: [f16 2x3x2 c crc=7470c5ab]
d3a6a9ca: [f32 2x3x2 c crc=64dde884]
5c46c44c: [f32 - c crc=26c4628b]
2c50beda: [f32 0x3 c any]
0cec9cdc: [i32 3x1367 c crc=1f85f527]
0fe65ebf: [f16 3x1367 c crc=72e0090a]
d79220b5: [bf16 3x1367 c crc=845c2a7b]
d4393a63: [f32 3x1367 c crc=1858e710]
3ec83653: [f32 2x8x3x3 72x1x24x8 crc=97ab7dbc]
45403f0f: [f32 2x8x3x3 72x1x24x8 crc=f3b8432d]
bc756ca0: [f32 5 c crc=3c1e33b5]
9743d77f: raises
806247b5: raises
28e76990: raises
cf44c115: raises
d720d8ec: raises
a51245e3: raises
9a8fe85c: raises
78f58112: raises
93c32ac5: [f16 5x64 c crc=1d17a04b]
010dcb65: [f32 5x64 c crc=9242b489]
714cbfb9: [f16 5x64 c crc=717b8df8]
08464370: [f32 5x64 c crc=2ab97268]
0140b3cf: raises
af7318f5: raises
d3c52c4f: [f16 3 c crc=880458f5]
b1efbd30: [f32 3 c crc=7e230ddf]
d919d461: raises
60296eb6: [f16 3 c crc=006a59ae]
53e85727: [f32 3 c crc=2bb30dbb]
d396139b: [i64 3 c crc=f2f04188]
6fdb24d4: [bf16 3 c crc=38ea32cd]
7a2d43dd: [f32 3 c crc=1d1e89cd]
24a08e67: [u8 3 c crc=711d804a]
fe21010f: [i32 3 c crc=2528cb26]
13cef625: [bool 3 c crc=909fb2f2]
8e8b37a0: [i32 3 c crc=9466edfb]
20569478: [f16 3 c crc=40477275]
6dd6aeac: [f32 3 c crc=bde70c5d]
fa691979: [i32 3 c crc=9071bc92]
85e0c9b2: [f16 3 c crc=783dd398]
06004a9e: [f32 3 c crc=eaf39e78]
8b444953: [i32 3 c crc=9466edfb]
75e4d8cb: [f16 3 c crc=40477275]
9b13d95f: [f32 3 c crc=bde70c5d]
75690f73: [i32 3 c crc=9071bc92]
4e550df0: [f16 3 c crc=783dd398]
9732606c: [f32 3 c crc=eaf39e78]
