# Recorded from Paddle 3.3 by scripts/record.
176f4043: no kernel
23d4452c: no kernel
7dc184f2: no kernel
b4ee4a12: no kernel
d0434038: [i32 2x9x2 any crc=54f521a5]
d3c1ae17: [i64 2x9x2 any crc=e7a01ef2]
6c632fba: [f16 2x9x2 any crc=edc15c39]
1536ff12: [bf16 2x9x2 any crc=f99d7332]
08ce2590: [f32 2x9x2 any crc=ad539cdc]
0b4ccbbf: [f64 2x9x2 any crc=4bb12a5a]
f665fb37: no kernel
f5e71518: no kernel
e49e84d5: no kernel
3859a886: [f32 2x9x2 any crc=99c5b551]
0b008a11: [f16 2x9x2 any crc=93c5a3db]
ac87b270: [f32 2x9x2 any crc=a2c50494]
e61e1495: [i32 5x134 any crc=bf0a949e]
b590a1e2: [f16 5x134 any crc=ab08411d]
f2914a76: [f32 5x134 any crc=496f3091]
b931add8: [i32 10x64 any crc=8f036692]
3c176577: [f16 10x64 any crc=e151d15c]
9224ce4d: [f32 10x64 any crc=977c45a6]
cbb19f4a: raises
9073b254: raises
02bd53f4: raises
b8437fe1: raises
e38152ff: raises
714fb35f: raises
