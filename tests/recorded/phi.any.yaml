# Recorded from Paddle 3.3 by scripts/record.
cccc716e: [bool 2x3 any crc=909c5733]
6280bc19: no kernel
db99123a: no kernel
ac3ecbb4: no kernel
83916f75: [bool 2x3 any crc=909c5733]
df13d0c4: [bool 2x3 any crc=909c5733]
f3b6170b: [bool 2x3 any crc=909c5733]
f4a78575: [bool 2x3 any crc=909c5733]
dc19b3ca: [bool 2x3 any crc=909c5733]
809b0c7b: [bool 2x3 any crc=909c5733]
4e6092cc: no kernel
911796da: no kernel
0b64ea92: no kernel
344f083a: no kernel
ec761659: no kernel
0e6da63b: [bool 3 any crc=909fb2f2]
c58e79cc: no kernel
66440f05: [bool 3 any crc=909fb2f2]
17149165: no kernel
f50f2107: [bool 72 any crc=a8acf823]
d9060afe: no kernel
b4a36b67: [bool 2x40 any crc=2040361a]
23c3ffae: no kernel
06308756: [bool 4 any crc=f626d399]
c6e441e7: no kernel
5064c0be: no kernel
f7caa043: no kernel
ae8361d7: no kernel
b7985096: no kernel
1b152636: no kernel
7412866c: no kernel
bc1a8458: no kernel
aabd043a: no kernel
