# Recorded from Paddle 3.3 by scripts/record.
a98a5785: no kernel
17216909: no kernel
e4aa4264: no kernel
a809d541: no kernel
d71504b6: [f32 2x3x2 any myCaPpsgGj/sNEc/s+8yP////////////////7PvMj//////PUl0P/////+bIJo+]
e7e33589: [f32 2x3x2 any /////zxJ9D48SfQ+WFhYPwAAAAD/////////////////////WFhYP///////////]
d496a560: [f16 2x3x2 any //8iOO4u/////4s3zjb/////Z75huf//]
1daa9232: [bf16 2x3x2 any gT1vPnG+3Tv//1m+rj4RP80+AT8AP///]
ab8a7497: [f32 2x3x2 any /////7ooor7/////9rBUPvJQrT7/////////////////////////////////////]
9b7c45a8: [f64 2x3x2 any //////////9aXT7JiVfcP//////////////////////aVxTx+LrfPwGo+4ry3OA/gQvahwdpz7/gx2TJ9rvUP///////////FWcZuqSprD+AKPRbq5fiP///////////]
be05c023: [f32 2x3x2 any jkbPPlyZvj3CP+s+3csUP///////////r5TYvBD8cb6Qrsw+////////////////]
f7efc102: [f32 - any /////w==]
b3a5ce9f: [f32 0x3 any any]
0f5a9ad0: [f16 3x1367 any /////8izlzFlN8U4/////2W5//9kreSr]
c666ad82: [bf16 3x1367 any 5j7GPWk+Tz7//xg////Ovv//////////]
70464b27: [f32 3x1367 any //////////+SFt69/////2WHAD7pals+OlKaPv////////////////////+z+6Y+]
eb236b45: [f32 2x8x3x3 any 2z0OP/y+tD7/////n+4OP/////89MuI+//////////9i9ls+//////////+NMKO8]
3ffb0032: [f32 5 any VaRYwOp7RMDFe0fA//////////8=]
2df64bfc: [f16 17 any APwA/NE0///RtAB8////////AACiN///ND3//wBA///HRA==]
fa3e44a3: [bf16 17 any gP+A/5o+//+avoB/////////AAD0Pv//pz///wBA//+ZQA==]
352c8912: [f32 17 any AACA/wAAgP+bIJo+/////5sgmr4AAIB/////////////////AAAAAD1J9D7/////J4imP/////8AAABA/////53mmEA=]
a21ddb97: [f64 17 any AAAAAAAA8P8AAAAAAADw//95n1ATRNM/////////////eZ9QE0TTvwAAAAAAAPB/////////////////////////////////AAAAAAAAAAD91U+WJ4neP///////////gN4n1ATR9D///////////wAAAAAAAABA//////////8A9W6u0xwTQA==]
