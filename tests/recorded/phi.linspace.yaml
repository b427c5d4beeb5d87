# Recorded from Paddle 3.3 by scripts/record.
e41b2234: no kernel
92f9599b: no kernel
1fe1c3b5: no kernel
b7be7abe: no kernel
ab602666: [i32 5 any crc=edcf9fbf]
1dada737: [i64 5 any crc=971f4eed]
a5259df5: [f16 5 any ADyAQYBEQEYASA==]
920d18af: [bf16 5 any gD8wQJBAyEAAQQ==]
b9fbc12d: [f32 5 any AACAPwAAMEAAAJBAAADIQAAAAEE=]
0f36407c: [f64 5 any AAAAAAAA8D8AAAAAAAAGQAAAAAAAABJAAAAAAAAAGUAAAAAAAAAgQA==]
015d9e2b: no kernel
b7901f7a: no kernel
34fa2570: no kernel
bb20f50d: [f32 5 any AACAPwAAMEAAAJBAAADIQAAAAEE=]
bdff4895: [f32 5 any AACAPwAAMEAAAJBAAADIQAAAAEE=]
96c30683: [f32 5 any AACAPwAAMEAAAJBAAADIQAAAAEE=]
2f34a47d: [f64 5 any AAAAAAAA8D8AAAAAAAAGQAAAAAAAABJAAAAAAAAAGUAAAAAAAAAgQA==]
29eb19e5: [f64 5 any AAAAAAAA8D8AAAAAAAAGQAAAAAAAABJAAAAAAAAAGUAAAAAAAAAgQA==]
02d757f3: [f64 5 any AAAAAAAA8D8AAAAAAAAGQAAAAAAAABJAAAAAAAAAGUAAAAAAAAAgQA==]
2468e340: [i64 5 any crc=971f4eed]
22b75ed8: [i64 5 any crc=971f4eed]
098b10ce: [i64 5 any crc=971f4eed]
0dddfd2c: no kernel
f30f39e7: no kernel
07f0b0f8: no kernel
6b306e1c: [i32 5 any crc=44876bc9]
320eaff9: [i32 5 any crc=44876bc9]
83d33e54: [f32 1500 any AACAPzaMUT9sGCM/REnpPs+yiz7qLLs9ZnG4ve4Di75jmui++8Aiv8U0Ub8AAIC/]
7d01fa9f: [f32 1500 any AACAPzaMUT9sGCM/REnpPs6yiz7oLLs9YHG4vewDi75imui++8Aiv8U0Ub8AAIC/]
89fe7380: [f32 1500 any AACAPzaMUT9sGCM/REnpPs+yiz7qLLs9ZnG4ve4Di75jmui++8Aiv8U0Ub8AAIC/]
fcab6df5: [i32 1 any crc=33f170f2]
a0b54f81: [f16 1 any AEI=]
74ab3d14: [f32 1 any AABAQA==]
213db470: [i32 0 any any]
7d239604: [f16 0 any any]
a93de491: [f32 0 any any]
c88dee92: raises
9fb94595: raises
1f083c2c: raises
3c8f5cc3: raises
5587db86: raises
dd935f3c: raises
