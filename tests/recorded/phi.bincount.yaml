# Recorded from Paddle 3.3 by scripts/record.
de182c85: no kernel
b2676262: no kernel
0d72dfe9: no kernel
7aea7a4f: no kernel
e1e88e53: [f64 9 any AAAAAAAAPkAAAAAAAAAYQAAAAAAAACjAAAAAAAAAAMAAAAAAAAAYQAAAAAAAADnAAAAAAAAAIMAAAAAAAAAYQAAAAAAAAAjA]
35d14de3: [f64 9 any AAAAAAAAIkAAAAAAAAAUQAAAAAAAACBAAAAAAAAAHEAAAAAAAAA3wAAAAAAAACjAAAAAAAAAIkAAAAAAAAAAAAAAAAAAABzA]
fa8b3439: no kernel
5135e44c: no kernel
6189c025: [f32 9 any cnsEwJqYmD+n4gLBDQlgQJsS2cDgXTFAeN8tQGz2WkBFEHhA]
b5b00395: [f64 9 any jr0wUElbDcB4z/gPs23lP4ogr1HkwyLAeW5fZ7KFHcAdqhhzJwcoQMhVQAh+bSVAO5OTcEYaEcBellQlp/YAQNmb1J7vIh9A]
a88607c8: no kernel
7cbfc478: no kernel
1e8576ff: no kernel
eef4b58b: no kernel
3ecd9dbd: [f32 9 any AACAfwAAgP///////////wAAgH//////AAAAAP//////////]
9099b94e: [f32 9 any +r3KwEC84L8VxiTBoDwSPiQ2yMDYuL/AlFjMP+1UkcC8qSHB]
e704ddd7: [i64 10000 any crc=7d6d8a14]
36d4ad6d: [i64 6 any crc=f655f47d]
f0ebb373: [i64 3 any crc=a3c1ca20]
97eec969: raises
650e28f6: raises
76a3143a: raises
1c9e87d5: raises
e24ca2b0: no kernel
a0dd6248: raises
