# Recorded from PyTorch 2.13 by scripts/record.
790565c6: [bool - c crc=d202ef8d]
341ea96d: [bool - c crc=d202ef8d]
0aeb4527: [bool - c crc=d202ef8d]
413b4b67: [bool - c crc=d202ef8d]
3151bfe8: [bool - c crc=d202ef8d]
70af8e73: [bool - c crc=d202ef8d]
1bf7ebdc: [bool - c crc=d202ef8d]
97fb69a4: [bool - c crc=a505df1b]
