# Recorded from Paddle 3.3 by scripts/record.
b4fe300c: no kernel
cba1504c: no kernel
666442df: no kernel
6b69be21: no kernel
6e9f4c4c: no kernel
098e2eff: no kernel
d0e412c4: [f16 2x3x5 any any]
aa0ef642: [bf16 2x3x5 any any]
d512e0a9: [f32 2x3x5 any any]
b203821a: [f64 2x3x5 any any]
85cfeaf3: [f64 2x3x5 any any]
df63e2a0: [f32 3x1367 any any]
9057c882: [f64 3 any any]
87f97c51: [f64 - any any]
eb06c77b: [f64 0x3 any any]
