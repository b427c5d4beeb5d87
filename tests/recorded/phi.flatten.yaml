# Recorded from Paddle 3.3 by scripts/record.
ffd0f003: [bool 2x3x4 any crc=0a58e70c]
417bce8f: [u8 2x3x4 any crc=a48b48e0]
b2f0e5e2: [i8 2x3x4 any crc=139aefaf]
fe5372c7: [i16 2x3x4 any crc=6c464a36]
814fa330: [i32 2x3x4 any crc=19fcdf5a]
b1b9920f: [i64 2x3x4 any crc=4116e7d8]
82cc02e6: [f16 2x3x4 any crc=1cb8740a]
4bf035b4: [bf16 2x3x4 any crc=ee14756d]
fdd0d311: [f32 2x3x4 any crc=ad5da448]
cd26e22e: [f64 2x3x4 any crc=f1dfb71e]
d65a030e: no kernel
e6ac3231: [c64 2x3x4 any crc=3f9654cd]
5a2b8faa: [c128 2x3x4 any crc=a333eea5]
ccf49aa3: [f32 2x3x4 any crc=d1d5696a]
7a8320c8: [f16 2x3x4 any crc=effe0f78]
5f47ef8e: [f32 2x3x4 any crc=8311004d]
90605c68: [i32 2x12x5 any crc=c214dc3d]
3ebdffb0: [f16 2x12x5 any crc=910a291e]
733dc564: [f32 2x12x5 any crc=95c6d80b]
b74e9ecb: [i32 4x6 any crc=fe4fdca6]
b4445ca8: [f16 4x6 any crc=e815203f]
6f9b3874: [f32 4x6 any crc=f7980f86]
4c2b3941: [i32 4x6 any crc=329264ef]
710d7eb3: [f16 4x6 any crc=ef2a6c4b]
c229955d: [f32 4x6 any crc=a023dabc]
6f91faa7: [i32 2x0x3 any any]
3453d7b9: [f16 2x0x3 any any]
a69d3619: [f32 2x0x3 any any]
d09f1437: raises
ab0d2c1f: raises
f7efc102: raises
3f4e468b: raises
e710e578: raises
d3ed5229: raises
