# Recorded from Paddle 3.3 by scripts/record.
6bfdeb4d: no kernel
c6bb7b46: no kernel
66c52552: no kernel
5675fe09: no kernel
5a438847: no kernel
b99e0db1: no kernel
4b533e1d: [f16 2x3x5 any any]
8e61aadb: [bf16 2x3x5 any any]
47654853: [f32 2x3x5 any any]
a4b8cda5: [f64 2x3x5 any any]
b354ed15: [f64 2x3x5 any any]
4a1b8c05: [f64 2x3x5 any any]
76542d5d: [f64 2x3x5 any any]
0879b862: [f64 2x3x5 any any]
6c2f45a8: [f32 2x3x5 any any]
f83b14d8: [f64 2x3x5 any any]
f36753e5: no kernel
abb6a5fb: no kernel
875174e0: [f64 4101 any any]
050556b4: [f64 4101 any any]
b9b8ef0d: [f64 - any any]
2ec5f0c4: raises
