# Recorded from PyTorch 2.13 by scripts/record.
3c2cc2d3: [bool 9x16 c crc=f52b8471]
1a0ffa14: [u8 9x16 c crc=60196f36]
dc468b73: [i8 9x16 c crc=2a794351]
5d274242: [i16 9x16 c crc=39e94654]
bc70b88c: [i32 9x16 c crc=3e21284d]
70b67dc2: [i64 9x16 c crc=77419288]
d3e0fddc: [f16 9x16 c crc=db8a16bb]
74056cf1: [bf16 9x16 c crc=e586a29b]
32b70712: [f32 9x16 c crc=c6cca970]
fe71c25c: [f64 9x16 c crc=6b91cdbf]
fe256fa7: [c32 9x16 c crc=031abcac]
32e3aae9: [c64 9x16 c crc=cfff04d8]
cfeb3c7b: [c128 9x16 c crc=972308b5]
0ef8de93: [f32 9x16 c crc=2d41039e]
b4224eda: [f16 9x16 c crc=cf5601c1]
acf88c34: [f32 9x16 c crc=91ba55cb]
321370d6: [f32 9x16 c crc=b4520074]
0e04749c: [i32 3x4x5 c crc=1dd9cd3e]
b209f347: [f16 3x4x5 c crc=42e874f3]
ba18f3d2: [f32 3x4x5 c crc=a834d020]
82b96954: [i32 3x1 c crc=66d12f31]
361fab88: [f16 3x1 c crc=ecda5723]
6ab85bd2: [f32 3x1 c crc=500a6549]
6018e6a8: [i32 - c crc=55f63774]
a2146cf4: [f16 - c crc=2344d02b]
9283662e: [f32 - c crc=8869690e]
f7dade1e: [i32 0x2 c any]
a452f7b6: [f16 0x2 c any]
373c5adf: [f32 0x2 c any]
98e7971a: raises
359b7ce6: raises
2101225d: raises
a7dc5cbe: raises
137a9e62: raises
4fdd6e38: raises
ed647292: raises
af8e0d63: raises
92ab71af: raises
