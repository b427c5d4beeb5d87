# Recorded from a stand-in by scripts/record.
01c3f7b5: raises
bf21aaca: raises
0f55cade: raises
75cb8593: raises
14f68598: raises
44a9f529: raises
855c758c: [f16 3x1 any any, i64 3x1 any any, f16 3x2 any any, i64 3x2 any any]
436ce7db: [bf16 3x1 any any, i64 3x1 any any, bf16 3x2 any any, i64 3x2 any any]
e4617587: [f32 3x1 any any, i64 3x1 any any, f32 3x2 any any, i64 3x2 any any]
b43e0536: [f64 3x1 any any, i64 3x1 any any, f64 3x2 any any, i64 3x2 any any]
c40290e1: [f32 3x1 any any, i64 3x1 any any, f32 3x2 any any, i64 3x2 any any]
37e7e4de: [f16 4x1 any any, i64 4x1 any any, f16 4x0 any any, i64 4x0 any any]
b06f0912: [f32 4x1 any any, i64 4x1 any any, f32 4x0 any any, i64 4x0 any any]
5099cba3: [f16 2x1 any any, i64 2x1 any any, f16 2x5 any any, i64 2x5 any any]
04a46832: [f32 2x1 any any, i64 2x1 any any, f32 2x5 any any, i64 2x5 any any]
b9742736: raises
db5eb649: raises
e315f222: raises
1a754a20: raises
