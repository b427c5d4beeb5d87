# Recorded from PyTorch 2.13 by scripts/record.
b1e726aa: [bool 2x2x5x6 c crc=12caac74]
e5afbd4d: raises
a80ef8d7: raises
16929175: raises
9623e8cc: raises
eb728ee3: raises
c11743cb: [f16 2x2x5x6 c bj5kwKW8Jcb/QDY8vqzQNxw8Bb3YRQAA]
702eec5b: [bf16 2x2x5x6 c AT+NwDhAMr8YvyU+aEDfvww/ZL8UPwAA]
41a63a72: [f32 2x2x5x6 c fsUDQPiI/b+0Num8dEa2vuYEuz/V0U7AYJShP16zxsDsjyRAMXlmQG8LksAAAAAA]
3cf75c5d: [f64 2x2x5x6 c UgMBDmZsCcDwrltTDGHtP8KW4t+m5g7AZLpUpki3CkAhnCjdoosYwJK3XQU+aAnAQtscYExKA8De9l+xz/4CQBwQulmBPPW/8ARvjZbWC8CSW3EjSRYJwAAAAAAAAAAA]
64e00e45: [f32 2x2x5x6 c krjDPkRKpz+dvM1AtdXyQMUll0Bsp3k/W0WVv3BBHz54Rug+sLwaQFizsL4AAAAA]
642ab1aa: [f16 2x2x5x6 c AEAAvAB8//8A/AAA//8AvAB8AEEA/AAA]
292a6861: [f32 2x2x5x6 c AAAAQAAAgL8AAIB//////wAAgP8AAAAA/////wAAgL8AAIB/AAAgQAAAgP8AAAAA]
e0ed15f4: [f16 10x28x28 c zkLGQCA7XLnnwPdDtT7dvGfATL6+w/m0]
605c6c4d: [f32 10x28x28 c lxlpP2xzir+ystnAGtg7wD6NcECGKpC/DGwmv2mm07/95oDAvqtgQCmaXkDqXCvA]
074c24fb: [f16 1x1x9x11 c AADAxAAAAAAAAAAAAAAAAAjEAAAAAAAA]
d352566e: [f32 1x1x9x11 c AAAAAKRAhL8AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAABySl1AAAAAAAAAAAAAAAAA]
b9b85d6d: [f16 0x1x2x2 c any]
1cfa2a0e: [f32 0x1x2x2 c any]
4b94341e: raises
1f0c1c1b: raises
8bf7a3bd: raises
df6f8bb8: raises
