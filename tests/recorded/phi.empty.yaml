# Recorded from Paddle 3.3 by scripts/record.
ed217475: [bool 2x3 any any]
cdc56db7: [u8 2x3 any any]
30727b2d: [i8 2x3 any any]
a90089a5: [i16 2x3 any any]
5e8c29f9: [i32 2x3 any any]
6e9f844c: [i64 2x3 any any]
a0a6921e: [f16 2x3 any any]
4ddcb005: [bf16 2x3 any any]
572a3242: [f32 2x3 any any]
67399ff7: [f64 2x3 any any]
50483b2b: no kernel
605b969e: [c64 2x3 any any]
8591d12c: [c128 2x3 any any]
50123c9c: [f32 2x3 any any]
c4066dec: [f64 2x3 any any]
cf5a2ad1: [i64 2x3 any any]
8a3e6c37: [bool 2x3 any any]
82e225d7: [i32 - any any]
d0c06ef7: [f16 - any any]
61f72e1e: [f32 - any any]
90e920e1: [i32 3x0 any any]
6ec39b06: [f16 3x0 any any]
994f3b5a: [f32 3x0 any any]
e48394d5: raises
da13c9b5: raises
b83958ca: raises
