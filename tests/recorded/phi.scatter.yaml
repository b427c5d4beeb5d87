# Recorded from Paddle 3.3 by scripts/record.
05a1b689: no kernel
2a2dded6: no kernel
3ee696c7: no kernel
b1996b2b: no kernel
71877bba: [i32 6x16 any crc=a71f8d11]
d57441bd: [i64 6x16 any crc=c673e384]
29362282: [f16 6x16 any NUJZwB9D18IIwLI6CkJPPmHCrUNfQt++]
37f8d937: [bf16 6x16 any kL+gvoG+LkBFwBNAXMB0v2VALMBbQAlA]
e9283213: [f32 6x16 any cCB7v6vWCsCwQDbA8w4PQDIwYkAIe3jAUUdgQEjGa8B6JEe/zVbrv6oyTcDCJ35A]
4ddb0814: [f64 6x16 any rNRfrrOu/b+E3Gbr8vr2PwD/tjLgyQFA4EaG5fn4BEAA5kynQ1bmv+TU5FhokwfAYGq4Z2Jd278AYJiTyutuPyRn5TXf4vm/0MQWeJ4y0j+0bA5+FmoPQErB8qUjNQ9A]
9eb2f574: no kernel
3a41cf73: no kernel
92e33865: no kernel
4a552fbf: [f32 6x16 any 7+e6vqpds79NUUlA+Z9OwEoANUDBd50/bJ5XPCBLPkBZ0rc+pNugPtqvVsBu3na/]
4130099d: [i32 6x16 any crc=823ad91a]
4cb82ade: [f16 6x16 any Jr2hNLTDJLyhP3K2B8WGuZm+/i8AFHFC]
76aafc28: [f32 6x16 any vOYqvReskT8QYfE+cj/EwJl6r0C8YhM+0EmyP/uZzD6nT2RA0hsLQNb7OMAgepa/]
bf0b5b44: [f16 6x16 any AAAAAACAAIAAQAC8ALwAOAB8AHwA/P//]
602481cc: [f32 6x16 any AAAAAAAAAAAAAACAAAAAgAAAAEAAAIC/AACAvwAAAD8AAIB/AACAfwAAgP//////]
007ce8d5: [f32 6x16 any lWPOP2GN9b3BQ7y/wGIrv2yQT7+RbCbALBa0P+IWekC2R7M/9DtPQOnUccDq64e8]
d2b75031: [i32 3x2 any crc=8c0e01c4]
dcc36b47: [f16 3x2 any h8Anw5M88DPRPUtC]
fd501aef: [f32 3x2 any zQZyPytXSMA0GM4/6GELwJB6FT+eyzq/]
fa6be030: [i32 3x2 any crc=48592564]
37761e8b: [f16 3x2 any c8CkvXi98MLFQ4kx]
098a86fb: [f32 3x2 any yi4OQO+nF0DrYjHAcJwawE/g1r9rkmvA]
904897a0: [i32 3 any crc=0b6b0d57]
ef27df5d: [f16 3 any k0Mhw53D]
70bdff37: [f32 3 any zVDKO/GG0T04d0tA]
9cf876bf: [i32 3x2 any crc=bcdd9a6b]
145ef1fa: [f16 3x2 any n7rSwOE/9b0LwHu/]
95ad670d: [f32 3x2 any cDBCQOYcJ8Ba5Lk/9nf6v4ikHMBtfVHA]
c6fa07b8: raises
a96a42e8: raises
483db826: raises
fc6d6b0f: raises
edd06dd4: raises
6dbd1b1f: raises
a9040fc4: raises
c6944a94: raises
27c3b05a: raises
