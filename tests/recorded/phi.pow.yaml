# Recorded from Paddle 3.3 by scripts/record.
c3703673: no kernel
e1b9a929: no kernel
6e18570b: no kernel
7c01fac1: no kernel
856142c3: [i32 2x3x2 any crc=ce114c7c]
6b6aca66: [i64 2x3x2 any crc=4a53a4da]
f1ebac5b: [f16 2x3x2 any OTTWS/g1O0UJRQ5H/EvoSnA9cUHxR3ZL]
872f8be7: [bf16 2x3x2 any Kz8ZQbBAakBsQf1AwUDvQF9BmUD6PylB]
088b1459: [f32 2x3x2 any 836BQOdgVED1Nz5BNC9YQfuR3kD6dgZBSfYRQJz1k0CWVew9fqHRP1oPEz83AaRA]
e6809cfc: [f64 2x3x2 any ZN3AjU3S3D8Re/SvUjANQINM9SvPPhFAE6+mKnQOC0AWrGwGCTIfQLz9bvl2ces/C+0tLG300z8CuIxS+C0VQGTi8Lonzfo/L8xElxi95T+hRmXy78qnP6Kyz2F7YSFA]
d0297d51: [f32 2x3x2 any WS/YQAdI5T/mJyNBhx6oQEbeiD7ynyFAf5BUP0pbmj//rpI8DZ67Psvr1UDgRT5B]
20a80a50: [i32 2x3x2 any crc=8ad33d2a]
de82b1b7: [f16 2x3x2 any tj6RP+g//////////////////////4E0]
290e11eb: [f32 2x3x2 any /////2ujpz/VS7k/OMfRP//////cBlU//////4Y45j/PENs//////4ffLD//////]
1a04b71c: raises
e4a42684: [f16 2x3x2 any bTFWN0u4v8ffpWS9X6pTJSTDsirNrnyn]
0a532710: [f32 2x3x2 any /4YBPWFqgcITe289GYIoQVCc3j1cSzJBGFcAxDKLlTzwiro9tx2OPntXgrzs2ufA]
14301229: [i32 2x3x2 any crc=d7e7c629]
2aa04f49: [f16 2x3x2 any 0z7ktvo2NrsRQ3K++EJBQ5BBrDmGQuvA]
488ade36: [f32 2x3x2 any MINdQHaYU8BOLCjAWZk/vfNdRkCqlGM+lUpNwCBkPEBgd7y+53nAP12c8T9vD8S+]
ab3f10b7: [f32 - any 0H4IPQ==]
f6a7f7f0: [f32 0x3 any any]
5ead7d73: [i32 3x1367 any crc=3c1d6b5c]
2a2793eb: [f16 3x1367 any PzSSSSxCECxrNGBKHDStOBtGZkYFRvtB]
5ce3b457: [bf16 3x1367 any 7UBYQVg8HD6GP2lBjkCGPoY+lUAsQCdA]
d3472be9: [f32 3x1367 any MvpwPw9WQz/P8kFBzlFUQO8BHEANT1RB+IIOQb11mECNB2BAlXVJPttiwD2ysBtB]
1298dfa9: [f32 2x8x3x3 any /pOrP7bufz425oc8AFxoQeX0jz73exVBz0euQDvWH0FyIaw90yFbQOSB0j61LvdA]
784095a5: [f32 5 any Tk4SNUzi4DPunss0ud0+NQPoRjM=]
1595af7b: [f16 17 any AAAAAABEADwANAB8AHz//wA0ADyASIBIQF5AXuJw4nAAfA==]
512267d4: [bf16 17 any AAAAAIBAgD+APoB/gH///4A+gD8QQRBByEPIQxxGHEZWTw==]
f1d2c507: [f32 17 any AAAAAAAAAAAAAIBAAACAPwAAgD4AAIB/AACAf/////8AAIA+AACAPwAAEEEAABBBAADIQwAAyEMAQBxGAEAcRqSTVk8=]
4db7ed76: [f64 17 any AAAAAAAAAAAAAAAAAAAAAAAAAAAAABBAAAAAAAAA8D8AAAAAAADQPwAAAAAAAPB/AAAAAAAA8H///////////wAAAAAAANA/AAAAAAAA8D8AAAAAAAAiQAAAAAAAACJAAAAAAAAAeUAAAAAAAAB5QAAAAAAAiMNAAAAAAACIw0AAAACAdNLqQQ==]
35e81dc0: no kernel
8d6f8987: no kernel
9a0ba373: no kernel
ea35cfd4: [i32 8 any crc=c6ca2b64]
4cbee4ac: [i64 8 any crc=cb510822]
eb86fe62: [i32 2 any crc=182a90e3]
80b52940: [i32 2x3x2 any crc=8ad33d2a]
f43fc7d8: [f16 2x3x2 any ADwAPAA8ADwAPAA8ADwAPAA8ADwAPAA8]
0d5f7fda: [f32 2x3x2 any AACAPwAAgD8AAIA/AACAPwAAgD8AAIA/AACAPwAAgD8AAIA/AACAPwAAgD8AAIA/]
6a33f422: [i32 2x3x2 any crc=eac191db]
1eb91aba: [f16 2x3x2 any UVHuSCiP2kh6SVxJTqvXrNFCtUbK0MLM]
e7d9a2b8: [f32 2x3x2 any QGgpQiaggUFLrItBiDwzvSc8IsKCzJxAwEFxOll6mUH2jRs94RILQjJ3bsKcE1tC]
1fd0dc9f: raises
e1704d07: [f16 2x3x2 any kDeHtvRBX7UTRZq0VLRtNa856Lg1PCI2]
0f874c93: [f32 2x3x2 any 2Azuvshc9j/l4vm+K0rEPpirv763dAlAIu6YPohQTj+sHQm/ZMmavr7ChD4nR4A+]
a08c665b: raises
9e1c3b3b: [f16 2x3x2 any nSxOMOVKZjJ5ObwyyU15LAwvNjLLMLdA]
fc36aa44: [f32 2x3x2 any 9AIjPlyJRUBdJ/I9VQKfPSauxT2zflY/Hh4MQTMGSD7kNYM/JhKmPUW+lT2XRuY9]
8eb87130: [i32 2x3x2 any crc=8ad33d2a]
b0282c50: [f16 2x3x2 any CjnWOBM40jn/////dzv/////Sjn/////]
d202bd2f: [f32 2x3x2 any v4kXP///////////rDcpP/////9GsSk//////1IAvT//////////////////////]
ea667cdc: [i32 2x3x2 any crc=bf8c8cdf]
144cc73b: [f16 2x3x2 any bUn/////REmXP///JDDxSP//UUn///NO]
e3c06767: [f32 2x3x2 any /////xirzD9LDJpB5d/rPfNIID+Iv3w+///////////2cxFA///////////CNr5A]
