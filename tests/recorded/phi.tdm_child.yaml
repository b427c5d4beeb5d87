# Recorded from Paddle 3.3 by scripts/record.
d4854497: [i32 2x2x2 any crc=4114fc85, i32 2x2x2 any crc=fd480bcc]
c943c0dd: [i32 2x2x2 any crc=4114fc85, i32 2x2x2 any crc=fd480bcc]
9e2b72de: raises
0a3f23ae: raises
01636493: [i64 2x2x2 any crc=335f5652, i64 2x2x2 any crc=e7781dad]
122275c5: raises
f0ef302c: [i32 2x2x2 any crc=4114fc85, i32 2x2x2 any crc=fd480bcc]
c9f3b17c: [i64 40x3 any crc=1fa82c90, i64 40x3 any crc=68503419]
b3df5676: raises
0892980a: raises
