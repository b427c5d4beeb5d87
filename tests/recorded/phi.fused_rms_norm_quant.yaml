# Recorded from a stand-in by scripts/record.
edb92a38: raises
a316c446: raises
9ecc6d45: raises
ef2a3083: raises
43a9e999: raises
d3f9cf43: raises
fb26b960: [f16 3x40 any LMLsPKfBjkdlPURAGkMmrd7Bc0UuwDW/, f16 3x40 any HECkOam+Ikl6xYSx1EJwRMzDmL/8vPw8, f32 3 any nuRwPlZ6YD6TjXk+]
1d11a212: [bf16 3x40 any HL+RwLzA7MBjwJJAub2vwLs/rT/TP+0/, bf16 3x40 any xD+nwH5A5sDTwHtANL9sQNa95MCSP6Y/, f32 3 any abqbPgzSiD4Z+3c+]
57a5607a: [f32 3x40 any O+SKQC2Wl7+k5oK/EOvavvM8KsG/dJy/WAlsQMJ9bMC2GJc/x7aKwLyC88ChN4+/, f32 3x40 any Wk2mQMIJCUBs3ae/uprmQIMUOEFoM1VAqE+gPiNJKcFEqI1AQvloQJnlI8EG1wrA, f32 3 any VwuHPh5+Yj4HTHU+]
c7f546a0: [f64 3x40 any /k+qmfPy9z8sbARPb7X/v7imP5gj1gFAvQxoSXeVC0De9mh5W60IwFDtOSEohMy/dfDWZIYj6r8A0em0ussTwP68ieNP/+A/ZAc6zAYK8b+AttouS7rnv9XmyuYpLgRA, f64 3x40 any RxuL/Sm3EcCehQ/VDFEUwFiZS8BDTP4/wI8U4/Zywb/Ast1emSPzP7UeJ4gLyBLAGF2dvwLd5L/ZLy5/AmQUQIe+0MyV1xTA8NrzA2GFD8BohaYyD+D0P14AFdVzxgdA, f64 3 any VNz4uz/k0D/D6ZuWtAjSPxZWR1sX9s4/]
677647e4: [f32 3x40 any 47H1QJDGTcAguMc+HIfJP6Zu7j92nEBApbfEP3c5hz6/gOM/wsx5vySoNEBM+x6/, f32 3x40 any IHe3QPuwqj+mzxHAnpzPv3pxFEA+hNM/xjy3QPBHCsCe9NG+kJTnv9ki9sBMmT8/, f32 3 any +OyAPs0+kD7/ZYw+]
eafc05a3: [f16 3x40 any 2TIwtKhARDrYwo1HHbP0PQDDUESZwrA+, f16 3x40 any bD40OOjDmjExwH7EgMPTP2bEWkJZRKA8, f32 3 any unaNPrIAij7yyog+]
7fa0f305: [f32 3x40 any kUUpQb5vAECdEFZAo6rLPpEHij5f64w/LvVpQOe1v0DfDyzAapdQwLCusj89Wxk/, f32 3x40 any K67hQBf/6L9NKK3AfMU5QHBF3b2TiE9AE4TyQDpjj8DynMi+PMaMPvCXT78Qy3O9, f32 3 any DnaIPu0DhT7Bb5s+]
09f0d694: raises
36d08cbf: raises
f06fd47a: [f16 3x40 any 2MhgsPRBCz2WPIm0hjyryUTFE0OCRxfB, f16 3x40 any qsjEQQXIRcGxvwY8VTyeyOw+UsRXyPy+, f32 3 any 6k5mPnZkcj4WGoI+]
5cec0d60: [f32 3x40 any Ht+jPgwOvr8U20lAe8vKQItBAsFUGKA/2WqWwH6uxr5ED58+w4I5QPfcMED+lO4/, f32 3x40 any lJwLv0h1eMDgvL/AK7xrwFqvkcBzUPe/ZhhEQIASlD+cTYXAaFOewAiTKL+egotA, f32 3 any OziAPsF8iT6eZW8+]
890af3b6: [f16 3x40 any S8flt4a8dTxGvXpCeETPwXdALUXyvFjA, f16 3x40 any hEjaPLw/5LINOB5DR8RlwErFwcQBt0NE, f32 3 any vuOIPlk1Yj76W2g+]
25892aac: [f32 3x40 any or4mQAVqjL+raQnAtiF+QAoGlD9L4hPBeeoOwD8E1r9dVxNAoZAuwA3kfD37FD9A, f32 3x40 any FWMuvoFqiUAu8htAyqRGPyQQST8VOBbB8QkKQaM8PkACofM/gMoWQC1NqMAxkVm/, f32 3 any TdOFPh75hz7M814+]
aa15d263: [f16 3x40 any ////////////////////////////////, f16 3x40 any AAAARgB8AAAAwgD8AAAAwgD8AIAAPv//, f32 3 any ////////////////]
43dd41b2: [f32 3x40 any ////////////////////////////////////////////////////////////////, f32 3x40 any AAAAAAAAwEAAAIB/AAAAAAAAQMAAAID/AAAAAAAAQMAAAID/AAAAgAAAwD//////, f32 3 any ////////////////]
2d440c65: [f16 2x3x5x7 any QsO3PR03ADlorBXAsC+4rGXCrsTaN+Ex, f32 2x3 any hAftPoxy8D6aieQ+1eDqPk5+wz6GuNw+]
4dd66b09: [f32 2x3x5x7 any alSwP9Cacr860a3A3uqIPrhiJD+CdxA/7O6CQG//7r6zj8+/TXLfP+xBEb2h+ZPA, f32 2x3 any GnLYPhHm3j6Gc8k+5BjnPvdN9T6ravc+]
804d57d7: [f16 2x1501 any CcLmug804To6ux5B3TBhwibHCTeYuUtE, f16 2x1501 any IEUfOzC1nD2JQ9tCgzcuxPxFHDhCQIFE, f32 2 any 2buePsDTmj4=]
121851a1: [f32 2x1501 any mq29vakJHb+1eBVA3HW2v3puxb/Cf4C+K1iVvjK4EcBUv1O/KmFIQEIbvr+R0c2/, f32 2x1501 any uX6cPwyt0z8TFxxAUYpDwEPXqb+IoK2+4CWbPshmBkCkxjZAaSywQNfEPkAwfQFA, f32 2 any hCiePu47nD4=]
94d5a096: [i8 3x40 any crc=35512112, f32 3 any fl/hPhvbAj8RkOg+]
bfacfa03: [i8 3x40 any crc=26b510c5, f32 3 any 1PzpPoNf3T4XjL8+]
daf2b91b: [i8 1x3 any crc=962ddd10, f32 1 any cvv8QQ==]
deac6b40: [i8 1x3 any crc=962ddd10, f32 1 any cvv8QQ==]
6286d3f6: [i8 1x3 any crc=9295fd69, f32 1 any cvv8QQ==]
353c2249: [i8 1x3 any crc=9295fd69, f32 1 any cvv8QQ==]
224a7d73: raises
b464f4ed: raises
