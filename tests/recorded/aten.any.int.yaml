# Recorded from PyTorch 2.13 by scripts/record.
3554199e: [bool - c crc=a505df1b]
36a88a74: [bool - c crc=d202ef8d]
0429610e: [bool - c crc=a505df1b]
69bfbb56: [bool - c crc=a505df1b]
f9482bd9: [bool - c crc=d202ef8d]
b1be1a3b: [bool - c crc=a505df1b]
5a786743: [bool - c crc=a505df1b]
613511ba: [bool - c crc=a505df1b]
