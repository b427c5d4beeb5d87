# Recorded from PyTorch 2.13 by scripts/record.
2bc8a909: raises
c57b0374: raises
a9d4439c: raises
d036cf47: raises
e26d4327: raises
180e2ade: raises
eea4d1cf: raises
71d18b09: raises
dcff5daf: [c64 2x3 c any, c64 2x3x3 c any]
269c3456: [c128 2x3 c any, c128 2x3x3 c any]
33123e2e: [c64 2x3 c any, c64 2x3x3 c any]
9b57f8b5: [c128 2x3 c any, c128 2x3x3 c any]
b7de7218: [c64 2x3 c any, c64 2x3x3 c any]
cebecf94: [c64 3x1 c any, c64 3x1x1 c any]
2cbce164: [c64 0x2 c any, c64 0x2x2 c any]
94b809e3: raises
