# Recorded from PyTorch 2.13 by scripts/record.
86d03ab6: [bool 2x3x2 c crc=82fb7e14 @0]
5be9fd7a: [u8 2x3x2 c crc=b2317be9 @0]
3adc1768: [i8 2x3x2 c crc=35e177f7 @0]
9a1fdade: [i16 2x3x2 c crc=22f2713c @0]
41c0be02: [i32 2x3x2 c crc=6519f22a @0]
ea1201b5: [i64 2x3x2 c crc=c9c6ed80 @0]
42ca7c61: [f16 2x3x2 c crc=5dd3553a @0]
9abe026b: [bf16 2x3x2 c crc=77dd455f @0]
991518bd: [f32 2x3x2 c crc=3f3280ba @0]
32c7a70a: [f64 2x3x2 c crc=638760bc @0]
d1598528: [c32 2x3x2 c crc=44f4aa5e @0]
7a8b3a9f: [c64 2x3x2 c crc=ed219b7a @0]
9f4ffd03: [c128 2x3x2 c crc=427352b8 @0]
5eca6b62: [f32 2x3x2 1x2x6 crc=5b6072db @0]
d78f145f: [i32 2x3x2 c crc=14999e85 @0]
b590050a: [f16 2x3x2 c crc=7470c5ab @0]
d3a6a9ca: [f32 2x3x2 c crc=64dde884 @0]
5c46c44c: [f32 - c crc=26c4628b @0]
2c50beda: [f32 0x3 c any @0]
0cec9cdc: [i32 3x1367 c crc=1f85f527 @0]
0fe65ebf: [f16 3x1367 c crc=72e0090a @0]
d79220b5: [bf16 3x1367 c crc=845c2a7b @0]
d4393a63: [f32 3x1367 c crc=1858e710 @0]
3ec83653: [f32 2x8x3x3 72x1x24x8 crc=97ab7dbc @0]
45403f0f: [f32 2x8x3x3 72x1x24x8 crc=f3b8432d @0]
bc756ca0: [f32 5 c crc=3c1e33b5 @0]
9743d77f: raises
806247b5: raises
28e76990: raises
cf44c115: raises
d720d8ec: raises
a51245e3: raises
9a8fe85c: raises
78f58112: raises
93c32ac5: [f16 5x64 c crc=1d17a04b @0]
010dcb65: [f32 5x64 c crc=9242b489 @0]
714cbfb9: [f16 5x64 c crc=717b8df8 @0]
08464370: [f32 5x64 c crc=2ab97268 @0]
0140b3cf: raises
af7318f5: raises
d3c52c4f: [f16 3 c crc=880458f5 @0]
b1efbd30: [f32 3 c crc=7e230ddf @0]
d919d461: raises
60296eb6: [f16 3 c crc=006a59ae @0]
53e85727: [f32 3 c crc=2bb30dbb @0]
d396139b: [i64 3 c crc=f2f04188 @0]
6fdb24d4: [bf16 3 c crc=38ea32cd @0]
7a2d43dd: [f32 3 c crc=1d1e89cd @0]
24a08e67: [u8 3 c crc=711d804a @0]
fe21010f: [i32 3 c crc=2528cb26 @0]
13cef625: [bool 3 c crc=909fb2f2 @0]
8e8b37a0: [i32 3 c crc=9466edfb @0]
20569478: [f16 3 c crc=40477275 @0]
6dd6aeac: [f32 3 c crc=bde70c5d @0]
fa691979: [i32 3 c crc=9071bc92 @0]
85e0c9b2: [f16 3 c crc=783dd398 @0]
06004a9e: [f32 3 c crc=eaf39e78 @0]
8b444953: [i32 3 c crc=9466edfb @0]
75e4d8cb: [f16 3 c crc=40477275 @0]
9b13d95f: [f32 3 c crc=bde70c5d @0]
75690f73: [i32 3 c crc=9071bc92 @0]
4e550df0: [f16 3 c crc=783dd398 @0]
9732606c: [f32 3 c crc=eaf39e78 @0]
