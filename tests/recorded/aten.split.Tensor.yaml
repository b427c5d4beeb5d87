# Recorded from PyTorch 2.13 by scripts/record.
87d18be0: [bool 2x3 7x1 crc=1065f787 @0, bool 2x3 7x1 crc=adfc7e83 @3, bool 2x1 7x1 crc=58c223be @6]
e59e9988: [u8 2x3 7x1 crc=0f21ea67 @0, u8 2x3 7x1 crc=c2a1fe17 @3, u8 2x1 7x1 crc=608485ef @6]
ddb58308: [i8 2x3 7x1 crc=cc78b596 @0, i8 2x3 7x1 crc=6f54e20a @3, i8 2x1 7x1 crc=67b429ed @6]
8aff94f8: [i16 2x3 7x1 crc=e3a2283f @0, i16 2x3 7x1 crc=526313d9 @3, i16 2x1 7x1 crc=0cf3f945 @6]
edad6075: [i32 2x3 7x1 crc=7bb4aedb @0, i32 2x3 7x1 crc=bc22accc @3, i32 2x1 7x1 crc=c2e406d4 @6]
1df75dc5: [i64 2x3 7x1 crc=2e93a815 @0, i64 2x3 7x1 crc=174a3e31 @3, i64 2x1 7x1 crc=370bb4a0 @6]
d617f887: [f16 2x3 7x1 crc=65b52830 @0, f16 2x3 7x1 crc=411ecc66 @3, f16 2x1 7x1 crc=f5b71463 @6]
9b459442: [bf16 2x3 7x1 crc=3d82dfdd @0, bf16 2x3 7x1 crc=9649f412 @3, bf16 2x1 7x1 crc=329c4823 @6]
b1450c0a: [f32 2x3 7x1 crc=7c946759 @0, f32 2x3 7x1 crc=ef1d8a6a @3, f32 2x1 7x1 crc=07c90c43 @6]
411f31ba: [f64 2x3 7x1 crc=746c7509 @0, f64 2x3 7x1 crc=5e00b7f5 @3, f64 2x1 7x1 crc=3b2222e0 @6]
33cdd5e0: [c32 2x3 7x1 crc=c0d08562 @0, c32 2x3 7x1 crc=16629dfa @3, c32 2x1 7x1 crc=5d77a570 @6]
c397e850: [c64 2x3 7x1 crc=f089d5d1 @0, c64 2x3 7x1 crc=3bace5f6 @3, c64 2x1 7x1 crc=2e16158f @6]
1b639f91: [c128 2x3 7x1 crc=a972a5aa @0, c128 2x3 7x1 crc=e86b89be @3, c128 2x1 7x1 crc=52c8aa88 @6]
c931aece: [f32 2x3 1x2 crc=0dbe6790 @0, f32 2x3 1x2 crc=4ee8ce2f @6, f32 2x1 1x2 crc=41f7f0aa @12]
e1bc5e62: [f16 2x3 7x1 crc=9a935c39 @0, f16 2x3 7x1 crc=2cd0151d @3, f16 2x1 7x1 crc=c42968bf @6]
ccea55aa: [f32 2x3 7x1 crc=cd522ad3 @0, f32 2x3 7x1 crc=4bf2d570 @3, f32 2x1 7x1 crc=4acff8db @6]
e7c89ae5: [i32 4x2 c crc=fb49d004 @0]
bc0ab7fb: [f16 4x2 c crc=971ad59a @0]
2ec4565b: [f32 4x2 c crc=0460cb0c @0]
d0f9c918: [i32 0x2 c any @0]
8b3be406: [f16 0x2 c any @0]
19f505a6: [f32 0x2 c any @0]
0bb1736b: raises
bc7c0828: raises
503055aa: raises
54318de2: raises
2416f59c: raises
0bb9515d: raises
