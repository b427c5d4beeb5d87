# Recorded from Paddle 3.3 by scripts/record.
0d9e6cde: raises
c8f81494: raises
80a2228c: raises
2bc9d887: raises
8e8bafe4: raises
c5d103d1: raises
23c3df5f: raises
bd1b0773: raises
8681a83c: [i64 2 any crc=8e79da5a]
cddb0409: [i64 2 any crc=8e79da5a]
ca22f941: [i64 2 any crc=8e79da5a]
341d8977: [i64 2 any crc=8e79da5a]
35098231: [i64 2 any crc=8e79da5a]
7035a140: [i64 2 any crc=8e79da5a]
cfaaec16: [i64 2 any crc=8e79da5a]
d6324245: [i64 - any crc=a988dff7]
