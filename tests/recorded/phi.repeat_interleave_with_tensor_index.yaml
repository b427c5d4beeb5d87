# Recorded from Paddle 3.3 by scripts/record.
d87e4cd5: no kernel
fe5d7412: no kernel
38140575: no kernel
b975cc44: no kernel
5822368a: [i32 2x5x2 any crc=502d64ab]
94e4f3c4: [i64 2x5x2 any crc=819bb5cc]
37b273da: [f16 2x5x2 any A0JmwANCZsCPQwi8j0MIvI9DCLwfQybAH0MmwJVBisCVQYrAlUGKwA==]
9057e2f7: [bf16 2x5x2 any w78qwMO/KsDSvzrA0r86wNK/OsA+QCZAPkAmQDXAV781wFe/NcBXvw==]
d6e58914: [f32 2x5x2 any zfxpP7hIQcDN/Gk/uEhBwOOoIL/HEkC/46ggv8cSQL/jqCC/xxJAv6zcvr+no8e/rNy+v6ejx7+UYGrAePefP5RgasB4958/lGBqwHj3nz8=]
1a234c5a: [f64 2x5x2 any wBGi1yl80z8A8RVSd+znP8ARotcpfNM/APEVUnfs5z/oKf/bNnEEQOCSSWGtaPS/6Cn/2zZxBEDgkklhrWj0v+gp/9s2cQRA4JJJYa1o9L9ghX5QldIPQFYTX/TWxghAYIV+UJXSD0BWE1/01sYIQNyQW8eBqQ3AoCO2afHx2T/ckFvHgakNwKAjtmnx8dk/3JBbx4GpDcCgI7Zp8fHZPw==]
1a77e1a1: no kernel
d6b124ef: no kernel
2bb9b27d: no kernel
794396b5: [f32 2x5x2 any ZastQBHmtT9lqy1AEea1P2s2FECFGiG9azYUQIUaIb1rNhRAhRohvc4DYUCL3AU+zgNhQIvcBT4GFiBAsWJNQAYWIECxYk1ABhYgQLFiTUA=]
17e4cf59: [f16 2x5x2 any AAAAgAAAAIAAOAB8ADgAfAA4AHwA/P//APz//wBAALwAQAC8AEAAvA==]
0f3e0db7: [f32 2x5x2 any AAAAAAAAAIAAAAAAAAAAgAAAAD8AAIB/AAAAPwAAgH8AAAA/AACAfwAAgP//////AACA//////8AAABAAACAvwAAAEAAAIC/AAAAQAAAgL8=]
7d3736a3: [f32 2x5x2 any LgI2QIQvsz8uAjZAhC+zP/Sr/T+jH64/9Kv9P6Mfrj/0q/0/ox+uP5TGcEDed+2/lMZwQN537b/zWwQ+Bzxuv/NbBD4HPG6/81sEPgc8br8=]
ad889077: [i32 4x64 any crc=3e91d2f1]
85d299b0: [f16 4x64 any WD/RQppBqsKFPLbDG7bXsC2+4kCawZ5C]
021a2472: [f32 4x64 any u0yNPuHBI8BfV8g+b9FkwBUuNEBebwzADj8ZPzoNd8BAeAnAzgUAwIR8kr+monHA]
825a2f6a: [i32 2x1202 any crc=d7e99a03]
934a9930: [f16 2x1203 any njklLGu7FDKkwSFAKLQ4QU05tzzPwocp]
9f7cef7e: [f32 2x1245 any l87QvwV/GsAb4HLAUBD/P5moVsDehFXA7exNwE4yc0B9XEy//c3mPmhd4T0cjyzA]
179cf303: [i32 0 any any]
a33a31df: [f16 0 any any]
ff9dc185: [f32 0 any any]
94d10057: [i32 0 any any]
97dbc234: [f16 0 any any]
4c04a6e8: [f32 0 any any]
495d29d1: raises
83a50124: raises
114aaac3: raises
00317c52: raises
ce32ce7f: raises
02e92550: raises
12acb83c: raises
dcaf0a11: raises
1074e13e: raises
63b308fa: raises
a0c0e913: raises
0d38fb75: raises
cad883db: raises
a8c7928e: raises
cef13e4e: raises
6d501301: raises
d9f6d1dd: no kernel
85512187: raises
