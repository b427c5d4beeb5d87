# Recorded from Paddle 3.3 by scripts/record.
6c18b428: no kernel
fb672b30: [u8 4x9 any crc=6a5ed494]
e11d8113: no kernel
1d94b9b4: [i16 4x9 any crc=6d005636]
8cfce355: [i32 4x9 any crc=f6198f56]
d8c169f9: [i64 4x9 any crc=aa920f10]
07534b09: [f16 4x9 any crc=cc4a2f48]
75911e18: [bf16 4x9 any crc=9bcc91c8]
963b11e8: [f32 4x9 any crc=7f6d00df]
c2069b44: [f64 4x9 any crc=e408b093]
2956bdbc: no kernel
7d6b3710: no kernel
e1873350: no kernel
ca68b453: [f32 4x9 any crc=539559a4]
d5f8b22c: [f16 4x9 any crc=d6f6fa4e]
9c5dc5a0: [f32 4x9 any crc=30597ba9]
5a136e73: [f32 4x9 any crc=1475d7e4]
baf8cf83: [i32 9x2x3 any crc=c5f4b33a]
c597877e: [f16 9x2x3 any crc=d8f515bc]
5a0da714: [f32 9x2x3 any crc=72d42913]
269b1594: [i32 0x2 any any]
c54665d8: [f16 0x2 any any]
f6408ecf: [f32 0x2 any any]
aa00a259: raises
671d5ce2: raises
59e1c492: raises
3bf2c5c2: raises
59edd497: raises
3fdb7857: raises
