# Recorded from Paddle 3.3 by scripts/record.
923b7306: [bool 3x4x2 any crc=37f61362]
c2bba9c5: [u8 3x4x2 any crc=dd05bb44]
ac5f6862: [i8 3x4x2 any crc=9525322b]
5fbc1682: [i16 3x4x2 any crc=198520f5]
43d32d4e: [i32 3x4x2 any crc=f0cfa3cb]
e7a4e94e: [i64 3x4x2 any crc=400b9e55]
5f502ef1: [f16 3x4x2 any crc=57b3fe91]
28f8a3c6: [bf16 3x4x2 any crc=47bf8825]
433f153d: [f32 3x4x2 any crc=6b57f5db]
e748d13d: [f64 3x4x2 any crc=f309420b]
f5b400d3: no kernel
51c3c4d3: [c64 3x4x2 any crc=71c9a898]
5acbeedd: [c128 3x4x2 any crc=523f662e]
1e4b963e: [f32 3x4x2 any crc=940d5ec7]
8f90de3e: [f16 3x4x2 any crc=ef030e84]
f436d400: [f32 3x4x2 any crc=9996567f]
45e141f6: [i32 3x2x5 any crc=fd1b795e]
5e82fb9c: [f16 3x2x5 any crc=28772a0e]
c5800f80: [f32 3x2x5 any crc=edb2b753]
f12461c3: [i32 2x3 any crc=e5521585]
3328eb9f: [f16 2x3 any crc=1fbab37b]
03bfe145: [f32 2x3 any crc=e82f0c64]
69064438: raises
972cffdf: raises
60a05f83: raises
3eab3807: raises
7847a0b6: raises
bee54aaf: raises
