# Recorded from Paddle 3.3 by scripts/record.
482b6649: [bool 2x2 any crc=5643ef8a]
9078d061: [u8 2x2 any crc=22a22fa1]
6ddcc842: [i8 2x2 any crc=81841217]
4b9297dd: [i16 2x2 any crc=342f41b4]
57ca0b08: [i32 2x2 any crc=ef179d7d]
73c205bc: [i64 2x2 any crc=0c7c5885]
73a6f60d: [f16 2x2 any crc=f6ee14fb]
a8efb698: [bf16 2x2 any crc=6e761d91]
6ffe6ad8: [f32 2x2 any crc=155bc345]
4bf6646c: [f64 2x2 any crc=f0b7d3c2]
78124a68: no kernel
5c1a44dc: [c64 2x2 any crc=4eebbf87]
16d96147: [c128 2x2 any crc=34ad9405]
baa43b93: [f32 2x2 any crc=a1d70e61]
9e6455aa: [f16 2x2 any crc=87d5c63a]
6024bf75: [f32 2x2 any crc=f8a60702]
1753bd14: [i32 4x0 any any]
333f4011: [f16 4x0 any any]
2f67dcc4: [f32 4x0 any any]
be70901e: raises
85ca08ec: raises
e298fc61: raises
9e3b02d6: raises
cdb32b7e: raises
5edd8617: raises
b91d5407: raises
82a7ccf5: raises
e5f53878: raises
ec14abd4: raises
38ac91f4: raises
b712d06f: raises
