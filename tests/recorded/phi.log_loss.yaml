# Recorded from Paddle 3.3 by scripts/record.
19b17b35: no kernel
8f7db5c3: no kernel
9c5977a3: no kernel
0b20c5d1: no kernel
df3eb744: no kernel
89c629cb: no kernel
83209530: raises
b166210b: raises
573ee7a5: raises
01c6792a: no kernel
b3669d6f: raises
bc0ff8c2: raises
f4cdf0e5: raises
8ca1da2b: raises
bd55588a: raises
a6465b70: raises
9400ef4b: raises
725829e5: raises
7103de67: raises
d2a63dda: raises
c1f12163: raises
06197fad: raises
938b6324: raises
52d853ee: raises
ac98b931: raises
f6aae04a: raises
b0d5ccbc: raises
1a245c3b: raises
6a1a309c: raises
d188feb5: raises
760fc6d4: raises
0e54546c: raises
09bee846: raises
256240a1: no kernel
ea85078d: raises
47d5706c: no kernel
eed6692f: no kernel
8674bee0: no kernel
49a56994: no kernel
285c01d4: no kernel
144bf032: no kernel
5597a6ea: no kernel
5b8c9d54: no kernel
7a1fecfc: no kernel
09376ca2: no kernel
e860966c: no kernel
a5f2e23c: no kernel
7419be40: no kernel
92d5e5fc: [f16 70x1 any 1jk9Nas94TxCPXI9Yjz9Oa04ITlRQNMz]
c64dcdf9: [f32 70x1 any b7laP6ldkT/mSCc/jrZ3Pwr3jD+AzXs/+QqbPu1oYT+Natk9b70/P2/jjz97X+I/]
f3f07fd4: raises
d0a8ebfd: raises
