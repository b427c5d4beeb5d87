# Recorded from Paddle 3.3 by scripts/record.
a98a5785: no kernel
17216909: no kernel
e4aa4264: no kernel
a809d541: no kernel
d71504b6: no kernel
e7e33589: no kernel
d496a560: [f16 2x3x2 any rLJVQgU867BDs6FB+kAktDu0gCKHL6Cw]
1daa9232: [bf16 2x3x2 any YT+5P78+Pz96vsw+/D9mQBVAREBDQFy+]
ab8a7497: [f32 2x3x2 any L4envT6qmD7944C+BzGsP6S8+j84812+6f4Rvo0+vbgzkQS+KdasvSSaZr4d1GS+]
9b7c45a8: [f64 2x3x2 any XRRGHdobzr9e9SUvo98EQGJx0QTIBdC/k2pfeALEub+lOS4engEIQJgrDOoNBQpAiS1IXmA41z9I5w28SxX+P3UYibSHYsK/CPnvNraQ6z9zgGppgdMNQPtaL1UnVc2/]
be05c023: [f32 2x3x2 any Yq0WQPnvdT86jy5Awr1uQJ5QCL71QIO+TkMtPzCCvj7rmhRAE7GMvqpAgb5vo3u+]
f7efc102: [f32 - any KSOBvg==]
b3a5ce9f: [f32 0x3 any any]
0f5a9ad0: [f16 3x1367 any 0rD3stc14zx+Qb5DSLCrsH0v/LOVOOM4]
c666ad82: [bf16 3x1367 any KkB5P7Y/qj+OvnZAdb5zPn6+Vr6Hvq+9]
70464b27: [f32 3x1367 any OltJvlxyQb7StAg/Z+2DvkNLhz8ghq8/RLrhP1NYgb0oZI6+htx5vgFMir7oJPI/]
eb236b45: [f32 2x8x3x3 any fORfQC+TAkAjJSC+vmthQCdrm72jhCZAkBlnvpsS0r3my68/3dPhvLwd2L05lTA/]
3ffb0032: [f32 5 any XRZYOeUu3zkSWMg51CubuRVSs7k=]
2df64bfc: [f16 17 any AAAAgAw/TrT7NAB8/////wqy2Tm3QY6wAE0BgEBWAIBTew==]
fa3e44a3: [bf16 17 any AAAAgOE/ir6fPoB//////0G+Oz83QBK+oEExs8hCAIBqRw==]
352c8912: [f32 17 any AAAAAAAAAIDre+E/sbKJvn9Znz4AAIB///////////8DTUG+qCY7P+zkNkA5sRG+AACgQT8NMbMAAMhCXwoAgABgakc=]
a21ddb97: [f64 17 any AAAAAAAAAAAAAAAAAAAAgMl5ilp9L/w/hrpUFFY20b+RQ9PUL+vTPwAAAAAAAPB//////////////////////954WVagKci/vaLV9dRk5z8OPCmNndwGQDQ/bC0nNsK/wPJO////M0BKY6zqpyFmvgAAAAAAAFlAABlRSHi9VLcAAAAAAEztQA==]
