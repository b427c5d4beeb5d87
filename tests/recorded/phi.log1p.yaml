# Recorded from Paddle 3.3 by scripts/record.
a98a5785: no kernel
17216909: no kernel
e4aa4264: no kernel
a809d541: no kernel
d71504b6: [f32 2x3x2 any VJ+MPxACzj+WE/k/YFjlP////////////////2BY5T//////jl0TQP////9Un4w/]
e7e33589: [f32 2x3x2 any /////xhysT8YcrE/khUFQBhyMT//////////////////////khUFQP//////////]
d496a560: [f16 2x3x2 any +LrSPZs6/////4I9MT3//77BVyYrMv//]
1daa9232: [bf16 2x3x2 any RT9/P+s+Mz////U+lD/GP6E/tz+3P3G/]
ab8a7497: [f32 2x3x2 any /////+qByT5pJeG/9ul1P1sXlD+QU3e//////0xHPbn//////////+Wxir/+Woe/]
9b7c45a8: [f64 2x3x2 any ZrmtvUoz9L/mOJdHNz71P//////////////////////c0ACD/7L2PzYETrXWk/c/Ier1zRPN3D8rGS5XbiXyP///////////SO54I0BP6D/+sQ8nPiL5P87P5BhPXvK/]
be05c023: [f32 2x3x2 any /M6hP35XTj9kkK0/LR/JP///////////qsUpP0dQ6j4vvaA/////////////////]
f7efc102: [f32 - any /////w==]
b3a5ce9f: [f32 0x3 any any]
0f5a9ad0: [f16 3x1367 any ///Ruzs3UTtxPWU+Hbb//yUyqr7POP84]
c666ad82: [bf16 3x1367 any qz9QP30/dD///8w///+rPs+/X7///1a+]
70464b27: [f32 3x1367 any //////////9/eRM//////1kaWT+oT3g/YLKMPw4SFb7/////Mk29v/////9smpE/]
eb236b45: [f32 2x8x3x3 any MC7DP+gJlz//////g83DP/////9Wt6k///////////+FgXg/TkZvvf////9MpCs/]
3ffb0032: [f32 5 any lP/XOU7+XjrqMEg6XUMbuoNxM7o=]
2df64bfc: [f16 17 any AAAAgGU8APx9NgB8/////4y5jDmMPf//F0L//51E//+ASQ==]
fa3e44a3: [bf16 17 any AAAAgI0/gP/QPoB//////zG/MT+xP///Q0D//5RA//8wQQ==]
352c8912: [f32 17 any AAAAAAAAAIBUn4w/AACA/x+Zzz4AAIB///////////8YcjG/GHIxPxhysT//////ddlCQP////8Rr5NA/////6sIMEE=]
a21ddb97: [f64 17 any AAAAAAAAAAAAAAAAAAAAgAoDrXrqk/E/AAAAAAAA8P9MmL/sI/PZPwAAAAAAAPB//////////////////////+85+v5CLua/7zn6/kIu5j/vOfr+Qi72P///////////sa5vlC5bCED//////////zG6GyfidRJA//////////9D+zZqFQEmQA==]
