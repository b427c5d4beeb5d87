# Recorded from Paddle 3.3 by scripts/record.
9be90e52: no kernel
bf9704b2: no kernel
3ddef59e: no kernel
00675e6f: no kernel
006a822f: no kernel
a7550747: no kernel
f618fa07: [f16 - any T7Q=]
543360e8: [bf16 - any n70=]
f6152647: [f32 - any jwlJvg==]
512aa32f: [f64 - any Gk8EmC4Lt78=]
0454a52c: [f32 - any boAZPg==]
13726608: [f16 - any V8Y=]
ff3e3b8a: [f32 - any GTuUQg==]
fd7c0724: [f16 3x70 any JrmxNOG7TEMYOHMz50LdQ/I8y0ABwGsy]
11305aa6: [f32 3x70 any +ZRYP8x0EECSfxfA3G+RvuBkWUCKNf2/6DUYQCOfSkBWsybAS4foP9vcRL9CdDvA]
3868bbae: [f16 - any //8=]
f4b35081: [f32 - any /////w==]
8d663224: raises
a2c996e5: raises
