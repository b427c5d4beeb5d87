# Recorded from PyTorch 2.13 by scripts/record.
f27becfb: raises
cc79e46e: raises
b6acab7b: raises
896e3503: raises
9df46bb8: raises
5641e1f7: raises
30888044: raises
104cbb27: raises
2412deff: [i64 2 c crc=a7b16ea8]
efa754b0: [i64 2 c crc=a7b16ea8]
31d5c5b2: [i64 2 c crc=a7b16ea8]
426be983: [i64 2 c crc=a7b16ea8]
50fdda3b: [i64 2 c crc=a7b16ea8]
5f035b01: [i64 2 c crc=8e79da5a]
cb8c4f82: [i64 2 c crc=ecbb4b55]
43ec9569: [i64 2 c crc=a7b16ea8]
af91f6ef: [i64 - c crc=a988dff7]
061cbf39: raises
