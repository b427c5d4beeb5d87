# Recorded from Paddle 3.3 by scripts/record.
51ead786: no kernel
b3415675: no kernel
3beb7198: no kernel
f2af1fa1: no kernel
3e74f48e: no kernel
31ab3968: no kernel
f07746a3: [f16 2x5x9x9 any ujk0yh5LYcR10CpMZMjXTQhHl0gtyQhF]
b8afb20a: [bf16 2x5x9x9 any vMGZwQ5CKsHgwF1AkD9MwLbBOD3ou6BA]
3cacad8c: [f32 2x5x9x9 any YbZwwMynPUFtkYvBn6eLweyMlcFPpAnBjsuwv1OllsF034bBcBkEwYyH4r+Eb7XB]
3373606a: [f64 2x5x9x9 any lxRoMB3xH0CQez1NGRriv5hlZNBVfjXAYCdwfxjfJEAXLcZQnUc9QISH35MBHkDATouX/UsWIsBrxV9ch/wlwLzuIe9GnidAmePC2xUZNcDAubGGi3IjwJz2YUdnCyPA]
1558dd21: [f32 2x5x9x9 any vJVHQZqmJsBT989BAyPMQTBd4MERd0nBExwtQY+KvUGK3SLC2DFqwbvLpcDHi+/A]
50e0dceb: no kernel
384d2c47: no kernel
f12dad20: no kernel
cf6cccb4: [f16 2x8x7x7 any EkIdQBrJWUzHTAtQScWRTQnGlMXUQh/D]
5b9d652c: [f32 2x8x7x7 any PtyUQLu7+b/TiyZB93wmwrZXPsHzmirBpMZEwYLLXMCVeI1BKKAPwe/3NsFfopxA]
dfb3dfa5: no kernel
0e5c05db: [f16 2x7x7x8 any kUtV0qpRfdCsPjTJM8l6QpFOBMgFP57J]
6515ea90: [f32 2x7x7x8 any 5qfCwU2R4MEegjbAb3rswBJo0cEFa8XBt83CQV/yGsGJnrtBhQpNwoAeHcLXLeO/]
12b22dd5: no kernel
fd6ab5dc: [f16 1x6x4x8 any zi5+x4XA2DEZxAAAgL5uzP1G9sA/SgAA]
a98ef023: [f32 1x6x4x8 any 8xnYwFKkAMA1cZHA9E8bQXY8R0AAAAAA0WMvQRU0uL40CJnAhvbTQMtkB8EAAAAA]
bece62da: no kernel
a5add8b0: raises
3eaf2cac: raises
