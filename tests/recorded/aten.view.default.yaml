# Recorded from PyTorch 2.13 by scripts/record.
13f47a15: [bool 6x4 c crc=cb8f641b @0]
a7fa42a4: [u8 6x4 c crc=6b724063 @0]
7733e5d8: [i8 6x4 c crc=141812c6 @0]
aec4e233: [i16 6x4 c crc=99dcc6a5 @0]
4c0592db: [i32 6x4 c crc=9c0e7d3c @0]
6b662487: [i64 6x4 c crc=3b5f47e7 @0]
0ffde589: [f16 6x4 c crc=9fcaa4a3 @0]
23537f3c: [bf16 6x4 c crc=5f07cf2a @0]
ed3c9561: [f32 6x4 c crc=7d96741b @0]
ca5f233d: [f64 6x4 c crc=01fe0464 @0]
3b0495c8: [c32 6x4 c crc=1c1b9fd1 @0]
1c672394: [c64 6x4 c crc=60b5bfd4 @0]
9669c411: [c128 6x4 c crc=f129f8bc @0]
dc885258: raises
32bc97e1: [f16 6x4 c crc=effe0f78 @0]
baf51151: [f32 6x4 c crc=8311004d @0]
a5b5c077: [i32 2x2x3x2 32x16x2x1 crc=f66f7e49 @0]
2a64f84a: [f16 2x2x3x2 32x16x2x1 crc=3929aa6b @0]
a186e750: [f32 2x2x3x2 32x16x2x1 crc=a4b3ff28 @0]
dae48e95: raises
896a3be2: raises
ce6bd076: raises
063e6b6c: [i32 - c crc=ffffffff @0]
4bb29a69: [f16 - c crc=9dabcef4 @0]
8b6adc55: [f32 - c crc=699139f4 @0]
35d2f467: [i32 2x0x3 c any @0]
a44ccc0f: [f16 2x0x3 c any @0]
dd4630c6: [f32 2x0x3 c any @0]
6cda2b72: raises
3718066c: raises
a5d6e7cc: raises
7e71008b: raises
0e5678f5: raises
21f9dc34: raises
