# Recorded from PyTorch 2.13 by scripts/record.
3554199e: [i64 - c crc=a34dd6ee]
36a88a74: [i64 - c crc=6522df69]
0429610e: [i64 - c crc=70a8cd5b]
69bfbb56: [i64 - c crc=69a4d178]
f9482bd9: [i64 - c crc=6522df69]
b1be1a3b: [i64 - c crc=e168d193]
5a786743: no kernel
613511ba: no kernel
