# Recorded from a stand-in by scripts/record.
fa1151c4: raises
db81d432: [u8 2x3x4 any crc=babd811e]
2da02e83: [i8 2x3x4 any crc=64df5a8d]
06194590: [i16 2x3x4 any crc=4fbac20c]
4118ae04: [i32 2x3x4 any crc=8e29be71]
76675d02: [i64 2x3x4 any crc=64379803]
12961b73: [f16 2x3x4 any kcajS81OgsjFzBnI4kxUSOtADUG+ShBBgMrmvqlIEkx+RTU88cTNyeBCWkrcOmbE]
0d2a9ed3: [bf16 2x3x4 any icDAwe0+1EA9QelBXMGswVLBwcCjQVfBVcAUwTJBPkGYwby+HL6jwZbAh8D1QNg/]
5597f0e7: [f32 2x3x4 any R8qWweKhFcGabsjB2IejQW4dTEEBFXzBe3Rowbu7nkEHPrFAyK8xQaS7AUJytq8/2+yaQCfS878nm+7ArHQBPxJoc8EsLJXAXOuDQXkoHsGFCZpBXBbpQPYzucE1tK5B]
62e803e1: [f64 2x3x4 any iOAi7th+M8AANbiUD12nP1IwtfkiiSXAPPaemrOfGsCtvRmFx8MlwOJYoODrpQjAiMPYHjV8MsAqENlTQaorQFwdqJoROjVAnmlmlz15GMC1/i7cYIgtQAlrJQ5w+CPA8QsQGq4XKcBQ8BwMUAbuPwwa79XUQxFAEBg57vY5BEAHw0qO5qwjwHya2Ip4biLAkP90dvvc+r/L8o9nBusfwEj3bfBKhh7AODhUjdp6J8AC56DzQgoswIy6upSaIwXA]
845fe7ad: [f32 2x3x4 any z09GwXnzIMEeBs1BczrcwFCZdEC2Xg9ArSNlwYwTSUFROzvAtdx6QDIQssFVLotAhcIPQqCTJ8ARk5FB8wp6Qd8lj74KAUVB5TcswWYjM8E9L0BBlKsyQQCPZz+ewttA]
5af8d18e: [f16 2x3x4 any ALj//////////////////////////////////////////////////wB8////////]
e35fd5ce: [f32 2x3x4 any AAAAv/////////////////////////////////////////////////////////////////////////////////////////////////////8AAIB/////////////////]
9283b2ff: [i32 2x0x4 any any]
c10d0788: [f16 2x0x4 any any]
860cec1c: [f32 2x0x4 any any]
95b85545: raises
938646dd: raises
b0ded2f4: raises
33556287: raises
60dbd7f0: raises
27da3c64: raises
