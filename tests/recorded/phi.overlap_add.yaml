# Recorded from Paddle 3.3 by scripts/record.
23894e8e: no kernel
21b45d5e: no kernel
69688fd4: no kernel
c9918ed2: no kernel
5b5f6f72: [i32 2x8 any crc=f1aa0086]
5bfb18b6: [i64 2x8 any crc=c6e769ac]
009d426c: [f16 2x8 any xEAzu1i6akPgLubDEbwHQQG94L0IuUJDJLs6uUnC5MA=]
b8574fee: [bf16 2x8 any Cb9xvly/LECgQJ5AYECQPiZAv7+FP/I/k0AkQP0/KsA=]
9253a3cc: [f32 2x8 any hewlwOWcLMDMTa7AuNVkwFucokDEJmW/sTfYP+Hyhz+iXZU+5B0NwBQ6eEAAP5I/9Pn9PtMR8cBH1+w/6CwFQA==]
92f7d408: [f64 2x8 any 0BJl4TAB+r8gtdhtYAzTv7BC+B4Zp9I/sG1x5Sxi3783/tDefrkUwCOJn5LXbBJADmJJ0ZbiAsBAjB3ctrXqP+bk07u5Zw1AUNWDW3inBMBGa2HuL2wAQADYXlJ7GfU/oNGZ13DtEMADm96nuKkQQMAeITk3C+G/xJ9pKU7eCsA=]
bda54257: [f32 2x8 any iuxkQPiBzD90iK3A0lxIwE2aj8BoxCM+nLhqQL9fjT/8QGFAZmF+vdwt5cCUH5+/x69wQB5dej931m/AA//YPw==]
34523420: [f16 2x8 any AAAAvAD8ADj//wB8AAAAvAA4//8AfAB8APwA/AA4//8=]
15c14588: [f32 2x8 any AAAAAAAAgL8AAID/AAAAP/////8AAIB/AAAAAAAAgL8AAAA//////wAAgH8AAIB/AACA/wAAgP8AAAA//////w==]
7952a9be: [i32 10x2x2 any crc=a5500321]
5d3e54bb: [f16 10x2x2 any K8Muv9TBvsDqPf/BT7QlubK5BcPPPTfD6LYEtflESEWlNJY0m7nlQ+nADUIvwGw+5kKQt3Q8rcW2t0VClUPjw/I/07y1PGg8pz2APAfD7zU=]
4166c86e: [f32 10x2x2 any 9NcHwBt8/r8Ms0w/p8y0v/gHNz+YdFzApjpBQC7fekAkQaS/uvSWP/6FRsDvLinAFKbXQNJnmL/GPufAGD8xP9fiGL6nGNW/LuxWwB6Aij/uFHVAy1EjPwphcUBX3hy/4BdPP2zaUMC41t3AXIgyv83zZEAHfn/ADndWwE5W279IKHe/cQQoP8ghaT8XK8a/Fgc7vNsndj5ilnzANoA8vg==]
a1d918f3: [i32 352 any crc=7c230ac8]
fa1b35ed: [f16 352 any dEI/RbzEtDweSPJFP0NHRLa/c8JgwOzC]
68d5d44d: [f32 352 any t+9IwIjcBUAxExtB0AymwIoIREBqgFzARjtkwCQqdMBIk0NAlSfUwHb4+UDjPE0/]
9747cc43: [i32 4 any crc=38a005f4]
2b67a3c1: [f16 4 any Hbr8QdnCBzo=]
4fcaa9eb: [f32 4 any 6S5nQGIe6MCJi6c/Kn5gQA==]
610b17a1: [i32 2 any crc=6522df69]
d6c66ce2: [f16 2 any AAAAAA==]
3a8a3160: [f32 2 any AAAAAAAAAAA=]
492280f1: [i32 0x4 any any]
12e0adef: [f16 0x4 any any]
802e4c4f: [f32 0x4 any any]
3e5edd0c: raises
8993a64f: raises
65dffbcd: raises
c230b7f0: raises
75fdccb3: raises
99b19131: raises
e040fcd5: raises
5c609357: raises
38cd997d: raises
8c3ecf82: raises
b2ae92e2: raises
d084039d: raises
