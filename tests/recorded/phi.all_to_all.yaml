# Recorded from a stand-in by scripts/record.
8027fc01: [bool 4x20 any crc=312103c3]
a459f6e1: [u8 4x20 any crc=75cd55e9]
261007cd: [i8 4x20 any crc=f9a408f6]
1ba9ac3c: [i16 4x20 any crc=615e0b4b]
1ba4707c: [i32 4x20 any crc=0c9bbf02]
bc9bf514: [i64 4x20 any crc=7330cfaf]
edd60854: [f16 4x20 any 9sI3vAQ6PkL5Ngm477idwFLCsb31Qx3D]
4ffd92bb: [bf16 4x20 any SEA4wMQ/Tr8nQAxACz/Ev0HASr/kP0BA]
eddbd414: [f32 4x20 any XMwNwLPP6D4EMH5Ac0Wtv8vXJcBzZllA9atxwIQghD+9o3dAMpo4wIUYVD4i86E/]
4ae4517c: [f64 4x20 any CrUUtN5aAEAI7YlRxLHuv+JufnELQgfAQB06nUoe4L9+7cIy7QEDwJjPy/pIPvK/FokoeTxHB8AKyhO7s48DwOp/dsSQiw9AqMrqqo37678kTvWy09AEQJ54MFOjjAHA]
0921b5f3: no kernel
ae1e309b: [c64 4x20 any HVogQMq3Lj9MK03AWZ8hwOsBhz9yDXhAarbFP4qWM0DetBq/AgGKPupQW8ActSBAlVT2Pwwbmb5MD5g/npxsQJaWcsAHWqQ8myTrP1sHHED3H8G/Z//0vp3hJ8DqygHA]
9e0799d0: [c128 4x20 any 6Ci+Wu1K4T/4Qe1SFs//v5SN9pC37gHAgC30BxWMvb/8abMmvyH2vzqIdisyNQTAkkgJ74i0C8DWlFzS7H8CwJAscTq9sAjAgOFY1vBR4D8GzLAX4lAJQNKd6WKTMgBAtIyzFNitAED+itIu2LoOwIBMoEScGKq/sJ3qlH1P0L9unm9t0X4NwEA+xnE1eNM/RKMIjMfN+j/AQktI6z+3P9Abic5U2/8/oHFJdRSZyr8gr0xChN7FP4w0ib1zvA5A]
5c28fb18: [f32 4x20 any RAFfwKwSIkB9DBfA9QzrP+QrCsCvxwhA3vVIPyrOvL/Xvew9EJeOPjgMvT8dLWrA]
28d169cc: [f16 4x20 any AAD//wD8AHwAOAC8ALwAQACAAAD/////]
e40a82e3: [f32 4x20 any AAAAAP////8AAID/AACAfwAAAD8AAIC/AACAvwAAAEAAAACAAAAAAP//////////]
d09f1437: raises
ab0d2c1f: raises
f7efc102: raises
