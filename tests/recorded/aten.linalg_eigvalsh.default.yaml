# Recorded from PyTorch 2.13 by scripts/record.
2bc8a909: raises
c57b0374: raises
a9d4439c: raises
d036cf47: raises
e26d4327: raises
180e2ade: raises
eea4d1cf: raises
71d18b09: raises
dcff5daf: [f32 2x3 c 3zqwwEzCob/YJelA4zy+vyMlxz/KzMlA]
269c3456: [f64 2x3 c BTrnAwADFMCRuMRbZn71v/ZIMF5sYhdA1fKxK8+cEsB9jHSgwkMBwOPWfrFJaBxA]
33123e2e: [f32 2x3 c qIADwadCDsAqLb1AfQ3NwDsRWcA5MlhA]
9b57f8b5: [f64 2x3 c 9R4jTVBBIcDuewTxrIoBwKFJzDoT6BJAj+EREoC8EsCNfDlemrQKwNnnl3gnDQhA]
b7de7218: [f32 2x3 c VPo/wNMrIL/yItxAngmKwGCge8Cd54dA]
ee8ad35b: [f32 4 c e620wMCuPcDX0Sk/ae3KQA==]
a75e0209: raises
