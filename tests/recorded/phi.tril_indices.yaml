# Recorded from Paddle 3.3 by scripts/record.
12c56edc: no kernel
86d13fac: no kernel
8d8d7891: [i64 2x9 any crc=ff5118c8]
fca0faf5: no kernel
60fb019d: [i64 2x9 any crc=b7b1b677]
9dbb60f1: [i64 2x1755 any crc=4e94fcde]
71008399: [i32 2x2409 any crc=970fba8e]
bc371053: [i64 2x6 any crc=fd9301c6]
2ccf4a70: [i64 2x0 any any]
8bd1e2d8: [i64 2x0 any any]
67a37e78: [i64 2x0 any any]
