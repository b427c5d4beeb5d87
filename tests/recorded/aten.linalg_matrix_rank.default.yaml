# Recorded from PyTorch 2.13 by scripts/record.
1ac1e1ed: raises
3ce2d92a: raises
faaba84d: raises
7bca617c: raises
9a9d9bb2: raises
565b5efc: raises
f50ddee2: raises
52e84fcf: raises
145a242c: [i64 2 c crc=8e79da5a]
d89ce162: [i64 2 c crc=8e79da5a]
140e89d7: [i64 2 c crc=8e79da5a]
e9061f45: [i64 2 c crc=8e79da5a]
7a35180e: [i64 2 c crc=8e79da5a]
3961ee03: [i64 2 c crc=8e79da5a]
5d78b94e: [i64 - c crc=a988dff7]
674bf5aa: raises
