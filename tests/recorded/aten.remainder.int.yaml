# Recorded from PyTorch 2.13 by scripts/record.
4aca12ed: [i64 - c crc=6522df69]
030e2097: [i64 - c crc=edeedf82]
d4ae874e: raises
3aa0e662: [i64 - c crc=a988dff7]
87d991be: [i64 - c crc=e168d193]
f1a1335a: [i64 - c crc=6522df69]
19bd041d: raises
f7b36531: [i64 - c crc=a988dff7]
8f6d2c63: [i64 - c crc=6522df69]
09cb298e: [i64 - c crc=6522df69]
1109b9c0: raises
ff07d8ec: [i64 - c crc=6522df69]
18f23d4a: [i64 - c crc=2707d814]
4bee2ef3: [i64 - c crc=2144df1c]
8696a8e9: raises
6898c9c5: [i64 - c crc=6522df69]
cd33cc55: [i64 - c crc=ebadd88a]
5cf52aaa: [i64 - c crc=6522df69]
14080386: [i64 - c crc=e168d193]
b1b6642c: [i64 - c crc=6522df69]
4e8d776b: [i64 - c crc=6fe7d670]
ff7d61ce: [i64 - c crc=c5bbd8bd]
