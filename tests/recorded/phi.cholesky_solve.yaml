# Recorded from Paddle 3.3 by scripts/record.
040f531b: no kernel
202bde9f: no kernel
d9b6f933: no kernel
e914b04a: no kernel
7de519d2: no kernel
5b41edd5: no kernel
43a47846: raises
e2f4fcf9: raises
d755d1de: [f32 2x3x4 any PR8BvXKFE72IZoO7xRE4ve+vhb1q6g08vYUXPaZArbuVihc9nOB6vD4FPL0XkYi9z1aDvdXdFryX5BC9yQSpO2ttjD1ZkUg9BG6tO63bwLrjVTS99nisPKq4Q71qbQ69]
f1f125d9: [f64 2x3x4 any rNd8WjcMkD+R2xelg56lv5JlP26qX6O/aPRMM1GRoj91akpsmJayP7k82ynYsbA/j2ItS83xo783h5uQQsi0v0pvkYTpk6e/PIfASyGBpT+GZFmMFUKgP/O51jDCfao/GTnoqjqXoD8PYj7uo6F3PyrZQXQuJHW/sJDCgz4jnz93BafSeNycP2On+pTmSqY/OBfFgQWfmT9/PP3/Dmauv5wpOezGiKc/Ia6YGfg3pz+bdd+vfUFqvxFG7Y27mI0/]
979e9ddd: no kernel
31f63948: no kernel
00a9524e: [f32 2x3x4 any W0eXvGGEF711C2A9jqwCPXOg4ryFQUS9JvdSvERBDL0bq9Q44qJAuwZQdD1C5c+8CQwnPUw5Aj2B3Sc9/RLvOhJVHLzBhAI9rD0DvdqQ9rzm5Ba9usc5vK+kkTzOLWc9]
cc41a208: [f32 2x3x4 any o9Tquc4RhjyZBHa8t/AuveafHL2hzkC44ekdvfwo8jtXryG9Txc9Pe4KBD0IY526v9jSPHmKET0uFD28tePDu8M1Kr3dKr+9uZxGvbe0hT18zf68jKUnPXkfHr0xr329]
98904850: [f32 2x2x1 any 0s1IvSKLbj4F3fc8LXJ5PQ==]
d74836dd: [f32 0x2x1 any any]
28347d96: raises
