# Recorded from Paddle 3.3 by scripts/record.
2cffb821: no kernel
7656f599: no kernel
67b78591: no kernel
3f590b2a: no kernel
1c019f03: [i32 2x3x2 any crc=93334abc]
c69037aa: [i64 2x3x2 any crc=5e1afffa]
1a3f8c9b: [f16 2x3x2 any CUVEw0a/SESVxCJGakVgw4tFLr7svSJJ]
ef26569b: [bf16 2x3x2 any LEGLwIpA2kBfwM7Aij8wvVTABD/DP/TA]
396718b2: [f32 2x3x2 any x249wMj/BEFoi6XACtx3wLViB8D3ov2/+BxyP46+Yr+28g9BO7z/vz0ehj8acRvB]
e3f6b01b: [f64 2x3x2 any XlRCj7T6DEB0ahE4JN/8P+Raa0fJN/c/tCTkszal+r/JNxYbu3YdQGCZquKeIwBA6EI9VDAjEkCyL+UggdYFQGgTaRrzN/m/XKkgatEWD8Bm6W3MLGALwLhBwGSbq+8/]
f5483c38: [f32 2x3x2 any OsobPysGY7+b9wk/hhSzP3lufMD+PEq/KbzfP5a5fcBtVxBAhqmhvxTBCcB6rXBA]
567afe51: [f32 - any fIT9Pg==]
b89b5129: [f32 0x3 any any]
9fc32abf: [i32 3x1367 any crc=1ebbf1c5]
99fd3927: [f16 3x1367 any GEFLRFjCx8I2R3k9HET+QuhAc8S1QSy6]
6ce4e327: [bf16 3x1367 any sz+IwKbAAkH0P6BAyD7RwIpAGcDrPrY+]
baa5ad0e: [f32 3x1367 any y7MsQCpxhsAilMHArLZjQGdVuT9RXvTA0E70wF0uD8HpiVg/mhiavrFaZD823qjA]
b363df4d: [f32 2x8x3x3 any 4nuLv5i0L79Oax/AhdC5vt56oj8lHljAtJAWv3uHrkC+kVVARNYWPyi6674qohXA]
dce2dbf3: [f32 2x8x3x3 any 4FdAPpLVhz5aX3fAeswmP9yDIEDyoIy/qU6+QIQJM0B4A7PAeqWyv2uxk0BKtY6/]
7f2ffa23: [f32 5 any rnB9OjgRkjpHvIU6qwawOqhiVbo=]
195e5371: raises
84c14328: raises
d67c48a3: no kernel
26d4d742: no kernel
0e29084d: no kernel
ca8f73a0: raises
59e8c5bd: raises
3d14b4e9: raises
505760f6: raises
64aad7a7: raises
c59d5d73: raises
333823b4: raises
75af3bb3: raises
7059c9de: raises
2ae0a2c7: raises
fca4cfce: raises
c6ed8cb4: raises
c7b0358e: raises
ede2520e: raises
2c62d077: raises
70998f28: raises
b0a38c18: raises
47db52c9: no kernel
1fd72337: raises
eb3ba2ed: no kernel
758069b1: raises
aef5920d: raises
8c00a1e2: raises
aec08f15: raises
fd4e3a62: raises
ba4fd1f6: raises
076398c1: raises
1be09b7e: raises
078fa0b2: raises
19894b56: raises
ae443015: raises
42086d97: raises
cea78e7d: [i32 2x3 any crc=26009188]
16f92d8e: [f16 2x3 any NjUwyYI7yL46v+RH]
22049adf: [f32 2x3 any O6sXQPAbEMDqELbAQwGnQNuRFkGytoDA]
561ac760: [i32 5x64 any crc=613f3294]
c784ff08: [f16 5x64 any CLcsRaAzP8YkwK08Wj0Su7Y+Db9CwIQ8]
be8e03c1: [f32 5x64 any QO5QvX5QZkCGtLw/QCyWvxguHUBUaA4/WBWswH97nUDUq2e/jruUQOWsskBKkV3A]
6ffe104d: [i32 3 any crc=4078f36b]
004de40d: [f16 3 any XEG5MdrC]
23eb9f63: [f32 3 any 0gdmQO60LUBmTyu/]
c6efff99: [i32 - any crc=28fe78fe]
7acf901b: [f16 - any /sA=]
1e629a31: [f32 - any FimSwA==]
41db1299: [i32 3 any crc=cef8b8fd]
83d798c5: [f16 3 any UkTrPX5H]
b340921f: [f32 3 any DAvNwOkReUBURTVA]
ddb733e5: [i32 3 any crc=5e29b529]
4c290b8d: [f16 3 any 4sVBwBfF]
3523f744: [f32 3 any YtwPwDC1zsC81XfA]
70cceae0: [i32 0x2 any any]
2b0ec7fe: [f16 0x2 any any]
b9c0265e: [f32 0x2 any any]
878c8d00: raises
b91cd060: raises
db36411f: raises
864ee737: raises
b8deba57: raises
daf42b28: raises
f5990ab1: raises
85be72cf: raises
aa11d60e: raises
11dbc3e4: raises
