# Recorded from PyTorch 2.13 by scripts/record.
3df88a5a: [bool 2x9x4 c crc=ca71df82]
03fa82cf: [u8 2x9x4 c crc=61631b5e]
792fcdda: [i8 2x9x4 c crc=eb1332b7]
46ed53a2: [i16 2x9x4 c crc=4edd6b01]
52770d19: [i32 2x9x4 c crc=525f7f2f]
99c28756: [i64 2x9x4 c crc=6eb80746]
ff0be6e5: [f16 2x9x4 c crc=851395eb]
dfcfdd86: [bf16 2x9x4 c crc=3810bd98]
eb91b85e: [f32 2x9x4 c crc=459833cf]
20243211: [f64 2x9x4 c crc=df1bfbd6]
35e3295c: [c32 2x9x4 c crc=e3ce8077]
fe56a313: [c64 2x9x4 c crc=7869c365]
8de88f22: [c128 2x9x4 c crc=82655449]
fcf4c66f: [f32 2x9x4 c crc=ec941d00]
5773e3e3: [f16 2x9x4 c crc=9a228e60]
b798ab6c: [f32 2x9x4 c crc=72249ec8]
ad7f6741: [i32 8x64 c crc=1260a15b]
ee871013: [f16 8x64 c crc=ff2c54ab]
0c4660fb: [f32 8x64 c crc=97a19bfa]
561422d9: [i32 33x72 c crc=1a1ae704]
8d61d965: [f16 33x72 c crc=dbd73e86]
af94ea8a: [f32 33x72 c crc=eaf04e89]
c78337e9: [i32 3 c crc=8c470fb8]
b130c58d: [f16 3 c crc=feb36b09]
1b192fa9: [f32 3 c crc=104a59e7]
ab9eb9cc: [i32 2x3 c crc=a15f4c22]
9024213e: [f16 2x3 c crc=b17c0a52]
f776d5b3: [f32 2x3 c crc=4131feba]
3f8a8e57: [i32 2x3 c crc=3f7abde7]
83aae1d5: [f16 2x3 c crc=b61ce463]
e707ebff: [f32 2x3 c crc=ce05bd53]
f41d9d11: [i64 5 c crc=0ae4fded]
43d0e652: [f16 5 c crc=c6d1cba1]
af9cbbd0: [f32 5 c crc=fc6b7434]
135ff13a: [i32 2x12x3x3 108x1x36x12 crc=5a1c3e41]
15804ca2: [f16 2x12x3x3 108x1x36x12 crc=1cd4e745]
3ebc02b4: [f32 2x12x3x3 108x1x36x12 crc=9d75a74c]
1857c873: raises
e203373d: raises
34475a34: raises
0bef4536: raises
3055ddc4: raises
57072949: raises
5a17b31b: raises
a43d08fc: raises
53b1a8a0: raises
51af9937: [i32 2x3 c crc=0371047b]
becd4466: [f16 2x3 c crc=355f2262]
bd97ea37: [f32 2x3 c crc=e3efdf90]
