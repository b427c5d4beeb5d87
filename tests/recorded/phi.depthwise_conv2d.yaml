# Recorded from Paddle 3.3 by scripts/record.
6cdfedc5: no kernel
00a0a322: no kernel
bfb51ea9: no kernel
c82dbb0f: no kernel
532f4f13: no kernel
87168ca3: no kernel
484cf579: [f16 2x5x7x7 any RMsMyJjKT8YxzDNM1M7Yx6rKyEGOTBjL]
e3f2250c: [bf16 2x5x7x7 any 7kFFQItBVr5xwJhAj8GFQdm/xrzsQJdB]
d34e0165: [f32 2x5x7x7 any S/PIQJujkcAV6QjBet3CQW6Rz0EmPlVBHSavQQfAD8FFXslBDvWlwFtYm0Gfp8q/]
0777c2d5: [f64 2x5x7x7 any 4jpj+2d2M8BiW2I7YPMrwB5HtjsHXyvACP0A4TOyDMBgisgkraE2wInMhbJDgBRAYBcxmZuskj/0avjmqyE2QFnbp6w+wCFALkUBXe++JEBpi+yTBjs2QI6OCMtbrxRA]
b8384c57: [f32 2x5x7x7 any L9AHQmek4kAZ+dLBKwanwfZN+78vFbw/JlOcwZxCDUER0pZBDPu9vywRfEGeUDRB]
5b7f32d7: [f16 2x5x7x7 any ////////////////////////////////]
e28bb3d8: [f32 2x5x7x7 any ////////////////////////////////////////////////////////////////]
3e74f48e: no kernel
f07746a3: [f16 2x5x9x9 any ujk0yh5LYcR10CpMZMjXTQhHl0gtyQhF]
3cacad8c: [f32 2x5x9x9 any YbZwwMynPUFtkYvBn6eLweyMlcFPpAnBjsuwv1OllsF034bBcBkEwYyH4r+Eb7XB]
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
