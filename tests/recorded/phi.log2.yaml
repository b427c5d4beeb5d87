# Recorded from Paddle 3.3 by scripts/record.
a98a5785: no kernel
17216909: no kernel
e4aa4264: no kernel
a809d541: no kernel
d71504b6: [f32 2x3x2 any AACAPwAAAEAHcCVAeJoUQP///////////////3iaFED/////DeBKQP////8AAIA/]
e7e33589: [f32 2x3x2 any /////w3gyj8N4Mo/tKszQAAAAAD/////////////////////tKszQP//////////]
d496a560: [f16 2x3x2 any ///dPsI1/////0Q+pj3/////UcV4wP//]
1daa9232: [bf16 2x3x2 any Vj5GP0i/tzz//zW/kT/xP6o/1j/VP///]
ab8a7497: [f32 2x3x2 any /////5Orhr//////4qIwP5zvjz//////////////////////////////////////]
9b7c45a8: [f64 2x3x2 any //////////+rpfcUmIn3P/////////////////////8Rw2+K+1n6P+/iH2NLAvw/EcKQLe4V6r+Z+HsvKzjxP///////////Et4278fNxz9bVKrDo+H+P///////////]
be05c023: [f32 2x3x2 any gCOsPwJKnj6/XsM/NyX3P///////////0N2zvcD2SL8Q/Kk/////////////////]
f7efc102: [f32 - any /////w==]
b3a5ce9f: [f32 0x3 any any]
0f5a9ad0: [f16 3x1367 any /////3a6pDgkPuw//////3vA//96tI2y]
c666ad82: [bf16 3x1367 any vz+lPkE/LD////w///+rv///////////]
70464b27: [f32 3x1367 any //////////+zcLi+/////1t71T7vODY/NimAP/////////////////////8yrYo/]
eb236b45: [f32 2x8x3x3 any GkLsPzgblj//////tmftP/////8X2rs////////////DrDY///////////+shoe9]
3ffb0032: [f32 5 any z+ozwS0tI8HeqiXB//////////8=]
2df64bfc: [f16 17 any APwA/AA8//8AvAB8////////AABXPv//UkT//6VG///wSw==]
fa3e44a3: [bf16 17 any gP+A/4A///+Av4B/////////AADLP///ikD//9VA//9+QQ==]
352c8912: [f32 17 any AACA/wAAgP8AAIA//////wAAgL8AAIB/////////////////AAAAAA3gyj//////PE2KQP////94mtRA/////3r2fUE=]
a21ddb97: [f64 17 any AAAAAAAA8P8AAAAAAADw/wAAAAAAAPA///////////8AAAAAAADwvwAAAAAAAPB/////////////////////////////////AAAAAAAAAABovZ+jAVz5P///////////udG8hKdJEUD//////////3GjeQlPkxpA//////////8em+09z74vQA==]
