# Recorded from Paddle 3.3 by scripts/record.
dcd57068: no kernel
7047d396: no kernel
903c874d: no kernel
16fe2d70: no kernel
970dbb87: no kernel
661dc2ec: no kernel
1fab3cc2: [f16 2x6x4x5x4 any /EQRTZLIGsSExT3JqspkRPHQJk4wRBIx]
09b56b95: [bf16 2x6x4x5x4 any kL9MwcfAoEH9wQ/BjkEKQbdB5MCPQTJA]
9e58aa35: [f32 2x6x4x5x4 any QXwZQbPWnMFvi+rA5yZHQD3lL0FSMddBOV0BQNtt48HBZ0HAov68QQN49EDJGDnB]
6f48d35e: [f64 2x6x4x5x4 any fpXM5yqhGUAVsvg1yPckQHbEblKvLAJA/VbuiFmqMMCGLyoYKr4swEybOf0AWwzA61HmGhY+MUBQmtlpJbhBQEE/UmrTbQ9AnvE2Z0B2J0CgTWTWnzMUQEi+XvbCBQ5A]
1dcc7607: [f32 2x6x4x5x4 any L2siwP/OZL8g4d5AL2vCwD9+fEHnGJRADhRDwMrrXUEgiUvBqtBxP/pHakGHUb1A]
198c419a: [f16 2x6x4x5x4 any APz/////////////////////////////]
ab34d2fa: [f32 2x6x4x5x4 any AACA////////////////////////////////////////////////////////////]
6648c2dc: no kernel
a9a4f6ff: [f16 1x3x6x4x2 any bbwCsCXMt0lrNF/A90Z7RtpGWz4DTt0z]
420bd049: [f32 1x3x6x4x2 any +AVMP8vAt7/BXK7BzHPQQF1efsHJ/UjBXO6HQdPHYEHDiYRAIT6dPybk4j9AHKC/]
09fe36b3: no kernel
306e96c5: raises
64533554: raises
