# Recorded from PyTorch 2.13 by scripts/record.
7745f0a2: raises
93f59497: [u8 100 c any]
a0050259: [i8 100 c any]
eb4d7589: [i16 100 c any]
c8eb0ee7: [i32 100 c any]
7ebdd5eb: [i64 100 c any]
a758faa7: [f16 100 c any]
22f4f648: [bf16 100 c any]
84fe81c9: [f32 100 c any]
32a85ac5: [f64 100 c any]
da0d4cfe: [f32 100 c any]
4e191d8e: [f64 100 c any]
45455ab3: [i64 100 c any]
29087333: raises
5942b9ee: [i64 100 c any]
4e509deb: [i32 0 c any]
7b134769: [f16 0 c any]
0dcf0b25: [f32 0 c any]
8fde422b: [i32 1 c any]
ba9d98a9: [f16 1 c any]
cc41d4e5: [f32 1 c any]
7e58f665: [i32 4101 c any]
08eb0401: raises
a2c2ee25: [f32 4101 c any]
bcea5a27: raises
bf69fbf1: raises
c0752a06: raises
8175b922: raises
73cf0994: raises
