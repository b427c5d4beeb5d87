# Recorded from PyTorch 2.13 by scripts/record.
790565c6: [i64 - c crc=2707d814]
341ea96d: [i64 - c crc=e72bd69b]
0aeb4527: [i64 - c crc=6522df69]
413b4b67: [i64 - c crc=2144df1c]
3151bfe8: [i64 - c crc=6522df69]
70af8e73: [i64 - c crc=e602fddb]
1bf7ebdc: raises
97fb69a4: raises
