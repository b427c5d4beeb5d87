# Recorded from Paddle 3.3 by scripts/record.
d7008b0b: [bool 2x3 any crc=dafb4e15]
69abb587: [u8 2x3 any crc=90dba082]
9a209eea: [i8 2x3 any crc=cee1c905]
d68309cf: [i16 2x3 any crc=9f556470]
a99fd838: [i32 2x3 any crc=2359fc4f]
9969e907: [i64 2x3 any crc=5b5c3b06]
aa1c79ee: [f16 2x3 any crc=7bc2608e]
63204ebc: [bf16 2x3 any crc=6fafa8d2]
d500a819: [f32 2x3 any crc=420e7990]
e5f69926: [f64 2x3 any crc=7dea9d44]
fe8a7806: no kernel
ce7c4939: [c64 2x3 any crc=2c1ee92b]
72fbf4a2: [c128 2x3 any crc=3aa467a6]
0804af0e: [f32 2x3 any crc=51a2ca36]
60670422: [f16 2x3 any crc=1adaa4ac]
45a3cb64: [f32 2x3 any crc=cfc5e87a]
0de62544: [i32 2x3 any crc=4a2f2c3f]
012fb7ac: [f16 2x3 any crc=15dae00a]
33743bcc: [f32 2x3 any crc=f227b446]
a862edcf: [i32 2x2 any crc=677e9419]
a4ab7f27: [f16 2x2 any crc=eb7ddd61]
96f0f347: [f32 2x2 any crc=42b14690]
f75fb504: [i32 0 any any]
09750ee3: [f16 0 any any]
fef9aebf: [f32 0 any any]
c68d21ad: raises
857556ff: raises
67b42617: raises
84cbbef6: raises
b1058434: raises
d25f0a00: raises
