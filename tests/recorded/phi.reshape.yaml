# Recorded from Paddle 3.3 by scripts/record.
7ce5241c: [bool 2x6x2 any crc=1abde225]
c037a93e: [u8 2x6x2 any crc=b8661d29]
99545d8e: [i8 2x6x2 any crc=ebaaa72d]
ae559179: [i16 2x6x2 any crc=3119ca9a]
00663a43: [i32 2x6x2 any crc=b5699e8e]
629c442a: [i64 2x6x2 any crc=b6cf485e]
8540f2ec: [f16 2x6x2 any crc=d6677c31]
3e671b75: [bf16 2x6x2 any crc=58583004]
2b7359d6: [f32 2x6x2 any crc=56957ebb]
498927bf: [f64 2x6x2 any crc=5c85bbae]
84af7a9a: no kernel
e65504f3: [c64 2x6x2 any crc=fc9be6e3]
7b0d7dbb: [c128 2x6x2 any crc=9085408c]
b04563a3: [f32 2x6x2 any crc=22f44878]
0467d65e: [f16 2x6x2 any crc=effe0f78]
cf8e2c54: [f32 2x6x2 any crc=8311004d]
86a7c167: [i32 1x3x2 any crc=f67246e0]
dd65ec79: [f16 1x3x2 any crc=b71d13db]
4fab0dd9: [f32 1x3x2 any crc=fe480830]
82f51b37: [i32 - any crc=169a2f2e]
b9c919b4: [f16 - any crc=4ca1a2ec]
60ae7428: [f32 - any crc=5b914e9f]
5e63b33c: [i32 1 any crc=da94a023]
2ae95da4: [f16 1 any crc=d8819d45]
d389e5a6: [f32 1 any crc=32803397]
6e38dda6: [i32 0x5 any any]
d9f5a6e5: [f16 0x5 any any]
35b9fb67: [f32 0x5 any any]
7df1670b: [i32 5x0 any any]
9293ba5a: [f16 5x0 any any]
91c9140b: [f32 5x0 any any]
bd931919: [i32 2x0x6 any any]
38b5d1b6: [f16 2x0x6 any any]
96867a8c: [f32 2x0x6 any any]
c3a8a02c: raises
468e6883: raises
e8bdc3b9: raises
9365319f: raises
1643f930: raises
b870520a: raises
783ba37b: raises
23f98e65: raises
b1376fc5: raises
7eb0ab24: raises
6233a89b: raises
7e5c9357: raises
6c9747f9: raises
52071a99: raises
302d8be6: raises
