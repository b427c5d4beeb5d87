# Recorded from Paddle 3.3 by scripts/record.
a9d44dba: no kernel
fd2b8a16: no kernel
41bb28f6: no kernel
c52ed043: no kernel
320b86f5: no kernel
db5f5c33: no kernel
fc39ecdf: [f16 3x4 any zz6FtBu5ZcJvvUs+0T1CwJK3Wj1NMZY+]
2af0f3b2: [bf16 3x4 any EsAWPsk/XD0fQD9Apr80wP4+TL8lvlXA]
0b1cba69: [f32 3x4 any xbeAPqSPBT8uhlTACn0FQEb2FkAYctA/xp2UP50PjD8JfRLAyjmcv/Ffnj5i7Kk+]
e24860af: [f64 3x4 any yzXe1M2EAMCRqXRHiSgFwKqgpr/DLeU/1A4oD/a8178YFy8EWrj/v4Ammp7LMgfAoawO4NwaAcAtO0gtt276P8E6WVWeNPg/IAw/NuHSqD8JtMJl5inzP7BrvMbBmQBA]
2883cdbe: [f32 3x4 any Tbi7vxA4Aj/faWnAnDCBP9ZRlD+P39a/LtEfwFQu1D+Uu80/JP8DP47+676AugQ+]
116a46eb: [f16 3x4 any 8DMqPTq6Oz5WwxA+jb3lPN64p7oMwSy5]
566bad7f: [f32 3x4 any wZxHQLQPCsC/aug/YiwoP5bDlD8g3rO8d8ccQBQiQEAFaco/yp8SwCY/H0CD5LY/]
d68b6217: [f16 3x4 any AAAAgABAALwANgB8APz//wAAAIAAQAC8]
fdf23882: [f32 3x4 any AAAAAAAAAIAAAABAAACAvwAAwD4AAIB/AACA//////8AAAAAAAAAgAAAAEAAAIC/]
8d978915: [f16 3x4 any 18ClP7K1MTkAQVQ5ASPSLoRBuUBqvx21]
f49d75dc: [f32 3x4 any bX/Bv+neV8DpGBfAilQ+QGwpJsDawRi+GS+BPbzuI8DlGxM/7m9XwD9sHcB+klDA]
c2926cb7: [f16 2x3x4 any 0MASwm80wz/YP/vCkj5KtMQ71rxsP1XBuL7XNgtAGDzqs727HMKUOBA9CEFyPxbB]
a4a4c077: [f32 2x3x4 any bo6BPtrnxD+i/j1A6CO8P2nF9b5gMgU/dfkpwF44S0CNoIC/IhZrP7XLIsBKmAxACMeNvy6m2D+48Mi/4HnCPsQZJkA0Nzc+t+FRwOekQ0Dy/e4/ANOQv4gkD8Dv9n8/]
80b10a6e: [f16 4 any WTdFOgNAJLA=]
cd3130ba: [f32 4 any pjVCwPNe+j8Aq8e/kdmtvw==]
a40f3a70: [f16 2x0x4 any any]
c23996b0: [f32 2x0x4 any any]
