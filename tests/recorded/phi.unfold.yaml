# Recorded from Paddle 3.3 by scripts/record.
2c135e35: no kernel
fc250d8a: no kernel
60c40786: no kernel
b29811d1: no kernel
888ac727: no kernel
8417f8c4: no kernel
8502e464: [f16 2x12x12 any crc=bcbd871c]
2cd4fc34: [bf16 2x12x12 any crc=a678cef1]
bf103292: [f32 2x12x12 any crc=36d78be3]
b38d0d71: [f64 2x12x12 any crc=90fbef9f]
ad999e01: no kernel
a104a1e2: no kernel
bad889e7: no kernel
a09a7d66: [f32 2x12x12 any crc=704e80cd]
3eaf5659: [f16 2x12x12 any crc=68c3ce24]
4bdf6b75: [f32 2x12x12 any crc=1092058d]
8b1e5e7c: no kernel
f22d3e40: [f16 1x27x196 any crc=54b68541]
df7b3588: [f32 1x27x196 any crc=95fdfab6]
bfc2e988: no kernel
c6f189b4: [f16 1x4x4 any crc=a788c28c]
eba7827c: [f32 1x4x4 any crc=4a495c3a]
1022ebbd: no kernel
1daac8fe: [f16 1x6x1 any crc=9952b1d7]
27b81e08: [f32 1x6x1 any crc=502cfcd7]
87d49626: no kernel
8a5cb565: [f16 0x4x1 any any]
b04e6393: [f32 0x4x1 any any]
56f0ded9: no kernel
5b78fd9a: raises
616a2b6c: raises
3da518e3: no kernel
84cdb8d1: raises
5ce1007a: raises
45973617: no kernel
8f1652d3: raises
44ffa8d9: raises
