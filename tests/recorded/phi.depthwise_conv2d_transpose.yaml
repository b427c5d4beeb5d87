# Recorded from Paddle 3.3 by scripts/record.
3b84c926: no kernel
1a9c844c: no kernel
6e20e8ac: no kernel
6b045a43: no kernel
eb692c88: no kernel
55e7c800: no kernel
fad42a53: [f16 2x5x4x4 any KDs2R67CS0YzzHXNOMRrzN3GOMwBzoVL]
727b52eb: [bf16 2x5x4x4 any hT9gQdZAFkBkwVo9Vj+VP4fAzUGaQQZB]
7ab95c98: [f32 2x5x4x4 any eacfwXDVgUEA5cLBQRt2QPiXQr/w+Rk/s6ZXQQeWisG5iZk/rkydvz5oFj5lTCTA]
c437b810: [f64 2x5x4x4 any nIAOEHq8KMA0NugWB40dwD2+cwmK5iPAruaYHuOJF0CyUcF6UJUtQAoPo2WhsRJAmfltWMRIMsBgpPTKPVwIQHjThjjx8f8/VwM5+O6RNEAwygaiRmzJPyCBQuMPKBnA]
0bc5eeee: [f32 2x5x4x4 any l5Kov9wYWcCEfp3AvO4fQal/5kB6s0DA3nXuQRblFEIpMDVBjry5wCd4psC6p3rA]
a4b0802b: [f16 2x5x4x4 any ////////////////////////////////]
ec955d22: [f32 2x5x4x4 any ////////////////////////////////////////////////////////////////]
d960914f: no kernel
45a31682: [f16 2x8x12x12 any eEojP53N9a6BQBpIiMtROABDpsV1M4y/]
a5bd1666: [f32 2x8x12x12 any ETEeP1bQPr9pG8C/i2CuvidXIr/y0YLBICWJQRTO00Bn4rNAP9YxQA/xQz3/itPA]
f371250a: no kernel
20e14ac8: [f16 2x13x14x8 any CUJayEVEGc8ISVe0nEmJyddHT0CBwgAA]
0e0c1033: [f32 2x13x14x8 any RSs8wLepJb8tPXdANz8qQTkONcFCS4VAvDZiwbaLEMHp3YTABKh2webzHMEAAAAA]
5564d9f6: no kernel
9b56b3dc: raises
6c73e56a: raises
