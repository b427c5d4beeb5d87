# Recorded from Paddle 3.3 by scripts/record.
7413ae67: no kernel
0159e9e2: no kernel
117e24ae: no kernel
f2845d4e: no kernel
90aecc31: [i32 2x4x3 any crc=3303750f, i64 2x4x3 any crc=8288f174]
2b95989f: [i64 2x4x3 any crc=d0d46894, i64 2x4x3 any crc=73a2249d]
ae3e9151: [f16 2x4x3 any H7wINdM8H7xBttM8z79BthDDz79BthDDXkOaQPdBeLzsPEVBeLxxPK5AeLwCwW1A, i64 2x4x3 any crc=36d7fbb4]
24b6229f: [bf16 2x4x3 any IcCLv29AIcA4wL2/IcA4wL2/IcA4wL2/PcAQwBG/PcAQwCzAPcAQwCzAPcAQwCzA, i64 2x4x3 any crc=e990dddb]
cc14002e: [f32 2x4x3 any jepmwI6mSz93w2rAjepmwI6mSz93w2rAjepmwIuWf8B3w2rAjepmwIuWf8B3w2rAVNXgPxz+d8DZ8jzAVNXgPxz+d8DZ8jzAVNXgPxz+d8DZ8jzA/qjTPxz+d8DZ8jzA, i64 2x4x3 any crc=ce939150]
772f5480: [f64 2x4x3 any UH9MwVFo+j9ACHRSbJbcv1Z4RbVAdA/ATOByo6hqD8Cw/HDgBdXev1Z4RbVAdA/ATOByo6hqD8Bg1cW0F+MFwFZ4RbVAdA/ATOByo6hqD8Bg1cW0F+MFwFZ4RbVAdA/A7G7VpBBi8L/gpLinTkjRP74fuO0ZqQBA7G7VpBBi8L8UVcB6E04IwKC8QrdhqALA7G7VpBBi8L9onBv9HcUIwKC8QrdhqALA7G7VpBBi8L9onBv9HcUIwKC8QrdhqALA, i64 2x4x3 any crc=be37fe99]
1a7fb99c: [f32 2x4x3 any hS9lwDf9I0BLfmpAhS9lwK7Op79LfmpAhS9lwPxv+r+1fos+hS9lwPxv+r+1fos+PG+gv8nKED7xktQ/zNc6wMnKED7ZxX7A5HRTwMnKED7ZxX7A5HRTwMnKED7ZxX7A, i64 2x4x3 any crc=27ed38e4]
f0011dd0: raises
4c217252: no kernel
288c7878: raises
64154ca0: raises
d8352322: no kernel
bc982908: raises
6f490b9d: [i32 2x4x3 any crc=6847da23, i64 2x4x3 any crc=832acf31]
d369641f: [f16 2x4x3 any Ci/7v+O9ncH7v+O9ncH7v+O9ncH7v+O9TDcpQEq+TDeiuEq+HzaiuEq+HzYrw0q+, i64 2x4x3 any crc=4678d7be]
b7c46e35: [f32 2x4x3 any 6n6dvwGTxr4oFYq+FsphwAGTxr4oFYq+FsphwDT5Bb8oFYq+FsphwJIA37+Z25a/ifz8vzbcL0AgCk7Aifz8v9jebz0gCk7Aifz8v9jebz0gCk7Aifz8v9jebz0gCk7A, i64 2x4x3 any crc=5ac9a6e8]
f5f472ad: raises
f6feb0ce: raises
2d21d412: raises
6ccd8a69: [f16 2x4x3 any KEP1t/M8WzyfwHk4kMOfwP//kMOfwP//S73Qwf+3G8OPw/+3G8OPw/+3G8OPw/+3, i64 2x4x3 any crc=71ed81e8]
214db0bd: [f32 2x4x3 any YlJAvseKcsB3hRm/x/9EwMeKcsDnCyzA3HFuwMeKcsD/////3HFuwMeKcsD/////j7vAvysfMsClC4C/j7vAvysfMsClC4C/j7vAvysfMsClC4C/j7vAvysfMsClC4C/, i64 2x4x3 any crc=00865661]
c6fa6e23: [f32 3x171 any u2U/P0kIe8DW7H/A1ux/wNHyRMCtj3rArY96wE4We8ARf0zAc4h3wG6KfsBuin7A, i64 3x171 any crc=ff59a9bf]
b35ff27d: [f32 2x8x3x3 any 6opFQDLGZ8C3NVXAB0RAvk0YGsD9on1AEkIHwDJGBr8qRATAn5bfv71X4r7Z9kM/, i64 2x8x3x3 any crc=9464768b]
99b24d8f: [f16 3x515 any kD/Qw/XD9cM7w/7D/sP+w+bD5sPmw//D, i64 3x515 any crc=6f9dda18]
fb98dcf0: [f32 3x515 any znJnQPrTfsD6037Av0B/wMAvd8ALm37AC5t+wAubfsAjBn3A6WR9wOlkfcARf33A, i64 3x515 any crc=137157cf]
40a3885e: [f64 3x515 any oKUtonO+9z/YD8vOE4cPwNgPy84Thw/A2A/LzhOHD8BUR7Yym6EPwIB/n4OQrw/AgH+fg5CvD8BwN+H4V+sPwCgdCCejvw/AKB0IJ6O/D8ASJr+b6foPwBImv5vp+g/A, i64 3x515 any crc=e471b6cc]
894c0cd8: [f16 3x512 any 3kHqw+rD6sP7wwDEAMQAxPTD+MP4w/jD, i64 3x512 any crc=26f5a970]
7ec0ac84: [f32 3x512 any bzl3wHSqfcB0qn3AleZ/wBLve8BL9HvAHLV/wBy1f8A1zm/Admx+wHZsfsAyyX7A, i64 3x512 any crc=988b5c52]
4ed30131: [f64 3x512 any IK2RTWvM079EeZqkULAPwER5mqRQsA/ARAUO9Ye2D8DUIa9A56MOwBDFEbho3A/AEMURuGjcD8AQxRG4aNwPwCQeBDwV4A/AJB4EPBXgD8AkHgQ8FeAPwCQeBDwV4A/A, i64 3x512 any crc=80e61647]
83c2155e: [f16 150x72 any h7irwWHD6sM0wynD/cPbw/vD/sMAxL3D, i64 150x72 any crc=2fe354a9]
e1e88421: [f32 150x72 any 4R4jQE0TVcC6vnPA9JRxwJORWcCfA3jAIKV/wEXqfcDU/n7AaSR9wNGCf8B9in7A, i64 150x72 any crc=f9275db4]
5ad3d08f: [f64 150x72 any SHLjFS6U4r/qpkYSUa0OwDgYhuk4pw7AjEH7aQAXDsBctZ+ez7EOwH4rX4mf+Q/AtMvPA38wD8BMaIF+P7gPwA4Hny9ycw/AAkb9+1eiD8BgTUlKt80PwIxTKoVnHw/A, i64 150x72 any crc=505c9d28]
428bb6bb: [f16 2x40x7x7 any T8AVwwXBQcKMNKG9h8L1v6s+1sBrw8jB, i64 2x40x7x7 any crc=bc34dc8d]
41d118ea: [f32 2x40x7x7 any oLAXPu2cd8AW6UfAYdFuwDqwvD/c3Q/ACMuQvwqObcBqI0rADhk8wOnYacD/DTHA, i64 2x40x7x7 any crc=0c65d9bb]
e7d1758c: [f64 2x40x7x7 any Fpuz81lQDMD0MvvMG37yvwDCyRoxkYy/nk2PtgluD8Asrw3G18Xzv/yp3QMMMAfABAzgGOjTAMAuSE4LIGgNwEIVB5WP3gHApm5NPw+fDsByiG5eK6cLwIABXIpe4A3A, i64 2x40x7x7 any crc=ae4036b1]
b62aa0c7: [f16 3x4x5 any Nz+avVHCxTZ2Q4LDGjr8v3JAcsA9vMRC/8FsQwrDsL2AL+4+OzdgQzc/mr1RwsU2m0GCw9y9h8JyQHLAPbw4O//BBLkKw+HBdL3uPjs3E797O5q9UcJowhbDgsPcvYfCh8BywLLCWsL/wYvACsPhwXS91Lw7NxO/, i64 3x4x5 any crc=0f7150d9]
d40031b8: [f32 3x4x5 any zmdcv00mLL9sE4c/hT5swODVID8IPtY/UpAav6FfDECO0mm/7kEDvx4oQUBz7PK+xr5jvzv/BMCsFjTAqUPRPzEMdzyFcNc/TchWwFKi8D/OZ1y/kuF8wGiYuL6FPmzAKHonv5nHjr9SkBq/9Dxhv47Sab8reCbAgwHzvg1T2L/GvmO/fDx9wKwWNMCpQ9E/MQx3PJexpr5NyFbAUqLwP85nXL+S4XzArx0SwIU+bMCtmHPAmceOv1KQGr/+V+m/Tfu8v+WvK8CDAfO+DVPYv8a+Y798PH3ArBY0wJA8uL8xDHc8l7Gmvk3IVsBVVwu/, i64 3x4x5 any crc=0f6dcf9a]
6f3b6516: [f64 3x4x5 any eicDKR+HAEDCmVJJqgcLwFrIOLpzXADAqG1l7jmUC8Bce6EetnoGwCrwgKWNVQFAKCXx53Lf/r/84Kn93Zj3P8CWswaeN9i/rN13SPe0CEAcPVzrUHPzv8o9AHr8ZQ7AYhUvwzH6DcCAL2uNxUjmP3jozn5j/vK/SonXF3HkCsCYzoCsgef4vyg9SAP1qvy/4IzZdas08D+kpkOB1PcJQDDP71B2XOI/wplSSaoHC8BayDi6c1wAwKhtZe45lAvAXHuhHrZ6BsBApTbKmiwOwNDF42Okyv+/GvcKTb6UAsDmYwfqviUAwII+/QBhbgrAHD1c61Bz87/KPQB6/GUOwGIVL8Mx+g3AaP3GYCRf4z/ElpZ/fjAOwEqJ1xdx5ArAmM6ArIHn+L9wrLMTFJEMwOCM2XWrNPA/piJyPPh9CcBcGWcWBp8FwMKZUkmqBwvAWsg4unNcAMCobWXuOZQLwFx7oR62egbAQKU2yposDsDQxeNjpMr/vxr3Ck2+lALAlLYESkguA8CCPv0AYW4KwBw9XOtQc/O/yj0AevxlDsBiFS/DMfoNwHpPrGxdMAfAxJaWf34wDsBKidcXceQKwFxslmcnIfu/cKyzExSRDMCE7JHIQpr8v6Yicjz4fQnA, i64 3x4x5 any crc=7803c1d2]
d4a020e1: [f32 2x3 any +v+BP6XI3j0LxhrAbINMwKXI3j0LxhrA, i64 2x3 any crc=73add6b2]
fbcba9b6: [f32 2x1 any jKc6QAYyLT8=, i64 2x1 any crc=ecbb4b55]
a38631c4: [f32 - any vkDkvw==, i64 - any crc=6522df69]
35cee44c: [f32 0x3 any any, i64 0x3 any any]
42c9d4da: [f32 0x3 any any, i64 0x3 any any]
3aae41cd: raises
a3a71077: [f32 2x3 any XGoNQO/mFsDv5hbAoWwDwKFsA8ChbAPA, i64 2x3 any crc=ac162478]
7c2ee9e7: [i32 2x4x3 any crc=4e0ab7e7, i64 2x4x3 any crc=dc29db62]
7fad4831: [f16 2x4x3 any TkBOQPG4v8K/wr/CGUEGM3LDV0JiQMnBYj9jOfjA1MPUw9TDckOgQlBC+cL5wvnC, i64 2x4x3 any crc=c48a1281]
00b199c6: [f32 2x4x3 any rLKcP2f3e8Bn93vAybcjv8m3I7/JtyO/WRTOv+iZHsDomR7AqSWzP6klsz9ZaSU82C4zwNguM8DYLjPAYWSQPU0SO8BNEjvAK3IwwCtyMMArcjDAlrbRP8bnqr+hsBvA, i64 2x4x3 any crc=4f2ec017]
6bccd7c4: [f16 6 any ADwAPP//////////, i32 6 any crc=a615d337]
376b279e: [f32 6 any AACAPwAAgD//////////////////////, i32 6 any crc=a615d337]
