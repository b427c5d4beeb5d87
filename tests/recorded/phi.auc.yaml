# Recorded from Paddle 3.3 by scripts/record.
881f5739: no kernel
c9d90171: no kernel
663b1f7c: no kernel
a5b075d4: no kernel
77f4efa0: no kernel
8ebad220: no kernel
8f7a1be0: [f64 - any aEUjAd+82j8=, i64 1x8 any crc=b1c51d50, i64 1x8 any crc=288959fb]
8d4d7acb: [f64 - any 4hVe4RVe2z8=, i64 1x8 any crc=e558f6e5, i64 1x8 any crc=db70972c]
5d3e8194: [f64 - any RyZLOupt3z8=, i64 1x8 any crc=c58a814d, i64 1x8 any crc=f488e404]
a470bc14: no kernel
7b8b8a22: [f64 - any RhdddNHF4D8=, i64 1x8 any crc=db38da8f, i64 1x8 any crc=a2aed90b]
f4fb1d86: raises
4a76f577: [f64 - any PQrXo3A96j8=, i64 10 any crc=18977986, i64 10 any crc=ac2d4e19]
9aea6362: [f64 - any PQrXo3A96j8=, i64 10 any crc=18977986, i64 10 any crc=ac2d4e19]
04ef3ba1: no kernel
9230a09d: [f64 - any AAAAAAAA5D8=, i64 5 any crc=0488d60a, i64 5 any crc=f2fb9032]
c3917c01: raises
5b0db5e2: raises
