# Recorded from a stand-in by scripts/record.
f7064317: raises
340f44a0: raises
c73c7057: raises
53e92da6: raises
12357b7e: raises
21ca0885: raises
da5b425e: [f16 6x37 any iRkYCssbGR/OJ5IcXCflGc8D2Co4Ea0n, f16 6x1 any PkffRF9IWUgRRapB]
9fc0c542: [bf16 6x37 any PzndO0M+nTygPF066jrcOAY7+jvrPeg6, bf16 6x1 any W0CbQMdAwEAEQQtA]
9b871486: [f32 6x37 any FfTdPE8tCj0hN+Y8+Iv2OncpHDpQaPQ6RTG2Oc6TfD7+Kq08Sj5YOoWkUjpbY4k9, f32 6x1 any GO90QE5n/0CsOelATnAQQIHC8kDKQwxB]
a878677d: [f64 6x37 any Pbi3DPLIUj/ulRoO/2gxP+vcIwv7E3c/xSXsjRo8XD8G+GkYB36cPzWe4r4BFWo/+6kIgSasRj8S5iPBdoUlP/q8ZWtirKA/7Lmv/h9StT/Vsc+p0oG2P2IIM7yAoCA/, f64 6x1 any 72c+4HK+IUCPelwg4SAbQD7bsQX8bSFA3B9kTbo7IkAc6cgbPAofQGYK5e+xIBNA]
ed39a2d1: [f32 6x37 any PF2xPcciyDwuCcU4gEqAPbSgCT0Jlo89Hs8uPQq82ztWNfo4IQKGOycExzpLh8s4, f32 6x1 any dOVBQA5H2EDiIAZBATsMQdAwD0Ey4TRA]
24ddb5a4: [f16 6x37 any ////////////////////////////////, f16 6x1 any ////////////////]
cf729312: [f32 6x37 any ////////////////////////////////////////////////////////////////, f32 6x1 any ////////////////////////////////]
9a26e972: [f32 6x37 any oncPPsXvbzyEld065+R2PCDMyz18Fj89KCVIPYVEEjyaOK09V7N2O5nKOjlHlEk7, f32 6x1 any yV6JQNS2BUEUE0xAFC0HQZmqAkH3CBBB]
fdbb1e99: [f16 2x1x5 any mBzCN0UikiDVN60aUTKZOPAyHiA=, f16 2x1x1 any tzkAAA==]
1cece457: [f32 2x1x5 any iOzQPnUrBz8dinU9wz8qO6DKtjpZupQ5e5HcPjzcuj5hS/Q9BmmtPQ==, f32 2x1x1 any rWfSQAAAAAA=]
245c7383: raises
426adf43: raises
42f408ca: raises
4ae5085f: raises
