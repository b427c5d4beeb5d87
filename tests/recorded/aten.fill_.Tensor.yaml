# Recorded from PyTorch 2.13 by scripts/record.
d5a11a8b: no kernel
500ae5fb: no kernel
dfcda56c: no kernel
85c20d7e: no kernel
8698a32f: no kernel
2098ce49: no kernel
69fa7e7e: no kernel
c647df7f: no kernel
6aa0d02f: no kernel
cca0bd49: no kernel
87980310: no kernel
21986e76: no kernel
f26d41b9: no kernel
c54c89a1: no kernel
c4b7802e: no kernel
43eb1e5f: no kernel
8a723f1d: [i32 3x1367 c crc=d5a2cca2]
1bec0775: [f16 3x1367 c crc=76ba30de]
62e6fbbc: [f32 3x1367 c crc=0c54fd37]
aae7d59f: [i32 3 c crc=bf8eaee3]
458508ce: [f16 3 c crc=af5582f8]
46dfa69f: [f32 3 c crc=00248960]
87673b0a: raises
30aa4049: raises
dce61dcb: raises
6fa0031b: no kernel
732300a4: no kernel
6f4c3b68: no kernel
eb75740c: no kernel
155fcfeb: no kernel
e2d36fb7: no kernel
0c2be06f: no kernel
41a7116a: no kernel
817f5756: no kernel
925a2f07: no kernel
177ce7a8: no kernel
b94f4c92: no kernel
