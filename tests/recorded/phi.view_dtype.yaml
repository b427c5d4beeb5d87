# Recorded from Paddle 3.3 by scripts/record.
0fd2cce8: [i16 4 any crc=dbaa0100]
9275f100: [i16 4 any crc=f40dfecd]
ed0fdb76: [i16 4 any crc=13588dad]
4de6c377: [i16 8 any crc=080e7c71]
8d3e854b: [i16 16 any crc=6bc11845]
bceb30f0: [i16 32 any crc=b65e938a]
c0b2744e: [i16 8 any crc=51f8137e]
bce4134a: [i16 8 any crc=67cb64f7]
006a3272: [i16 16 any crc=f2f325a6]
31bf87c9: [i16 32 any crc=e9f38ecc]
cd895d5a: no kernel
fc5ce8e1: [i16 32 any crc=22b4a072]
c2171522: [i16 64 any crc=4a6c2de4]
b33964ed: [f32 8 any crc=d0c891cb]
feb595e8: [f32 4 any crc=6c33f0d1]
3e6dd3d4: [f32 8 any crc=0096e709]
272d359d: [f64 4 any crc=74c26867]
6aa1c498: [f64 2 any crc=045f269f]
aa7982a4: [f64 4 any crc=cd7cce98]
2c7172a0: [i64 4 any crc=ed40d176]
61fd83a5: [i64 2 any crc=e35bb716]
a125c599: [i64 4 any crc=7113f5bc]
addf06c5: no kernel
ddf87ebb: no kernel
f257da7a: no kernel
c5701c5a: [i16 8 any crc=98047450]
52c3f8d2: [i16 16 any crc=9dd4c97c]
c8ebf9d1: [i64 3x2 any crc=7d988b34]
27892480: [i64 3x1 any crc=36a2ffbd]
24d38ad1: [i64 3x2 any crc=4b46e0b0]
e116c6b3: [u8 2x12 any crc=8fdfb9fb]
56dbbdf0: [u8 2x6 any crc=81ec6e0d]
ba97e072: [u8 2x12 any crc=6a52963e]
da2d6355: [i32 - any crc=da94a023]
e4bd3e35: raises
8697af4a: [i32 - any crc=6332ff52]
d14776ca: [i64 3x0 any any]
3e25ab9b: [i64 3x0 any any]
3d7f05ca: [i64 3x0 any any]
6349494d: raises
2ec5b848: raises
ee1dfe74: raises
