# Recorded from PyTorch 2.13 by scripts/record.
727fe6f5: [bool 2x3x5 c any @0]
8b582ad5: [u8 2x3x5 c any @0]
4a0cd248: [i8 2x3x5 c any @0]
303840b5: [i16 2x3x5 c any @0]
0ec4d8c5: [i32 2x3x5 c any @0]
bcca0f46: [i64 2x3x5 c any @0]
c3d9267e: [f16 2x3x5 c any @0]
5a2aedac: [bf16 2x3x5 c any @0]
fd25be0e: [f32 2x3x5 c any @0]
4f2b698d: [f64 2x3x5 c any @0]
a5647286: [f32 2x3x5 1x2x6 any @0]
f9e519eb: [f16 2x3x5 c any @0]
53cc6db6: [f32 2x3x5 c any @0]
0b0c4ccb: [f16 3x1367 c any @0]
f6e557ae: [f32 3x1367 c any @0]
ed44270a: [f16 3 c any @0]
5e60cce4: [f32 3 c any @0]
7086afba: raises
4011a560: raises
c1c9e7c3: raises
8358273b: raises
261a820b: raises
402c2ecb: raises
