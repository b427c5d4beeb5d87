# Recorded from Paddle 3.3 by scripts/record.
9de3304c: no kernel
9865b6b0: no kernel
31d43d55: no kernel
10890abc: no kernel
6983f675: no kernel
08740004: no kernel
f81dce1d: [f16 2x3x2 any 4TCkyTnDg7hbQ/6vIMJTKv0m/LwZxeS7]
8f19f0a3: [bf16 2x3x2 any Or5bPjbA670FwYPAkz6ev2LBRT8fQO8+]
811732d4: [f32 2x3x2 any WWFJPrYnwj17nqZAIBjvwJmfCT9teDw/M+ZUva1MiEBjvsA+MR9VPlvYGL746CC+]
e0e0c4a5: [f64 2x3x2 any B4Savcc3I8ClXW0GyjDdP8TVj5PCNdA/fAURfpFnCsDMkb0pHRflv5TeWaiFNtO/lzeaaqJd6L82Ug53zefDP/NbOS6mJbW/TRS+dADF2L+5kVcSidTAP3DwqSaIzmW/]
a39116bc: [f32 2x3x2 any Vb4WvCDXKr7jWnK+Zo1WwPsgMz4yW1S9xkw+PinrgECHen0+GFVbQf8VNbyeRHQ+]
10ccf9c1: [f32 - any V6IDwA==]
b46c78f9: [f32 0x3 any any]
f5948eab: [f16 3x1367 any v7QsMH0wmcZtQ9A0GESguqo9Ib32ST0z]
8290b015: [bf16 3x1367 any Zz+LQJPAjT0Cv1dA7MAZPRNAAUADPVy+]
8c9e7262: [f32 3x1367 any w7/oPdeEHz8qMAxAnO9qPpyuxD7QQbU+cGL7wPRSIMGvu5o/JHeTPoEz074PPlk+]
aa729b82: [f32 2x8x3x3 any QM8Bvnt5hD4xv+e/s2JaviqzSb+MhnPA6jMWPlPJkbvc5znBMxUWQRf5GUDQqxzB]
03a3dab0: [f32 2x8x3x3 any pF4PQAsokz+5/OY+/rihwHb3eD/vU2k/OkgHP23ExLyfAl++6IUIPyZXAb+PGmhB]
a7be4246: [f32 5 any bgi6tCqqmbOUT5Kz+u71s8hUrrM=]
688ea65c: raises
e71ab784: raises
65038466: raises
a5dbc25a: raises
c50828bc: raises
2944753e: raises
caced4b3: raises
d6a1ef7f: raises
d4ef341c: raises
65d874f5: raises
1dd7abc6: raises
5773afd7: raises
6609ca50: raises
b7c9656b: raises
2d9a939c: no kernel
4fccdeaa: no kernel
273eb1ec: no kernel
80162ab5: no kernel
2cf4eb95: no kernel
565f86a9: raises
a0faf86e: raises
b6e06d90: no kernel
821ddac1: no kernel
1b61a325: no kernel
b1484901: no kernel
3d3db6f2: no kernel
42216705: no kernel
96b5fb5f: [f16 3x16 any 2jp1tYfA5b+qv+FCGULTtN/BSMfsqno0IzG+t4zALUitwjcmcbVnNgdDu0VuN+cwXjThM7c7SyvfyVS3Xj1IO4w/vDd4tHMpsbZLpWk3RbXcv5LHOjAMx9AwHztQQjJB]
95ef550e: [f32 3x16 any fAggv/2jwL631PE9uM5DvLheAT4mqFI+HWIlPR1/2cBgpRVBIhe7vwirTD5BjwU/hRDmPnZ3wL6kC+TAyak/QIol7LumNTk/eBXKQDVcHr8otuc/HsSDPuOWkD/Pf1++ROVdwNnpHL/wbta+knUoQDiqYL4AGgHAHn+GQJDrBz+FPaa+F1H1PDocCL8PHTW/qnqDPkml7UBmfTVBbjebQLo4xr4Gh9W+DrJHPHa1Vr9IbS3AmjoZwOcT7Dx4+y4/]
c3273059: [f16 3x16 any vj4/xs/G0EIAugc69zEltxA7JEFgvPkzxaotyHS5gERivHi70sdOPTY2TTu4uwQ3QLsROMXD5jO6OAc3YDKZmBS/OcXDNQ06QjW2RAW1szdtSBZD87UGPc44iUW5vtBF]
c32aec19: [f32 3x16 any sR3SvAgcNsB5rLw+OhiFPrwnj7/YDTE9GOknQL4etD89IbA+Wp/bvdIb50CFK70/i+EFv/m95D0jmpq/cqn/vd4NCL9BrJXAx90AP5G50b7Bbyi8iey5vUYc8sCW0/C+GD/ZQNAncr/EtxQ/1Pf/PhTtPMEqTSy+L3M+vf8HP8F5IjVA9gBPPq50HL+visM+gCgdvYWPeEAxldE/lQo9vkL1C78xNI2/tt4dwaHDAj1qHBg/C+koQRDEMj5kGWI/]
b0fa6064: [f16 2x3x3 any 0zNfONu19sUdNC+2YreZMHA52UPGtFm5q8jewNVAG8bCtbm4]
cfe6b193: [f32 2x3x3 any 7Pk5PoXyl78uc4JA+UdXwGdQBL2Iuli+dS2pQHET97+H4Mw+eumwvy+ff7+d4zNAGGkjPl2CaD+cZCLACH0ewGjW0z4l0/8+]
af8353c9: raises
a25f13c9: raises
39409c53: raises
cecc3c0f: raises
